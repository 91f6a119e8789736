#include "render/seam_sampler.hpp"

#include "render/passes.hpp"

namespace chromalife::render {

void SeamSampler::sample(const Subject& subject, const SampleGrid& grid, const LoadedPalette& palette,
                         gl::Texture& target) {
    const int side = 1 << grid.level;
    const Point anchor = subject.grid.anchor();
    const Rect whole = latticeCover(subject.grid.rect().moved(-anchor), {side, side});
    const Point first = grid.corner - anchor;
    const Rect wanted{first.x / side, first.y / side, grid.count.width, grid.count.height};
    if (whole.contains(wanted)) {
        SampleTexture texture(target, palette);
        subject.sample(grid, texture);
        return;
    }

    ensure(piece_, target.format(), grid.count);
    forEachCellOf(latticeCover(wanted.moved(-whole.corner()), whole.size()), [&](Point copy) {
        const Rect within = wanted.moved({-copy.x * whole.width, -copy.y * whole.height});
        // The piece is cut from as many samples as are wanted in all, so that one texture serves for each.
        const Point corner{std::clamp(within.left, whole.left, whole.right() - within.width),
                           std::clamp(within.top, whole.top, whole.bottom() - within.height)};
        SampleTexture texture(*piece_, palette);
        subject.sample({anchor + corner * side, grid.level, grid.count}, texture);
        const Rect part = within.intersected(whole);
        blitter_.copy({*piece_, part.moved(-corner)}, {target, part.moved(-within.corner())});
    });
}

}  // namespace chromalife::render
