#include "gl/program.hpp"

#include <fmt/core.h>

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

Program::Uniform& Program::uniform(const char* name) {
    const auto known = uniforms_.find(std::string_view(name));
    if (known != uniforms_.end()) return known->second;
    return uniforms_[name] = {glGetUniformLocation(handle_.id(), name)};
}

Program& Program::set(const char* name, int value) {
    glUniform1i(uniform(name).location, value);
    return *this;
}

Program& Program::set(const char* name, unsigned value) {
    glUniform1ui(uniform(name).location, value);
    return *this;
}

Program& Program::set(const char* name, float value) {
    glUniform1f(uniform(name).location, value);
    return *this;
}

Program& Program::set(const char* name, Point value) {
    glUniform2i(uniform(name).location, value.x, value.y);
    return *this;
}

Program& Program::set(const char* name, const Rect& value) {
    glUniform4i(uniform(name).location, value.left, value.top, value.width, value.height);
    return *this;
}

Program& Program::set(const char* name, glm::ivec3 value) {
    glUniform3i(uniform(name).location, value.x, value.y, value.z);
    return *this;
}

Program& Program::set(const char* name, glm::uvec2 value) {
    glUniform2ui(uniform(name).location, value.x, value.y);
    return *this;
}

Program& Program::set(const char* name, glm::vec2 value) {
    glUniform2f(uniform(name).location, value.x, value.y);
    return *this;
}

Program& Program::set(const char* name, glm::vec3 value) {
    glUniform3f(uniform(name).location, value.x, value.y, value.z);
    return *this;
}

Program& Program::set(const char* name, glm::vec4 value) {
    glUniform4f(uniform(name).location, value.x, value.y, value.z, value.w);
    return *this;
}

Program& Program::set(const char* name, const Texture& texture) {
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
