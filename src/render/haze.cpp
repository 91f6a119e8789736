#include "render/haze.hpp"

namespace chromalife::render {
namespace {

void ensureWrapped(std::optional<gl::Texture>& texture, gl::TexelFormat format, Size size, Size period) {
    ensure(texture, format, size).repeat(period.width > 0, period.height > 0);
}

}  // namespace

void Haze::spreadGlow(Passes& passes, const gl::Texture& cells, const Settings& settings) {
    const Size size = shrunk(cells.size(), 2 * settings.side);
    const glm::vec2 texel = 1.0F / vectorOf(size);
    const gl::Variant variant{.numbers = {{"HAZE_SIDE", settings.side}}};
    ensureWrapped(glow_, gl::kRgba16f, size, settings.period);
    ensureWrapped(spareGlow_, gl::kRgba16f, size, settings.period);
    ensureWrapped(surroundings_, gl::kRgba8, size, settings.period);
    passes.begin("draw/shrink.glsl", variant).set("uCells", cells).set("uLastSample", lastTexelOf(cells));
    passes.fill({&*glow_});

    const auto blur = [&](glm::vec2 direction) {
        passes.begin("draw/blur.glsl", variant)
            .set("uSource", *glow_)
            .set("uTexel", texel)
            .set("uStep", texel * direction);
        passes.fill({&*spareGlow_});
        std::swap(glow_, spareGlow_);
    };
    blur({1, 0});
    blur({0, 1});
    // Along the lattice's third axis too, or the glow would slant as the rows do.
    if (settings.hexagonal) blur({1, 1});

    passes.begin("draw/surroundings.glsl", variant.with({.numbers = {{"BOOST", settings.boost > 0}}}))
        .set("uGlow", *glow_)
        .set("uTexel", texel)
        .set("uRelief", settings.relief);
    passes.fill({&*surroundings_});
}

void Haze::gather(Passes& passes, const gl::Texture& cells, const gl::Texture& sharpHaze, const Settings& settings) {
    spreadGlow(passes, cells, settings);
    ensureWrapped(haze_, gl::kRgba8, shrunk(cells.size(), settings.side), settings.period);
    side_ = settings.side;
    passes
        .begin("draw/haze.glsl",
               {.numbers = {{"HAZE_SIDE", side_}, {"BOOST", settings.boost > 0}, {"HEXAGONS", settings.hexagonal}}})
        .set("uCells", cells)
        .set("uSharpHaze", sharpHaze)
        .set("uLastSample", lastTexelOf(cells))
        .set("uGlow", *glow_)
        .set("uSurroundings", *surroundings_)
        .set("uWhiteness", settings.whiteness)
        .set("uGlowTexel", 0.5F / vectorOf(glow_->size()))
        .set("uWideGlow", settings.wideGlow)
        .set("uBoost", settings.boost);
    passes.fill({&*haze_});
}

}  // namespace chromalife::render
