#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife::gl {

/// What makes one variant of a shader. Only numbers and the names of built-in files go in, never a user's text.
struct Variant {
    std::map<std::string, int> numbers;        ///< Each becomes a #define.
    std::map<std::string, std::string> files;  ///< `#include NAME` reads the file given for NAME, if there is one.

    Variant with(const Variant& more) const;
    friend bool operator<(const Variant& a, const Variant& b) {
        return a.numbers != b.numbers ? a.numbers < b.numbers : a.files < b.files;
    }
};

struct ShaderSource {
    std::string text;
    /// The files behind the source numbers in a compiler's messages.
    std::vector<std::string> files;
};

/// Joins a file of the shaders folder with those that it includes, each once, under #line markers.
ShaderSource assembleShader(std::string_view file, const Variant& variant);

}  // namespace chromalife::gl
