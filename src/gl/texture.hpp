#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "core/geometry.hpp"
#include "gl/handle.hpp"

namespace chromalife::gl {

struct TexelFormat {
    GLenum internal;
    GLenum channels;  ///< With `type`, the layout of uploaded data.
    GLenum type;
    int bytes;  ///< Of one stored texel.

    constexpr bool integer() const { return type == GL_UNSIGNED_INT || channels == GL_RED_INTEGER; }
    /// WebGL 2 filters 32-bit floats only by an extension, which many phones lack.
    constexpr bool filterable() const { return !integer() && internal != GL_RGBA32F; }
};

inline constexpr TexelFormat kR8ui{GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, 1};
inline constexpr TexelFormat kR32ui{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
inline constexpr TexelFormat kRg32ui{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 8};
inline constexpr TexelFormat kRgba32ui{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
inline constexpr TexelFormat kRgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
inline constexpr TexelFormat kRgb10A2{GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 4};
inline constexpr TexelFormat kRgba16f{GL_RGBA16F, GL_RGBA, GL_FLOAT, 8};
inline constexpr TexelFormat kRgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT, 16};

/// A texture, at first of one level, clamped at its edges, and filtered linearly if its format can be.
/// Its content is undefined at first. Making one throws MachineError if the driver has no room for it.
class Texture {
public:
    static Texture flat(TexelFormat format, Size size) { return {GL_TEXTURE_2D, format, size, 1}; }
    static Texture array(TexelFormat format, Size size, int layers) {
        return {GL_TEXTURE_2D_ARRAY, format, size, layers};
    }
    static Texture volume(TexelFormat format, Size size, int depth) { return {GL_TEXTURE_3D, format, size, depth}; }

    GLuint id() const { return handle_.id(); }
    Size size() const { return size_; }
    int layers() const { return layers_; }
    TexelFormat format() const { return format_; }
    std::size_t bytes() const { return static_cast<std::size_t>(size_.area()) * layers_ * format_.bytes; }

    /// `pitch` is the distance between the rows of `data` in texels, or 0 if they follow each other.
    void upload(const Rect& area, int layer, const void* data, int pitch = 0);
    /// Sets every texel to zero.
    void clear();
    /// Copies what two array textures have in common.
    void copyFrom(const Texture& source);
    /// Whether each of the first two coordinates repeats, or is clamped.
    void repeat(bool across, bool down);
    /// Makes the coarser levels of a flat texture from its first, and has them used.
    void makeMipmaps();
    bool layered() const { return target_ != GL_TEXTURE_2D; }

    void bindSampler(int unit) const;
    void bindImage(int unit, GLenum access) const;

private:
    Texture(GLenum target, TexelFormat format, Size size, int layers);

    TextureHandle handle_;
    GLenum target_;
    TexelFormat format_;
    Size size_;
    int layers_;
};

/// Points drawing at textures of one size.
class Framebuffer {
public:
    GLuint id() const { return handle_.id(); }
    /// Binds this framebuffer with flat textures as its colour attachments, and sets the viewport to cover them.
    void drawTo(std::initializer_list<const Texture*> targets);
    /// The same with a layer of an array texture.
    void drawTo(const Texture& array, int layer);
    /// Lets go of the textures, whose memory could not be freed while they are attached. It must be bound.
    void release() { detachFrom(0); }

private:
    void use(std::size_t attachments, Size size);
    void detachFrom(std::size_t first);

    FramebufferHandle handle_;
    std::size_t attached_ = 0;
};

/// Copies between textures of one format, to the nearest texel if the areas differ in size.
class Blitter {
public:
    struct Area {
        const Texture& texture;
        Rect texels;
        int layer = 0;
    };
    /// Leaves the bound framebuffers as they were.
    void copy(const Area& from, const Area& to);

private:
    FramebufferHandle reader_;
    FramebufferHandle writer_;
};

/// Puts the bound framebuffers and the viewport back when it goes, for those who draw in the midst of another's frame.
class KeptFramebuffers {
public:
    KeptFramebuffers();
    KeptFramebuffers(const KeptFramebuffers&) = delete;
    KeptFramebuffers& operator=(const KeptFramebuffers&) = delete;
    ~KeptFramebuffers();

private:
    GLint draw_ = 0;
    GLint read_ = 0;
    std::array<GLint, 4> viewport_{};
};

/// Sets every texel of the bound framebuffer's first attachment, which has this format, to zero.
void clearBound(TexelFormat format);

/// The bound framebuffer as RGBA bytes, top row first.
std::vector<std::uint8_t> readPixels(Size size);

}  // namespace chromalife::gl
