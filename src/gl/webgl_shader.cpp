#include "gl/webgl_shader.hpp"

#include <algorithm>

namespace chromalife::gl {

std::string forWebGl(std::string_view source) {
    // A sampler's precision is that of what it gives. Those that are not named here have none, or a low one.
    constexpr std::string_view kOpening =
        "#version 300 es\n"
        "precision highp float;\n"
        "precision highp int;\n"
        "precision highp sampler2D;\n"
        "precision highp sampler2DArray;\n"
        "precision highp sampler3D;\n"
        "precision highp usampler2D;\n"
        "precision highp usampler2DArray;\n";
    if (source.starts_with("#version")) source.remove_prefix(std::min(source.find('\n'), source.size() - 1) + 1);
    return std::string(kOpening).append(source);
}

}  // namespace chromalife::gl
