#include "gl/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"

namespace chromalife::gl {
namespace {

using Log = std::array<char, 4096>;

void attach(GLuint program, GLenum stage, const ShaderSource& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.text.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    Log log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lives for as long as it is attached.
    if (compiled == GL_TRUE) return;

    std::string legend;
    for (std::size_t i = 0; i < source.files.size(); ++i) legend += fmt::format(" {}={}", i, source.files[i]);
    throw MachineError(
        fmt::format("the driver rejected the shader {}:\n{}sources:{}", source.files.front(), log.data(), legend));
}

}  // namespace

Program::Program(std::string_view file, const Variant& variant) {
    const GLuint id = handle_.id();
    if (file.ends_with(".comp")) {
        attach(id, GL_COMPUTE_SHADER, assembleShader(file, variant));
    } else {
        const auto own = variant.files.find("VERTEX");
        attach(id, GL_VERTEX_SHADER,
               assembleShader(own != variant.files.end() ? own->second : "draw/cover.vert", variant));
        attach(id, GL_FRAGMENT_SHADER, assembleShader(file, variant));
    }
    glLinkProgram(id);
    GLint linked = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) {
        Log log{};
        glGetProgramInfoLog(id, log.size(), nullptr, log.data());
        throw MachineError(fmt::format("the driver could not link the shader {}:\n{}", file, log.data()));
    }
    if (GLAD_GL_KHR_debug != 0) glObjectLabel(GL_PROGRAM, id, static_cast<GLsizei>(file.size()), file.data());
}

Program& Program::use() {
    glUseProgram(handle_.id());
    return *this;
}

Program::Uniform& Program::uniform(std::string_view name) {
    // Uniforms are set in the same order each time, so the search starts behind the last one, and ends there as a rule.
    for (std::size_t tried = 0; tried < uniforms_.size(); ++tried) {
        if (++lastFound_ >= uniforms_.size()) lastFound_ = 0;
        if (uniforms_[lastFound_].name == name) return uniforms_[lastFound_];
    }
    lastFound_ = uniforms_.size();
    Uniform& added = uniforms_.emplace_back(Uniform{std::string(name)});
    added.location = glGetUniformLocation(handle_.id(), added.name.c_str());
    return added;
}

template <typename Value>
GLint Program::toUpdate(std::string_view name, const Value& value) {
    Uniform& known = uniform(name);
    const auto bytes = std::as_bytes(std::span(&value, 1));
    if (std::equal(bytes.begin(), bytes.end(), known.value.begin())) return -1;
    std::ranges::copy(bytes, known.value.begin());
    return known.location;
}

Program& Program::set(std::string_view name, int value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform1i(at, value);
    return *this;
}

Program& Program::set(std::string_view name, unsigned value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform1ui(at, value);
    return *this;
}

Program& Program::set(std::string_view name, float value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform1f(at, value);
    return *this;
}

Program& Program::set(std::string_view name, Point value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform2i(at, value.x, value.y);
    return *this;
}

Program& Program::set(std::string_view name, const Rect& value) {
    if (const GLint at = toUpdate(name, value); at >= 0)
        glUniform4i(at, value.left, value.top, value.width, value.height);
    return *this;
}

Program& Program::set(std::string_view name, glm::ivec3 value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform3i(at, value.x, value.y, value.z);
    return *this;
}

Program& Program::set(std::string_view name, glm::uvec2 value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform2ui(at, value.x, value.y);
    return *this;
}

Program& Program::set(std::string_view name, glm::vec2 value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform2f(at, value.x, value.y);
    return *this;
}

Program& Program::set(std::string_view name, glm::vec3 value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform3f(at, value.x, value.y, value.z);
    return *this;
}

Program& Program::set(std::string_view name, glm::vec4 value) {
    if (const GLint at = toUpdate(name, value); at >= 0) glUniform4f(at, value.x, value.y, value.z, value.w);
    return *this;
}

Program& Program::set(std::string_view name, std::span<const glm::uvec4> values) {
    if (!values.empty()) glUniform4uiv(uniform(name).location, static_cast<GLsizei>(values.size()), &values.front().x);
    return *this;
}

Program& Program::set(std::string_view name, const Texture& texture) {
    Uniform& sampler = uniform(name);
    if (sampler.location < 0) return *this;
    if (sampler.unit == 0) {
        sampler.unit = ++unitsTaken_;
        glUniform1i(sampler.location, sampler.unit);
    }
    texture.bindSampler(sampler.unit);
    return *this;
}

}  // namespace chromalife::gl
