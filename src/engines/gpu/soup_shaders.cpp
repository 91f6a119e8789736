#include "gpu/soup_shaders.hpp"

#include <fmt/core.h>

#include "core/soup_plan.hpp"
#include "gpu/colour_shaders.hpp"

namespace chromalife::gpu {
namespace {

/// In the order of Figure.
constexpr auto kFigureFiles = std::to_array<std::string_view>(
    {"whole", "islands", "ribbons", "rings", "spiral", "petals", "veins", "medallions"});

// As in Job::weight.
constexpr double kUniformSowingWeight = 0.1;
constexpr double kShapedSoupWeight = 2;

void setFrameUniforms(gl::Program& program, const SoupFrame& frame) {
    program.set("uFrame", frame.area)
        .set("uSymmetry", static_cast<int>(frame.symmetry))
        .set("uHexagonal", frame.hexagonal)
        .set("uPeriod", frame.period)
        .set("uScale", frame.scale);
}

}  // namespace

Job sowingJob(Selection whole, const Soup& soup, const Laws& laws) {
    const bool shaped = soup.shape != SoupShape::Uniform;
    const std::string_view figureFile = kFigureFiles[static_cast<std::size_t>(infoOf(soup.shape).figure)];
    gl::Variant variant{.files = {{"JOB", "world/sow.glsl"},
                                  {"SOUP", shaped ? "world/soups/shaped.glsl" : "world/soups/uniform.glsl"},
                                  {"FIGURE", fmt::format("world/soups/{}.glsl", figureFile)}}};
    if (laws.rule.liveStates() == LiveStates::All) variant.numbers["SOWS_STATES"] = 1;
    const auto setUniforms = [&soup, &laws](gl::Program& program) {
        program.set("uSownStates", std::bit_cast<std::array<glm::uvec4, 16>>(sownStates(laws.rule)));
        const FigurePlan figure = planFigure(soup, laws);
        setFrameUniforms(program, frameOf(soup, laws));
        program.set("uArea", Rect::centred(soup.size))
            .set("uSoupKey", uniformOf(hashKey(laws.seed, Occasion::Soup)))
            .set("uLiveThreshold", chanceThreshold(soup.density))
            .set("uFigureKey", uniformOf(figure.key))
            .set("uPitch", figure.pitch)
            .set("uReach", figure.reach)
            .set("uLobes", figure.lobes)
            .set("uPhase", figure.phase);
    };
    return {std::move(whole), variant, shaped ? kShapedSoupWeight : kUniformSowingWeight, setUniforms};
}

Job regionsJob(Selection whole, const Soup& soup, const Laws& laws) {
    const auto setUniforms = [&soup, &laws](gl::Program& program) {
        const RegionPlan regions = planRegions(soup, laws);
        setFrameUniforms(program, frameOf(soup, laws));
        program.set("uRegionKey", uniformOf(regions.key))
            .set("uHueStart", regions.start)
            .set("uHueSpan", regions.span)
            .set("uScatter", regions.scatter)
            .set("uSwing", regions.swing)
            .set("uSwingPhase", regions.phase);
    };
    return {std::move(whole), {.files = {{"JOB", "world/soups/regions.glsl"}}}, kShapedSoupWeight, setUniforms};
}

}  // namespace chromalife::gpu
