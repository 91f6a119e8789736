#include "support/program_resources.hpp"

#include <array>
#include <sstream>
#include <stdexcept>

namespace chromalife::testing {
namespace {

using Name = std::array<char, 256>;

GLuint countOf(GLuint program, GLenum kind) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &count);
    return static_cast<GLuint>(count);
}

GLint propertyOf(GLuint program, GLenum kind, GLuint index, GLenum property) {
    GLint value = 0;
    glGetProgramResourceiv(program, kind, index, 1, &property, 1, nullptr, &value);
    return value;
}

std::string nameOf(GLuint program, GLenum kind, GLuint index) {
    Name name{};
    glGetProgramResourceName(program, kind, index, name.size(), nullptr, name.data());
    return name.data();
}

/// Empty for a program that was loaded as a binary.
std::string sourceOf(GLuint program) {
    std::array<GLuint, 8> shaders{};
    GLsizei count = 0;
    glGetAttachedShaders(program, shaders.size(), &count, shaders.data());
    std::string all;
    for (GLsizei i = 0; i < count; ++i) {
        GLint length = 0;
        glGetShaderiv(shaders[i], GL_SHADER_SOURCE_LENGTH, &length);
        std::vector<char> text(static_cast<std::size_t>(length) + 1);
        glGetShaderSource(shaders[i], length, nullptr, text.data());
        all.append(text.data()).push_back('\n');
    }
    return all;
}

/// Introspection does not tell. In doubt the answer is no, which can add a finding but never hide one: the source may
/// declare the block several times under #if, and each must have `readonly` on its line.
bool isReadOnly(const std::string& source, const std::string& block) {
    bool declared = false;
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t keyword = line.find("buffer " + block);
        if (keyword == std::string::npos) continue;
        if (line.rfind("readonly ", keyword) == std::string::npos) return false;
        declared = true;
    }
    return declared;
}

/// 0 for a number, a vector or a matrix.
GLenum bindingOfSampler(GLenum type) {
    switch (type) {
        case GL_SAMPLER_2D:
        case GL_INT_SAMPLER_2D:
        case GL_UNSIGNED_INT_SAMPLER_2D: return GL_TEXTURE_BINDING_2D;
        case GL_SAMPLER_2D_ARRAY:
        case GL_INT_SAMPLER_2D_ARRAY:
        case GL_UNSIGNED_INT_SAMPLER_2D_ARRAY: return GL_TEXTURE_BINDING_2D_ARRAY;
        case GL_SAMPLER_3D:
        case GL_INT_SAMPLER_3D:
        case GL_UNSIGNED_INT_SAMPLER_3D: return GL_TEXTURE_BINDING_3D;
        case GL_SAMPLER_BUFFER:
        case GL_INT_SAMPLER_BUFFER:
        case GL_UNSIGNED_INT_SAMPLER_BUFFER: return GL_TEXTURE_BINDING_BUFFER;
        default: break;
    }
    const bool plain = type == GL_FLOAT || type == GL_INT || type == GL_UNSIGNED_INT ||
                       (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_MAT4) ||
                       (type >= GL_UNSIGNED_INT_VEC2 && type <= GL_UNSIGNED_INT_VEC4);
    if (!plain) throw std::logic_error("the barrier check does not know the uniform type " + std::to_string(type));
    return 0;
}

void addUniform(GLuint program, GLuint index, ProgramResources& resources) {
    const auto type = static_cast<GLenum>(propertyOf(program, GL_UNIFORM, index, GL_TYPE));
    const bool image = type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
    const bool bufferImage =
        type == GL_IMAGE_BUFFER || type == GL_INT_IMAGE_BUFFER || type == GL_UNSIGNED_INT_IMAGE_BUFFER;
    const GLenum imageBinding = bufferImage ? GL_TEXTURE_BINDING_BUFFER : 0;
    const GLenum binding = image ? imageBinding : bindingOfSampler(type);
    if (!image && binding == 0) return;
    const GLint first = propertyOf(program, GL_UNIFORM, index, GL_LOCATION);
    for (GLint i = 0; i < propertyOf(program, GL_UNIFORM, index, GL_ARRAY_SIZE); ++i) {
        (image ? resources.images : resources.samplers).push_back({first + i, binding});
    }
}

}  // namespace

ProgramResources resourcesOf(GLuint program) {
    Name label{};
    glGetObjectLabel(GL_PROGRAM, program, label.size(), nullptr, label.data());
    ProgramResources resources{label.data()};
    for (GLuint i = 0; i < countOf(program, GL_UNIFORM); ++i) addUniform(program, i, resources);
    const auto bindingOf = [&](GLenum kind, GLuint index) {
        return static_cast<GLuint>(propertyOf(program, kind, index, GL_BUFFER_BINDING));
    };
    for (GLuint i = 0; i < countOf(program, GL_SHADER_STORAGE_BLOCK); ++i) {
        const bool readOnly = isReadOnly(sourceOf(program), nameOf(program, GL_SHADER_STORAGE_BLOCK, i));
        resources.storageBlocks.push_back({bindingOf(GL_SHADER_STORAGE_BLOCK, i), !readOnly});
    }
    for (GLuint i = 0; i < countOf(program, GL_UNIFORM_BLOCK); ++i) {
        resources.uniformBlocks.push_back(bindingOf(GL_UNIFORM_BLOCK, i));
    }
    return resources;
}

}  // namespace chromalife::testing
