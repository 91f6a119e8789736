#include "world/world.hpp"

#include <fmt/core.h>

#include "core/advice.hpp"
#include "core/placement.hpp"
#include "formats/expansion.hpp"
#include "world/making/compose.hpp"

namespace chromalife {
namespace {

std::uint64_t unusedNumber() {
    static std::uint64_t last = 0;
    return ++last;
}

const EngineType& firstEngineFor(const EngineFactory& engines, const Scene& scene, std::uint64_t generationsAhead) {
    const EngineType* leaper = engines.automatic() ? leaperFor(scene.grid, scene.laws) : nullptr;
    if (leaper != nullptr && (scene.tree || generationsAhead >= kSurelyLongRun)) return *leaper;
    return engines.typeFor(scene.grid, scene.laws);
}

constexpr const char* kWhereItRuns = "HashLife runs it, on the plane in Monochrome, Density or States";

void requireRoomOn(const EngineType& type, const Quadtree& tree, std::string_view remark = kWhereItRuns) {
    try {
        formats::checkExpandable(tree);
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("this world is too large for the {} engine: {}; {}", type.name, error.what(), remark));
    }
}

}  // namespace

World::World(const EngineFactory& engines, const Scene& scene, std::uint64_t generationsAhead)
    : device_(engines.device()),
      automatic_(engines.automatic()),
      engineType_(&firstEngineFor(engines, scene, generationsAhead)),
      engine_(engines.make(*engineType_, scene.grid, scene.laws, scene.soup ? 0 : scene.generation)),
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
    } else if (scene.tree) {
        if (!engineType_->keepsTree) requireRoomOn(*engineType_, *scene.tree);
        engine_->loadTree(*scene.tree);
    } else {
        engine_->load(scene.cells);
    }
}

World::World(const World& original, const EngineType& type, std::unique_ptr<Engine> engine)
    : device_(original.device_),
      automatic_(original.automatic_),
      engineType_(&type),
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

World World::withoutMarks() const {
    return {*this, *engineType_, engine_->withoutMarks()};
}

World World::cleared(const EngineFactory& engines) const {
    World empty(engines, {.grid = grid(), .laws = laws()});
    if (origin_) empty.origin_ = Soup{origin_->size};
    return empty;
}

Population World::copyCellsTo(Engine& target, const EngineType& type, Point shift) const {
    const StateMap states = statesAfterChange(meaningOf(laws().rule), target.laws().rule);
    const Quadtree* tree = engine_->tree();
    // A finite grid takes only a part of a tree, which may be had however large the whole is.
    const bool cropped = tree != nullptr && target.grid().finite() && shift == Point{};
    if (tree != nullptr && type.keepsTree && !formats::expandable(*tree))
        throw InputError("this world is too large for its cells to be moved; move the camera instead");
    if (tree != nullptr && !type.keepsTree && !cropped) {
        const auto objection = engineType_->objection(target.grid(), target.laws());
        requireRoomOn(type, *tree, objection ? fmt::format("{} {}", engineType_->title, *objection) : kWhereItRuns);
        // Or the cells would be expanded, for seconds, only to find that out.
        const std::int64_t side = type.largestSquare(device_, target.laws());
        if (engine_->cellsHeld() > static_cast<std::uint64_t>(side * side)) {
            throw MachineError(
                fmt::format("out of memory: the {} engine has no room for this world in {}; it stays on {}", type.name,
                            infoOf(target.laws().colour.mode).title, engineType_->title));
        }
    }
    CellMap cells = engine_->read(cropped ? target.grid().rect() : kWholePlane, storedDetail(laws()));
    cells.mapStates(states);
    const Population population = cropped ? tree->withStates(states).population() : cells.population();
    cells = place(std::move(cells), std::nullopt, target.grid(), shift).cells;
    target.load(cells);
    return population - cells.population();
}

World World::regridded(const EngineFactory& engines, const Regridding& to, Population& dropped) const {
    const Laws next{to.rule, laws().colour, laws().seed};
    const bool stays = engines.automatic() && engineType_->runs(to.grid, next);
    const EngineType& type = stays ? *engineType_ : engines.typeFor(to.grid, next);
    World result(*this, type, engines.make(type, to.grid, next, generation()));
    dropped = copyCellsTo(*result.engine_, type, to.shift);
    result.recipe_.reset();
    return result;
}

void World::moveTo(const EngineType& type) {
    moveTo(type, laws());
}

void World::moveTo(const EngineType& type, const Laws& laws) {
    std::unique_ptr<Engine> engine = type.make(device_, grid(), laws, generation());
    copyCellsTo(*engine, type, {});
    engine_->rest();
    engine_ = std::move(engine);
    engineType_ = &type;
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
        engine_->paint(narrowed(engine_->census().bounds));
    }
}

void World::changeLaws(const Laws& laws, bool repaints) {
    if (laws == this->laws()) return;
    // A soup's recipe holds if the new laws, had they applied from the start, would have led to this same state.
    const bool sameColours = !laws.colour.storesColour() || laws.colour == this->laws().colour;
    // Hexagons have symmetries of their own, so a shape is sown differently on them.
    const bool sownAlike =
        infoOf(shape()).symmetry == Symmetry::None || laws.rule.hexagonal() == this->laws().rule.hexagonal();
    const bool sameStates = sownStates(laws.rule) == sownStates(this->laws().rule);
    const bool sameCells = (generation() == 0 && sownAlike && sameStates) || laws.rule == this->laws().rule;
    if (engineType_->runs(grid(), laws)) {
        engine_->setLaws(laws);
    } else {
        moveTo(usualEngineType(), laws);
    }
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

Scene World::outline() const {
    return {.name = name_, .grid = grid(), .laws = laws(), .generation = generation(), .notes = notes_};
}

Scene World::scene(Detail detail) const {
    if (const Quadtree* tree = engine_->tree()) requireRoomOn(referenceEngineType(), *tree);
    Scene scene = outline();
    scene.cells = engine_->read(kWholePlane, detail);
    return scene;
}

Scene World::storedScene() const {
    if (!engine_->holdsLargeTree()) return scene(storedDetail(laws()));
    Scene scene = outline();
    scene.tree = *engine_->tree();
    return scene;
}

Scene World::briefScene() const {
    if (!recipe_ || !canReplay(*recipe_, generation())) return storedScene();
    Scene scene = outline();
    scene.soup = recipe_;
    return scene;
}

render::Subject World::subject() const {
    return {
        grid(), stamp(),
        [engine = engine_.get()](const SampleGrid& samples, SampleTarget& target) { engine->sample(samples, target); },
        engine_->tree() != nullptr};
}

}  // namespace chromalife
