#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <string>

#include "gl/handle.hpp"
#include "gl/shader_source.hpp"
#include "gl/texture.hpp"

namespace chromalife::gl {

/// A compute shader (.comp), or a fragment shader (.frag). That covers the viewport, unless the variant gives a
/// file for VERTEX.
class Program {
public:
    /// Throws MachineError, with the driver's message, if the driver rejects it.
    Program(std::string_view file, const Variant& variant);

    /// Makes this the current program, which the setters need. They ignore a uniform that the shader does not use.
    Program& use();
    Program& set(const char* name, int value);
    Program& set(const char* name, unsigned value);
    Program& set(const char* name, float value);
    Program& set(const char* name, Point value);
    Program& set(const char* name, Size value) { return set(name, Point{value.width, value.height}); }
    Program& set(const char* name, const Rect& value);
    Program& set(const char* name, glm::ivec3 value);
    Program& set(const char* name, glm::uvec2 value);
    Program& set(const char* name, glm::vec2 value);
    Program& set(const char* name, glm::vec3 value);
    Program& set(const char* name, glm::vec4 value);
    /// Gives the sampler a texture unit of its own and binds the texture there.
    Program& set(const char* name, const Texture& texture);

private:
    struct Uniform {
        GLint location = -1;
        int unit = 0;
    };
    Uniform& uniform(const char* name);

    ProgramHandle handle_;
    std::map<std::string, Uniform, std::less<>> uniforms_;
    int unitsTaken_ = 0;
};

}  // namespace chromalife::gl
