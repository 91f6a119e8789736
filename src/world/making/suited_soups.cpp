#include "world/making/suited_soups.hpp"

#include <algorithm>

namespace chromalife {
namespace {

struct InFigures {
    std::string_view rule;
    double density;
};
/// The named rules whose usual density will not do in a figure. Those that grow from rare accidents need more cells,
/// since a figure has less room for accidents and symmetry repeats them. Those that take a vote need a clear majority,
/// or the empty space around outvotes them.
constexpr auto kInFigures = std::to_array<InFigures>({
    {"life", 0.4},
    {"day-and-night", 0.72},
    {"seeds", 0.03},
    {"maze", 0.07},
    {"mazectric", 0.07},
    {"coral", 0.45},
    {"life-without-death", 0.055},
    {"diamoeba", 0.56},
    {"amoeba", 0.4},
    {"anneal", 0.75},
    {"34-life", 0.22},
    {"coagulations", 0.15},
    {"walled-cities", 0.35},
    {"stains", 0.13},
    {"long-life", 0.35},
    {"assimilation", 0.25},
    {"geology", 0.7},
    {"holstein", 0.78},
    {"slugworld", 0.62},
    {"frozen-spirals", 0.08},
    {"belzhab", 0.03},
    {"xtasy", 0.03},
    {"lava", 0.25},
    {"prairie-on-fire", 0.3},
    {"sticks", 0.2},
    {"pinwheels", 0.3},
    {"y-chromosome", 0.3},
    {"waffle", 0.55},
    {"globe", 0.45},
    {"fire", 0.12},
});
/// For a rule without a name, in which solid areas live on.
constexpr double kClearMajority = 0.7;
/// A rule that starts from fewer cells than this grows from single sparks, which are too few to draw a figure.
constexpr double kLeastDensityOfAFigure = 0.02;

double densityInFigures(const Rule& rule) {
    const NamedRule* named = findNamedRule(rule);
    if (named == nullptr) {
        return rule.livesNext(0, [](Point /*offset*/) { return true; }) ? kClearMajority : kDefaultSoupDensity;
    }
    const auto found = std::ranges::find(kInFigures, named->name, &InFigures::rule);
    return found != kInFigures.end() ? found->density : named->density;
}

}  // namespace

bool suits(SoupShape shape, const Rule& rule) {
    return infoOf(shape).figure == Figure::Whole || densityInFigures(rule) >= kLeastDensityOfAFigure;
}

double suitedDensity(const Rule& rule, SoupShape shape) {
    const bool inFigure = infoOf(shape).figure != Figure::Whole && suits(shape, rule);
    return inFigure ? densityInFigures(rule) : suitedDensity(rule);
}

void startFromSeedBlock(Scene& scene) {
    const NamedRule* named = findNamedRule(scene.laws.rule);
    if (named == nullptr || named->seedSide == 0) return;
    scene.soup.reset();
    forEachCellOf(Rect::centred({named->seedSide, named->seedSide}).intersected(scene.grid.rect()),
                  [&](Point cell) { scene.cells.add(cell); });
}

}  // namespace chromalife
