#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <string>
#include <vector>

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

    /// Makes this the current program, which the setters need. They ignore a uniform that the shader does not use, and
    /// tell the driver only of a value that has changed; so setting them all for each dispatch costs little.
    Program& use();
    Program& set(std::string_view name, int value);
    Program& set(std::string_view name, unsigned value);
    Program& set(std::string_view name, float value);
    Program& set(std::string_view name, Point value);
    Program& set(std::string_view name, Size value) { return set(name, Point{value.width, value.height}); }
    Program& set(std::string_view name, const Rect& value);
    Program& set(std::string_view name, glm::ivec3 value);
    Program& set(std::string_view name, glm::uvec2 value);
    Program& set(std::string_view name, glm::vec2 value);
    Program& set(std::string_view name, glm::vec3 value);
    Program& set(std::string_view name, glm::vec4 value);
    Program& set(std::string_view name, std::span<const glm::uvec4> values);
    /// Gives the sampler a texture unit of its own and binds the texture there.
    Program& set(std::string_view name, const Texture& texture);

private:
    struct Uniform {
        std::string name;
        GLint location = -1;
        int unit = 0;
        std::array<std::byte, 16> value{};  ///< As the driver has it, which starts at zero too.
    };
    Uniform& uniform(std::string_view name);
    /// The uniform's location if it must be told of this value, else -1.
    template <typename Value>
    GLint toUpdate(std::string_view name, const Value& value);

    ProgramHandle handle_;
    std::vector<Uniform> uniforms_;
    std::size_t lastFound_ = 0;
    int unitsTaken_ = 0;
};

}  // namespace chromalife::gl
