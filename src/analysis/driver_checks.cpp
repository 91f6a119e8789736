#include "analysis/driver_checks.hpp"

#include <array>

#include "world/making/compose.hpp"

namespace chromalife {
namespace {

/// Each costs the time to compile its shaders, so each tries several new things at once. The first two grids are wide
/// and tall enough for several work groups of any kernel, and the second for some that are far from its edges.
constexpr auto kChecks = std::to_array<DriverCheck>({
    {"Life on a torus of odd size", "B3/S23:T3900,340", Mode::Monochrome, false, 33},
    {"Life within dead edges", "B3/S23:P16500,460", Mode::Monochrome, false, 17},
    {"Life on the plane", "B3/S23", Mode::Density, false, 200},
    {"Life on the plane, in colour", "B3/S23", Mode::BlendWheel, true, 70},
    {"a B/S rule on a Klein bottle", "B36/S125:K130*,65", Mode::Majority, false, 20},
    {"a B0 rule on a tube", "B013/S0146:T0,128", Mode::Monochrome, false, 20},
    {"a non-totalistic rule", "B2en3ijk4a5ae7e8/S1c2cek3-a4aciqw5aky6en7:T3900,340", Mode::Monochrome, false, 9},
    {"hexagons, in colour", "B2/S34H:T256,384", Mode::BlendSpectrum, true, 20},
    {"Generations on the plane", "345/2/4", Mode::Monochrome, false, 40},
    {"Generations, in colour", "345/2/4:T256,384", Mode::Age, false, 20},
    {"Larger than Life on the plane", "R5,C0,M1,S34..58,B34..45,NM", Mode::Monochrome, false, 12},
    {"Larger than Life with dying cells", "R3,C4,M1,S6..14,B7..11,NN:T256,384", Mode::Generation, false, 12},
    {"a weighted neighbourhood", "R2,C3,S14-60,B24-36,NW3030303030309030303030303,021", Mode::BlendWheel, true, 6},
    {"a radius of 100", "R100,C2,S3000-7000,B4000-9000", Mode::Monochrome, false, 2},
    {"Generations with many states", "3458/37/64:T256,384", Mode::Monochrome, false, 20},
    {"a rule table, as logic", "WireWorld:K256*,384", Mode::States, false, 20},
    {"a rule table on the plane", "Langtons-Ant", Mode::States, false, 40},
    {"marks, by a walk down a tree, in colour", "LifeSuper:T250,130", Mode::BlendWheel, true, 12},
    {"a symmetric soup, in regions of hue", "B3/S23:T256,384", Mode::BlendWheel, true, 4, SoupShape::Mandala},
    {"a soup of islands", "B3/S23", Mode::BlendWheel, true, 4, SoupShape::Islands},
});

/// For what only the engines on the CPU do by ways of their own.
constexpr auto kCpuChecks = std::to_array<DriverCheck>({
    {"a B0 rule on the plane", "B013/S0146", Mode::Monochrome, false, 101},
    {"a non-totalistic rule on the plane", "B2en3ijk4a5ae7e8/S1c2cek3-a4aciqw5aky6en7", Mode::Density, false, 101},
    {"many states on the plane", "3458/37/64", Mode::Monochrome, false, 101},
    {"a B0 rule within dead edges", "B013/S0146:P333,201", Mode::Age, false, 21},
    {"a B/S rule, by majority", "B36/S125:T333,201", Mode::Majority, false, 21},
});

}  // namespace

Scene DriverCheck::scene() const {
    const RuleText text = splitRuleText(rule);
    const WorldOptions options{.rule = GivenRule{std::string(rule)},
                               .edges = text.grid ? std::nullopt : std::optional(Edges::Infinite),
                               .soup = soup,
                               .colour = {.values = {{"persistence", persistence}, {"mutation", 0.01}}}};
    WorldDefaults defaults = headlessDefaults(options, mode);
    defaults.soupSize = {200, 150};
    return composeScene(std::nullopt, options, defaults).scene;
}

std::vector<DriverCheck> driverChecks(const EngineType& engine) {
    std::vector<DriverCheck> checks(kChecks.begin(), kChecks.end());
    if (!engine.onGpu) checks.insert(checks.end(), kCpuChecks.begin(), kCpuChecks.end());
    std::erase_if(checks, [&](const DriverCheck& check) {
        const Scene scene = check.scene();
        return !engine.runs(scene.grid, scene.laws);
    });
    return checks;
}

}  // namespace chromalife
