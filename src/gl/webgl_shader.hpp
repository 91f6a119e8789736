#pragma once

#include <string>
#include <string_view>

namespace chromalife::gl {

/// An assembled vertex or fragment shader as GLSL ES 3.00, with the 32 bits that desktop GLSL has throughout. Only the
/// first line changes, which must be its #version if it has one: the rest is written to be valid in both languages.
std::string forWebGl(std::string_view source);

}  // namespace chromalife::gl
