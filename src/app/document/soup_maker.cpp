#include "app/document/soup_maker.hpp"

#include "world/making/rolling.hpp"
#include "world/making/suited_soups.hpp"
#include "world/making/world_roll.hpp"

namespace chromalife::app {
namespace {

bool runsOn(const Rule& rule, const Grid& grid) {
    return !failureOf([&] { checkRuleOnGrid(rule, grid); });
}

}  // namespace

double SoupMaker::density() const {
    return density_ ? *density_ : suitedDensity(document_.world().laws().rule);
}

std::uint64_t SoupMaker::nextSeed() {
    if (!seeds_) return freshSeed();
    return *(seeds_ = hashKey(*seeds_, Occasion::Show).first);
}

bool SoupMaker::keepsKind(const Rule& rule) const {
    return document_.world().startedAsSoup() && runsOn(rule, document_.world().grid());
}

bool SoupMaker::keepsSize(const Rule& rule) const {
    return keepsKind(rule) && !viewport_.fillingCellSize() && document_.world().grid().edges != Edges::Infinite;
}

Grid SoupMaker::gridFor(const Rule& rule) const {
    const Grid grid = keepsKind(rule) ? document_.world().grid() : Grid{Edges::Wrap};
    return keepsSize(rule) ? grid : grid.resized(viewport_.sizeFilling(viewport_.soupCellSize(), rule));
}

void SoupMaker::apply(const command::NewWorld& command, bool undoable) {
    const Rule rule = command.rule.value_or(document_.world().laws().rule);
    const Grid grid = gridFor(rule);
    make(command, {grid, viewport_.soupCellSize(), !keepsSize(rule) || grid.tube(), palettes_.pin()}, undoable);
}

void SoupMaker::fillWindow(const Rule& rule, double cellSize, const std::optional<render::Palette>& palette) {
    make({.rule = rule}, {{Edges::Wrap, viewport_.sizeFilling(cellSize, rule)}, cellSize, true, palette}, true);
}

void SoupMaker::make(const command::NewWorld& command, const Frame& frame, bool undoable) {
    const std::uint64_t seed = command.seed ? *command.seed : nextSeed();
    const Rule rule = command.rule.value_or(document_.world().laws().rule);
    const Grid& grid = frame.grid;
    const Size filling = viewport_.sizeFilling(frame.cellSize, rule);
    const RollPins pins{command.shape ? command.shape : shape_, density_, frame.palette, colours_.pins()};
    const WorldRoll roll = command.seed ? worldOfSeed(seed, rule, pins) : rollWorld(seed, rule, pins);
    WorldOptions options{.edges = grid.edges, .density = roll.density, .soup = roll.shape};
    options.rule = GivenRule::of(rule, gridSuffix(grid));

    // A mode that is pinned is no default, and does not give way.
    const EngineType* engine = colours_.pins().mode ? nullptr : document_.engines().chosen();
    Scene scene =
        composeScene(std::nullopt, options, {seed, filling, roll.colour, engine, !colours_.pins().mode}).scene;
    if (!density_ && !pins.shape) startFromSeedBlock(scene);
    World world(document_.engines(), scene);
    world.disown();
    document_.replace(std::move(world), Replacement::Rolled, undoable);
    if (roll.palette) palettes_.showRolled(*roll.palette);
    if (frame.fills) viewport_.showFilling(frame.cellSize);
}

}  // namespace chromalife::app
