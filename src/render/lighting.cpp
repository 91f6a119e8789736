#include "render/lighting.hpp"

#include <cmath>
#include <glm/common.hpp>

namespace chromalife::render {
namespace {

/// When generations fly past, trails fade as if no more than this many went by in a frame, and so stay visible.
constexpr std::uint64_t kMostGenerationsFelt = 6;
/// The shares of a cell's light that a full glow spreads over the samples next to it, and over those further off.
constexpr float kTightGlow = 0.16F;
constexpr float kWideGlow = 0.3F;

}  // namespace

gl::Program& Lighting::begin(Passes& passes, const Sighting& sighting, const LoadedPalette& palette, const Look& look,
                             const gl::Variant& variant) {
    const SampleGrid& grid = sighting.grid;
    const bool continues = sighting.earlierSamples != nullptr;
    const bool converts = continues && sighting.earlierGrid.holdsLight() != grid.holdsLight();
    const auto elapsed = static_cast<float>(std::min(sighting.generationsSince, kMostGenerationsFelt));
    const float slowFade = 8 * std::pow(100.0F, look.trailLength);  // Generations to fade to 1/e.
    ensure(nextMemory_, gl::kRg32ui, grid.count);
    // A sampler needs a texture of its kind even if it is never read.
    if (!memory_) ensure(memory_, gl::kRg32ui, grid.count);

    return passes
        .begin("draw/remember.glsl",
               variant.with({.numbers = {{"AS_LIGHT", grid.holdsLight()}, {"CONVERTS", converts}}}))
        .set("uSamples", sighting.samples)
        .set("uOldSamples", continues && !converts ? *sighting.earlierSamples : sighting.samples)
        .set("uOldMemory", *memory_)
        .set("uPalette", palette.texture())
        .set("uCellsPerSample", std::ldexp(1.0F, 2 * grid.level))
        .set("uOldCellsPerSample", std::ldexp(1.0F, 2 * sighting.earlierGrid.level))
        .set("uOldCount", continues ? sighting.earlierGrid.count : Size{})
        .set("uOldScale", static_cast<float>(sighting.toEarlier.scale))
        .set("uOldOffset", glm::vec2(sighting.toEarlier.offset))
        .set("uStepped", elapsed > 0)
        .set("uKept", glm::vec3(std::exp(-elapsed / std::sqrt(slowFade)), std::exp(-elapsed / slowFade),
                                std::exp(-elapsed / 6)));
}

void Lighting::remember(Passes& passes, const Sighting& sighting, const LoadedPalette& palette, const Look& look) {
    begin(passes, sighting, palette, look, {.numbers = {{"LIGHTS", 0}}});
    passes.fill({&*nextMemory_});
    std::swap(memory_, nextMemory_);
}

void Lighting::rememberAndLight(Passes& passes, const Sighting& sighting, const LoadedPalette& palette,
                                const Settings& wanted) {
    const Look& look = wanted.look;
    const gl::Texture& samples = sighting.samples;
    const int level = sighting.grid.level;
    const gl::Texture& cells = ensure(cells_, gl::kRgba8, samples.size());
    if (look.hasHaze()) ensure(sharpHaze_, gl::kRgba8, samples.size());
    const gl::Texture* exposure =
        look.boost && level >= Exposure::kFirstLevel ? &exposure_.meter(passes, samples, sighting.grid) : nullptr;
    // Nearer in, the ash of a soup leaves so many samples empty that its objects would count as lone.
    const bool boostsCells = look.boost && level >= 4;
    gl::Program& program = begin(passes, sighting, palette, look,
                                 {.numbers = {{"LIGHTS", 1},
                                              {"EXPOSES", exposure != nullptr},
                                              {"BOOST", boostsCells},
                                              {"HAZE", look.hasHaze()},
                                              {"INK", look.ink.has_value()}}});
    if (exposure != nullptr) program.set("uExposure", *exposure);
    program.set("uLastSample", lastTexelOf(samples))
        .set("uEased", glm::smoothstep(0.0F, 1.0F, wanted.phase))
        .set("uAgeShading", look.ageShading)
        .set("uTrails", look.trails)
        .set("uTightGlow", kTightGlow * look.glow)
        .set("uInk", uniformOf(look.ink.value_or(0)));
    if (look.hasHaze()) {
        passes.fill({&*nextMemory_, &cells, &*sharpHaze_});
        const auto boost = static_cast<float>(look.boost ? std::min(4 * level, 10) : 0);
        haze_.gather(passes, cells, *sharpHaze_,
                     {wanted.hazeSide, kWideGlow * look.glow, boost, look.relief, palette.whiteness(), wanted.hexagonal,
                      wanted.period});
    } else {
        passes.fill({&*nextMemory_, &cells});
    }
    std::swap(memory_, nextMemory_);
}

Lighting Lighting::copy(Passes& passes) const {
    Lighting copy;
    if (memory_) copy.memory_ = passes.copyOf(*memory_);
    return copy;
}

}  // namespace chromalife::render
