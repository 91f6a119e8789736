#pragma once

#include <glad/gl.h>

#include <string>
#include <vector>

namespace chromalife::testing {

/// The ways in which a linked program reaches textures and buffers.
struct ProgramResources {
    /// A sampler or an image. The uniform at `location` holds its unit, which may change.
    struct TextureUniform {
        GLint location;
        GLenum binding;  ///< Such as GL_TEXTURE_BINDING_2D. Of images, only those of buffers have one.
    };
    struct StorageBlock {
        GLuint binding;
        bool written;
    };

    std::string label;
    std::vector<TextureUniform> samplers;
    std::vector<TextureUniform> images;
    std::vector<StorageBlock> storageBlocks;
    std::vector<GLuint> uniformBlocks;  ///< Their bindings.
};

/// Needs OpenGL 4.3. Throws std::logic_error for a type of uniform that it does not know, rather than overlook one.
ProgramResources resourcesOf(GLuint program);

}  // namespace chromalife::testing
