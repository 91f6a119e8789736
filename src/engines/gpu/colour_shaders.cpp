#include "gpu/colour_shaders.hpp"

#include <fmt/core.h>

#include "core/state_colours.hpp"
#include "gpu/custom_mode.hpp"

namespace chromalife::gpu {
namespace {

unsigned hueUniform(int degrees) {
    return static_cast<unsigned>(hueFromDegrees(degrees));
}

gl::Variant variantOf(const ColourMode& mode) {
    if (mode.custom() != nullptr) return customVariant(*mode.custom());
    return {.files = {{"MODE", fmt::format("colour/{}.glsl", infoOf(mode).name)}}};
}

}  // namespace

gl::Variant inheritanceVariant(const Laws& laws, const RuleShaders& rule) {
    return rule.sources[laws.colour.persists() ? 1 : 0]
        .with({.numbers = {{"PERSISTENCE", laws.colour.persists()}}})
        .with(variantOf(laws.colour.mode));
}

void setInheritanceUniforms(gl::Program& program, const Laws& laws, std::uint64_t generation) {
    const ColourSettings& settings = laws.colour;
    const auto sweep = static_cast<unsigned>(settings.numbers.sweep);
    program.set("uStepKey", uniformOf(hashKey(laws.seed, Occasion::Step, generation)))
        .set("uMutationThreshold", chanceThreshold(settings.mutationRate()))
        .set("uSpectrum", settings.usesSpectrum())
        .set("uStartHue", hueUniform(settings.numbers.hue))
        .set("uRamp",
             glm::uvec2(hueUniform(settings.numbers.ageSpan) / settings.numbers.ageSteps, settings.numbers.ageSteps))
        .set("uGeneration", static_cast<int>(generation & 0x7fffffffU))
        .set("uSweep", glm::uvec2(generation % sweep, sweep));
    if (const CustomMode* custom = settings.mode.custom()) {
        for (const CustomMode::Slider& slider : custom->sliders) program.set(glslName(slider.name), slider.value);
    }
}

gl::Variant shownColourVariant(const ColourSettings& settings) {
    if (settings.storesColour()) return {.numbers = {{"STORES_COLOUR", 1}}};
    return variantOf(settings.mode).with({.numbers = {{"STORES_COLOUR", 0}}});
}

void setShownColourUniforms(gl::Program& program, const Laws& laws) {
    const ColourSettings& settings = laws.colour;
    if (settings.mode == Mode::States) {
        const std::vector<Colour> colours = stateColours(laws);
        std::vector<glm::uvec4> fours(static_cast<std::size_t>(ceilDiv(laws.rule.states, 4)));
        for (int state = 0; state < laws.rule.states; ++state) fours[state / 4][state % 4] = colours[state].packed();
        program.set("uStateColours", fours);
    }
    program.set("uStartHue", hueUniform(settings.numbers.hue))
        .set("uDensitySpan", hueUniform(settings.numbers.densitySpan))
        .set("uSquareRadius", settings.numbers.densityRadius)
        .set("uCrowdedPerCent", settings.numbers.densityFull);
}

void setPaintUniforms(gl::Program& program, const Laws& laws, const Rect& span) {
    const ColourSettings& settings = laws.colour;
    const auto perCell = [&](int length) {
        return static_cast<unsigned>((static_cast<std::uint64_t>(settings.numbers.repeats) << 31U) / length);
    };
    const Colour newborn{static_cast<std::uint16_t>(hueUniform(settings.numbers.hue)), kMiddleTone, kFullChroma};
    program.set("uPaintKey", uniformOf(hashKey(laws.seed, Occasion::Paint, settings.repaints)))
        .set("uFlatColour", settings.mode == Mode::Age ? newborn.packed() : 0U)
        .set("uSpectrum", settings.usesSpectrum())
        .set("uMirrored", settings.numbers.mirrored)
        .set("uVertical", settings.numbers.vertical)
        .set("uGradientHue", static_cast<unsigned>(gradientStart(laws)))
        .set("uGradientCorner", span.corner())
        .set("uGradientPerCell", glm::uvec2(perCell(span.width), perCell(span.height)));
}

}  // namespace chromalife::gpu
