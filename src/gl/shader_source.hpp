#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/embedded_file.hpp"

namespace chromalife {

/// The shaders folder, as the build embedded it.
std::span<const EmbeddedFile> shaderFiles();

}  // namespace chromalife

namespace chromalife::gl {

/// What makes one variant of a shader. Nothing from a pattern, a scene or a link goes in but numbers, and logic that
/// was generated from a rule's table.
struct Variant {
    std::map<std::string, int> numbers;        ///< Each becomes a #define.
    std::map<std::string, std::string> files;  ///< `#include NAME` reads the file given for NAME, if there is one.
    std::map<std::string, std::string> texts;  ///< Or else the text given for it: such logic, or a user's colour mode.

    Variant with(const Variant& more) const;
    friend bool operator<(const Variant& a, const Variant& b) {
        return std::tie(a.numbers, a.files, a.texts) < std::tie(b.numbers, b.files, b.texts);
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
