#pragma once

#include <map>

#include "gl/device.hpp"
#include "gl/texture.hpp"

namespace chromalife::gpu {

/// How a picture is cut into pages, a texture layer each, so that it may exceed the largest texture.
/// paged() in shaders/storage/blocks.glsl is the other half.
struct PageLayout {
    Size page;
    int pagesAcross = 1;
    int pagesDown = 1;
    int planes = 1;  ///< Pictures of this size, whose layers for one page follow each other.

    /// One page if the picture fits a texture, else the smallest pages of which there are layers enough.
    static PageLayout fitting(Size picture, int planes, const gl::Capabilities& device);
    /// Pages of a fixed height, so that a taller picture keeps its rows where they were.
    static PageLayout stacked(Size picture, int planes, int pageHeight);

    bool cut() const { return pagesAcross * pagesDown > 1; }
    int layers() const { return pagesAcross * pagesDown * planes; }
    std::uint64_t bytes(gl::TexelFormat format) const;
};

class PagedTexture {
public:
    PagedTexture(gl::TexelFormat format, const PageLayout& layout);

    gl::Texture& texture() { return texture_; }
    const gl::Texture& texture() const { return texture_; }
    const PageLayout& layout() const { return layout_; }
    /// The `pages` argument of paged().
    glm::ivec3 uniform() const;
    /// `texels` holds the rows of `area`, one after another.
    void upload(const Rect& area, const void* texels, int plane = 0);
    /// Binds a framebuffer that has this layer as its one attachment.
    void drawTo(int layer);

private:
    PageLayout layout_;
    gl::Texture texture_;
    /// By layer, made on first use. Drivers check a framebuffer afresh whenever its attachment changes.
    std::map<int, gl::Framebuffer> framebuffers_;
};

}  // namespace chromalife::gpu
