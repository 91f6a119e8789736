#include "render/haze.hpp"

namespace chromalife::render {
namespace {

Size shrunk(Size size, int side) {
    return {ceilDiv(size.width, side), ceilDiv(size.height, side)};
}

}  // namespace

void Haze::spreadGlow(Passes& passes, const gl::Texture& cells, const Settings& settings) {
    const Size size = shrunk(cells.size(), 2 * settings.side);
    const glm::vec2 texel = 1.0F / vectorOf(size);
    const gl::Variant variant{.numbers = {{"HAZE_SIDE", settings.side}}};
    ensure(glow_, gl::kRgba16f, size);
    ensure(spareGlow_, gl::kRgba16f, size);
    passes.begin("draw/shrink.glsl", variant).set("uCells", cells).set("uLastSample", lastTexelOf(cells));
    passes.fill({&*glow_});

    const auto filter = [&](const char* file, glm::vec2 direction) {
        passes.begin(file, variant).set("uSource", *glow_).set("uTexel", texel).set("uStep", texel * direction);
        passes.fill({&*spareGlow_});
        std::swap(glow_, spareGlow_);
    };
    filter("draw/blur.glsl", {1, 0});
    filter("draw/blur.glsl", {0, 1});
    // Along the lattice's third axis too, or the glow would slant as the rows do.
    if (settings.hexagonal) filter("draw/blur.glsl", {1, 1});
    if (settings.boost > 0) filter("draw/remoteness.glsl", {0, 0});
}

void Haze::gather(Passes& passes, const gl::Texture& cells, const gl::Texture& sharpHaze, const Settings& settings) {
    spreadGlow(passes, cells, settings);
    ensure(haze_, gl::kRgba8, shrunk(cells.size(), settings.side));
    side_ = settings.side;
    passes
        .begin("draw/haze.glsl",
               {.numbers = {{"HAZE_SIDE", side_}, {"BOOST", settings.boost > 0}, {"HEXAGONS", settings.hexagonal}}})
        .set("uCells", cells)
        .set("uSharpHaze", sharpHaze)
        .set("uLastSample", lastTexelOf(cells))
        .set("uGlow", *glow_)
        .set("uGlowTexel", 0.5F / vectorOf(glow_->size()))
        .set("uWideGlow", settings.wideGlow)
        .set("uBoost", settings.boost);
    passes.fill({&*haze_});
}

}  // namespace chromalife::render
