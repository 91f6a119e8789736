#include "gl/texture.hpp"

#include <fmt/core.h>

#include <numeric>

#include "core/error.hpp"
#include "platform/memory.hpp"

namespace chromalife::gl {
namespace {

/// Makes a flat texture, or one layer of another, a colour attachment of the framebuffer that is bound in that role.
void attachLayer(GLenum role, GLenum attachment, const Texture& texture, int layer) {
    if (texture.layered()) {
        glFramebufferTextureLayer(role, attachment, texture.id(), 0, layer);
    } else {
        glFramebufferTexture2D(role, attachment, GL_TEXTURE_2D, texture.id(), 0);
    }
}

void detach(GLenum role, GLenum attachment) {
    glFramebufferTexture2D(role, attachment, GL_TEXTURE_2D, 0, 0);
}

}  // namespace

Texture::Texture(GLenum target, TexelFormat format, Size size, int layers)
    : target_(target), format_(format), size_(size), layers_(layers) {
    glBindTexture(target, id());
    // With the default mipmap filter, or a linear one, a texture that cannot be filtered reads as zero.
    const GLint filter = format.filterable() ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
    }

    glGetError();  // Forget an earlier error, so that it is not blamed on this texture.
    const auto internal = static_cast<GLint>(format.internal);
    if (target == GL_TEXTURE_2D) {
        glTexImage2D(target, 0, internal, size.width, size.height, 0, format.channels, format.type, nullptr);
    } else {
        glTexImage3D(target, 0, internal, size.width, size.height, layers, 0, format.channels, format.type, nullptr);
    }
    if (glGetError() != GL_NO_ERROR) {
        throw MachineError(fmt::format("out of memory: the GPU refused a texture of {}", describeBytes(bytes())));
    }
}

void Texture::upload(const Rect& area, int layer, const void* data, int pitch) {
    glBindTexture(target_, id());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, pitch);
    if (target_ == GL_TEXTURE_2D) {
        glTexSubImage2D(target_, 0, area.left, area.top, area.width, area.height, format_.channels, format_.type, data);
    } else {
        glTexSubImage3D(target_, 0, area.left, area.top, layer, area.width, area.height, 1, format_.channels,
                        format_.type, data);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Texture::clear() {
    const KeptFramebuffers kept;
    const FramebufferHandle framebuffer;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.id());
    for (int layer = 0; layer < layers_; ++layer) {
        attachLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, *this, layer);
        clearBound(format_);
    }
}

void Texture::copyFrom(const Texture& source) {
    const Size common{std::min(size_.width, source.size_.width), std::min(size_.height, source.size_.height)};
    const int layers = std::min(layers_, source.layers_);
    if (GLAD_GL_VERSION_4_3 != 0) {
        glCopyImageSubData(source.id(), target_, 0, 0, 0, 0, id(), target_, 0, 0, 0, 0, common.width, common.height,
                           layers);
        return;
    }
    const KeptFramebuffers kept;
    Framebuffer reader;
    glBindTexture(target_, id());
    for (int layer = 0; layer < layers; ++layer) {
        reader.drawTo(source, layer);
        glCopyTexSubImage3D(target_, 0, 0, 0, layer, 0, 0, common.width, common.height);
    }
}

void Texture::repeat(bool across, bool down) {
    glBindTexture(target_, id());
    glTexParameteri(target_, GL_TEXTURE_WRAP_S, across ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(target_, GL_TEXTURE_WRAP_T, down ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::makeMipmaps() {
    glBindTexture(target_, id());
    glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, 16);
    glGenerateMipmap(target_);
}

void Texture::bindSampler(int unit) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target_, id());
    // Unit 0 is for making and filling textures, so that doing so never disturbs a shader's inputs.
    glActiveTexture(GL_TEXTURE0);
}

void Texture::bindImage(int unit, GLenum access) const {
    glBindImageTexture(static_cast<GLuint>(unit), id(), 0, GL_TRUE, 0, access, format_.internal);
}

void Framebuffer::drawTo(std::initializer_list<const Texture*> targets) {
    glBindFramebuffer(GL_FRAMEBUFFER, id());
    GLenum attachment = GL_COLOR_ATTACHMENT0;
    for (const Texture* target : targets) attachLayer(GL_FRAMEBUFFER, attachment++, *target, 0);
    use(targets.size(), (*targets.begin())->size());
}

void Framebuffer::drawTo(const Texture& array, int layer) {
    glBindFramebuffer(GL_FRAMEBUFFER, id());
    attachLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array, layer);
    use(1, array.size());
}

void Framebuffer::detachFrom(std::size_t first) {
    for (std::size_t spare = first; spare < attached_; ++spare) {
        detach(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(spare));
    }
    attached_ = first;
}

void Framebuffer::use(std::size_t attachments, Size size) {
    detachFrom(attachments);
    std::vector<GLenum> buffers(attachments);
    std::iota(buffers.begin(), buffers.end(), GL_COLOR_ATTACHMENT0);
    glDrawBuffers(static_cast<GLsizei>(attachments), buffers.data());
    glViewport(0, 0, size.width, size.height);
}

void Blitter::copy(const Area& from, const Area& to) {
    const KeptFramebuffers kept;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader_.id());
    attachLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, from.texture, from.layer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, writer_.id());
    attachLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, to.texture, to.layer);
    const Rect& a = from.texels;
    const Rect& b = to.texels;
    glBlitFramebuffer(a.left, a.top, a.right(), a.bottom(), b.left, b.top, b.right(), b.bottom(), GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    // A texture's memory could not be freed while it is attached.
    for (const GLenum role : {GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER}) detach(role, GL_COLOR_ATTACHMENT0);
}

KeptFramebuffers::KeptFramebuffers() {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &draw_);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &read_);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
}

KeptFramebuffers::~KeptFramebuffers() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(draw_));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(read_));
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
}

void clearBound(TexelFormat format) {
    if (format.integer()) {
        glClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>{}.data());
    } else {
        glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
    }
}

std::vector<std::uint8_t> readPixels(Size size) {
    const std::ptrdiff_t pitch = std::ptrdiff_t{size.width} * 4;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(pitch * size.height));
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    for (int y = 0; y < size.height / 2; ++y) {
        const auto row = pixels.begin() + y * pitch;
        std::swap_ranges(row, row + pitch, pixels.end() - (y + 1) * pitch);
    }
    // A window's framebuffer may hold any alpha.
    for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4) pixels[alpha] = 255;
    return pixels;
}

}  // namespace chromalife::gl
