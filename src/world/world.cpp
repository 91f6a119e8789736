#include "world/world.hpp"

#include "core/placement.hpp"
#include "world/making/compose.hpp"

namespace chromalife {
namespace {

std::uint64_t unusedNumber() {
    static std::uint64_t last = 0;
    return ++last;
}

}  // namespace

World::World(const EngineFactory& engines, const Scene& scene)
    : engineType_(&engines.type()),
      engine_(engines.make(scene.grid, scene.laws, scene.soup ? 0 : scene.generation)),
      name_(scene.name),
      notes_(scene.notes),
      recipe_(scene.laws.colour.mode.custom() != nullptr ? std::nullopt : scene.soup),
      replayTo_(scene.generation),
      origin_(scene.soup),
      usersOwn_(!scene.soup),
      id_(unusedNumber()),
      revision_(unusedNumber()) {
    if (scene.soup) {
        engine_->sow(*scene.soup);
    } else {
        engine_->load(scene.cells);
    }
}

World::World(const World& original, const EngineType& type, std::unique_ptr<Engine> engine)
    : engineType_(&type),
      engine_(std::move(engine)),
      name_(original.name_),
      notes_(original.notes_),
      recipe_(original.recipe_),
      replayTo_(original.replayTo_),
      origin_(original.origin_),
      usersOwn_(original.usersOwn_),
      id_(original.id_),
      revision_(unusedNumber()) {}

World World::clone() const {
    return {*this, *engineType_, engine_->clone()};
}

World World::cleared(const EngineFactory& engines) const {
    World empty(engines, {.grid = grid(), .laws = laws()});
    if (origin_) empty.origin_ = Soup{origin_->size};
    return empty;
}

World World::regridded(const EngineFactory& engines, const Regridding& to, std::uint64_t& dropped) const {
    World result(*this, engines.type(), engines.make(to.grid, {to.rule, laws().colour, laws().seed}, generation()));
    CellMap cells = engine_->read(kWholePlane, storedDetail(laws()));
    cells.dropStatesFrom(to.rule.states);
    const std::uint64_t population = cells.population();
    cells = place(std::move(cells), std::nullopt, to.grid, to.shift).cells;
    dropped = population - cells.population();
    result.engine_->load(cells);
    result.recipe_.reset();
    return result;
}

World World::movedTo(const EngineFactory& engines) const {
    std::uint64_t dropped = 0;
    World result = regridded(engines, {grid(), laws().rule}, dropped);
    result.recipe_ = recipe_;
    return result;
}

std::optional<Soup> World::origin() const {
    std::optional<Soup> soup = origin_;
    if (soup && grid().finite()) soup->size = grid().size;
    return soup;
}

void World::paintAfresh() {
    // Regions go on beyond their soup, where a gradient must be stretched over the cells.
    const std::optional<Soup> soup = origin();
    if (soup && (recipe_ || grid().finite() || soup->shape != SoupShape::Uniform)) {
        engine_->paintAs(*soup);
    } else {
        engine_->paint(engine_->census().bounds);
    }
}

void World::changeLaws(const Laws& laws, bool repaints) {
    if (laws == this->laws()) return;
    // A soup's recipe holds if the new laws, had they applied from the start, would have led to this same state.
    const bool sameColours = !laws.colour.storesColour() || laws.colour == this->laws().colour;
    // Hexagons have symmetries of their own, so a shape is sown differently on them.
    const bool sownAlike =
        infoOf(shape()).symmetry == Symmetry::None || laws.rule.hexagonal() == this->laws().rule.hexagonal();
    const bool sameCells = (generation() == 0 && sownAlike) || laws.rule == this->laws().rule;
    engine_->setLaws(laws);
    if (!sameCells || !(sameColours || (repaints && generation() == 0))) recipe_.reset();
    if (repaints) paintAfresh();
    if (customMode() != nullptr) recipe_.reset();  // A link never holds a shader.
    revision_ = unusedNumber();
}

void World::setRule(Rule rule) {
    changeLaws({std::move(rule), laws().colour, laws().seed}, false);
}

void World::setColour(ColourSettings settings) {
    checkColourSettings(settings);
    const bool repaints = repaintsOnSwitch(laws().colour.mode, settings.mode);
    settings.repaints = laws().colour.repaints + (repaints ? 1 : 0);
    changeLaws({laws().rule, settings, laws().seed}, repaints);
}

void World::repaint() {
    Laws next = laws();
    ++next.colour.repaints;
    // These modes paint nothing at random, so new colours mean a new hue: on by the golden angle.
    if (!next.colour.storesColour() || next.colour.mode == Mode::Age)
        next.colour.numbers.hue = (next.colour.numbers.hue + 137) % 360;
    changeLaws(next, true);
}

void World::put(const CellMap& cells) {
    engine_->put(cells);
    noteEdit();
}

void World::erase(const CellMap& cells) {
    engine_->erase(cells);
    noteEdit();
}

void World::noteEdit() {
    recipe_.reset();
    usersOwn_ = true;
    revision_ = unusedNumber();
}

Scene World::scene(Detail detail) const {
    return {.name = name_,
            .grid = grid(),
            .laws = laws(),
            .generation = generation(),
            .cells = engine_->read(kWholePlane, detail),
            .notes = notes_};
}

Scene World::briefScene() const {
    if (!recipe_ || !canReplay(*recipe_, generation())) return scene(storedDetail(laws()));
    return {
        .name = name_, .grid = grid(), .laws = laws(), .generation = generation(), .soup = recipe_, .notes = notes_};
}

render::Subject World::subject() const {
    return {grid(), stamp(), [engine = engine_.get()](const SampleGrid& samples, SampleTarget& target) {
                engine->sample(samples, target);
            }};
}

}  // namespace chromalife
