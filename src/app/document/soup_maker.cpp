#include "app/document/soup_maker.hpp"

#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

bool runsOn(const Rule& rule, const Grid& grid) {
    return !failureOf([&] { checkRuleOnGrid(rule, grid); });
}

}  // namespace

double SoupMaker::density() const {
    return density_ ? *density_ : suitedDensity(document_.world().laws().rule);
}

void SoupMaker::apply(const command::NewWorld& command, bool undoable) {
    const World& old = document_.world();
    const std::uint64_t seed = command.seed ? *command.seed : freshSeed();
    const Rule rule = command.rule.value_or(old.laws().rule);
    // A soup keeps a grid that the user chose for soups; after a pattern it fills the window again.
    const Size filling = viewport_.sizeFilling(viewport_.soupCellSize(), rule);
    const bool keepsKind = old.startedAsSoup() && runsOn(rule, old.grid());
    Grid grid = keepsKind ? old.grid() : Grid{Edges::Wrap};
    const bool keepsSize = keepsKind && !viewport_.fillingCellSize() && grid.edges != Edges::Infinite;
    if (!keepsSize) grid = grid.resized(filling);
    const WorldOptions options{.rule = toString(rule) + gridSuffix(grid),
                               .edges = grid.edges,
                               .density = density_.value_or(suitedDensity(rule))};

    Scene scene = composeScene(std::nullopt, options, {seed, filling, rolledColour(seed, colours_.pins())}).scene;
    const NamedRule* named = findNamedRule(rule);
    if (named != nullptr && named->seedSide > 0 && !density_) {
        scene.soup.reset();
        forEachCellOf(Rect::centred({named->seedSide, named->seedSide}).intersected(scene.grid.rect()),
                      [&](Point cell) { scene.cells.add(cell); });
    }
    document_.replace(World(document_.engines(), scene), Replacement::Rolled, undoable);
    if (!keepsSize || grid.tube()) viewport_.showFilling(viewport_.soupCellSize());
}

}  // namespace chromalife::app
