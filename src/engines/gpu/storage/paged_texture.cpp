#include "gpu/storage/paged_texture.hpp"

#include <bit>

namespace chromalife::gpu {

PageLayout PageLayout::fitting(Size picture, int planes, const gl::Capabilities& device) {
    const auto cut = [&](int side, int pageSide) { return side <= device.maxTextureSide ? side : pageSide; };
    for (int side = std::min(1024, device.maxTextureSide);; side *= 2) {
        const Size page{cut(picture.width, side), cut(picture.height, side)};
        const PageLayout layout{page, ceilDiv(picture.width, page.width), ceilDiv(picture.height, page.height), planes};
        if (layout.layers() <= device.maxLayers || side * 2 > device.maxTextureSide) return layout;
    }
}

PageLayout PageLayout::stacked(Size picture, int planes, int pageHeight) {
    return {{picture.width, std::min(picture.height, pageHeight)}, 1, ceilDiv(picture.height, pageHeight), planes};
}

std::uint64_t PageLayout::bytes(gl::TexelFormat format) const {
    return static_cast<std::uint64_t>(page.area()) * layers() * format.bytes;
}

PagedTexture::PagedTexture(gl::TexelFormat format, const PageLayout& layout)
    : layout_(layout), texture_(gl::Texture::array(format, layout.page, layout.layers())) {}

glm::ivec3 PagedTexture::uniform() const {
    // A side that is not cut may have any length; a shift past it makes every position fall on page 0.
    const auto shift = [](int pages, int side) {
        return pages == 1 ? 30 : std::countr_zero(static_cast<unsigned>(side));
    };
    return {shift(layout_.pagesAcross, layout_.page.width), shift(layout_.pagesDown, layout_.page.height),
            layout_.pagesAcross};
}

void PagedTexture::drawTo(int layer) {
    const auto [entry, isNew] = framebuffers_.try_emplace(layer);
    if (isNew) entry->second.drawTo(texture_, layer);
    glBindFramebuffer(GL_FRAMEBUFFER, entry->second.id());
}

void PagedTexture::upload(const Rect& area, const void* texels, int plane) {
    const Size page = layout_.page;
    const Rect pages = latticeCover(area, page);
    for (int row = pages.top; row < pages.bottom(); ++row) {
        for (int column = pages.left; column < pages.right(); ++column) {
            const Point corner{column * page.width, row * page.height};
            const Rect part = area.intersected({corner.x, corner.y, page.width, page.height});
            const std::ptrdiff_t skipped = std::ptrdiff_t{part.top - area.top} * area.width + (part.left - area.left);
            texture_.upload(part.moved(-corner), (row * layout_.pagesAcross + column) * layout_.planes + plane,
                            static_cast<const std::byte*>(texels) + skipped * texture_.format().bytes, area.width);
        }
    }
}

}  // namespace chromalife::gpu
