// The commands that change the world: its cells, grid, rule and colours.
#include <fmt/core.h>

#include <cmath>

#include "app/session.hpp"
#include "core/error.hpp"
#include "core/rules/named_rules.hpp"
#include "core/text.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

constexpr int kShortestGuessedSide = 1024;
constexpr int kLongestGuessedSide = 4096;

/// A centred grid that covers `area`, as far as is reasonable.
Size sizeCovering(const Rect& area) {
    const auto side = [](int first, int end) {
        return 2 * std::min(std::max({-first, end, kShortestGuessedSide / 2}), kLongestGuessedSide / 2);
    };
    return {side(area.left, area.right()), side(area.top, area.bottom())};
}

bool runsOn(const Rule& rule, const Grid& grid) {
    try {
        checkRuleOnGrid(rule, grid);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

template <typename Value>
void setPin(std::optional<Value>& pin, bool pinned, const Value& value) {
    pin = pinned ? std::optional(value) : std::nullopt;
}

}  // namespace

void Session::forgetOldWorld() {
    stroke_.reset();
    drawnWhilePaused_ = false;
    time_.stopSeeking();
    time_.forgetCosts();
    lastResizeSeconds_.reset();
    time_.cellsChanged();
    settleDetector_.stop();
    sinceLookSeconds_ = shownSeconds_ = 0;
    matchCameraToRule();
    fadesIn_ = false;
}

void Session::change(Change change) {
    const std::uint64_t revision = world().revision();
    const double start = secondsNow();
    change.apply(now_.world);
    if (world().revision() == revision) return;
    time_.stopSeeking();
    const bool hadFuture = timeline().changesAfter(world().generation());
    now_.timeline.record(world(), std::move(change), secondsNow() - start);
    if (hadFuture) tell(Notice::Kind::Info, "your changes in later generations were dropped; undo brings them back");
}

void Session::recolour(Change change) {
    std::optional<Moment> before;
    if (timeline().changesAfter(world().generation())) {
        before = Moment{world().clone(), picture_.camera, now_.fillingCellSize, timeline()};
    }
    this->change(std::move(change));
    if (before && !timeline().changesAfter(world().generation())) history_.record(std::move(*before));
}

void Session::replaceWorld(World world, bool undoable) {
    const bool continues = world.id() == this->world().id();
    if (!continues) saveDrawing();
    Moment before{std::exchange(now_.world, std::move(world)), picture_.camera, now_.fillingCellSize,
                  continues ? Timeline(now_.timeline) : std::exchange(now_.timeline, Timeline())};
    if (undoable) history_.record(std::move(before));
    forgetOldWorld();
}

void Session::remember() {
    lastResizeSeconds_.reset();
    try {
        history_.record({world().clone(), picture_.camera, now_.fillingCellSize, timeline()});
    } catch (const MachineError&) {
        tell(Notice::Kind::Warning, "the world is too large to keep a copy of, so this cannot be undone");
    }
}

void Session::regrid(const Regridding& to, bool undoable) {
    std::uint64_t dropped = 0;
    const double start = secondsNow();
    World moved = world().regridded(engines_, to, dropped);
    const double seconds = secondsNow() - start;
    if (dropped > 0) keepDrawing();
    const bool drawn = drawnWhilePaused_;
    replaceWorld(std::move(moved), undoable);
    const auto again = [&engines = engines_, to](World& world) {
        std::uint64_t ignored = 0;
        world = world.regridded(engines, to, ignored);
    };
    now_.timeline.record(world(), {again}, seconds);
    drawnWhilePaused_ = drawn;
    if (dropped > 0 && world().usersOwn()) {
        tell(Notice::Kind::Warning,
             fmt::format("{} of the cells did not fit; undo brings them back", withCommas(dropped)));
    }
}

void Session::touch() {
    touched_ = true;
    shownSeconds_ = 0;
    settleDetector_.stop();
}

void Session::apply(const command::NewWorld& command) {
    rollWorld(command.seed ? *command.seed : freshSeed(), command.rule.value_or(world().laws().rule), true);
}

void Session::rollWorld(std::uint64_t seed, const Rule& rule, bool undoable) {
    // A soup keeps a grid that the user chose for soups; after a pattern it fills the window again.
    const Size filling = sizeFilling(picture_.camera.viewport, soupCellSize_, rule);
    const bool keepsKind = world().startedAsSoup() && runsOn(rule, world().grid());
    Grid grid = keepsKind ? world().grid() : Grid{Edges::Wrap};
    const bool keepsSize = keepsKind && !fillsWindow() && grid.edges != Edges::Infinite;
    if (!keepsSize) grid = grid.resized(filling);
    const WorldOptions options{.rule = toString(rule) + gridSuffix(grid),
                               .edges = grid.edges,
                               .density = soupDensity_.value_or(suitedDensity(rule))};

    Scene scene = composeScene(std::nullopt, options, {seed, filling, rolledColour(seed, pinned_)}).scene;
    const NamedRule* named = findNamedRule(rule);
    if (named != nullptr && named->seedSide > 0 && !soupDensity_) {
        scene.soup.reset();
        forEachCellOf(Rect::centred({named->seedSide, named->seedSide}).intersected(scene.grid.rect()),
                      [&](Point cell) { scene.cells.add(cell); });
    }
    replaceWorld(World(engines_, scene), undoable);
    touched_ = false;
    following_ = false;
    retry_.reset();
    if (!keepsSize || grid.tube()) showFilling(soupCellSize_);
    announceWorld();
}

void Session::apply(const command::SetSoupDensity& command) {
    const bool given = command.density && !std::isnan(*command.density);
    soupDensity_ = given ? std::optional(std::clamp(*command.density, 0.0, 1.0)) : std::nullopt;
}

double Session::soupDensity() const {
    return soupDensity_ ? *soupDensity_ : suitedDensity(world().laws().rule);
}

void Session::apply(command::Clear /*command*/) {
    replaceWorld(world().cleared(engines_));
    // Anything drawn into a running empty world would die under the pen.
    time_.setPaused(true);
}

void Session::apply(const command::SetRule& command) {
    const RuleText text = splitRuleText(command.text);
    const Rule rule = parseRule(text.rule);
    const Grid grid = text.grid ? parseGridSuffix(*text.grid) : world().grid();
    checkRuleOnGrid(rule, grid);
    const bool reshapes =
        fillsWindow() && grid == world().grid() && rule.hexagonal() != world().laws().rule.hexagonal();
    if (reshapes && !world().usersOwn()) {
        // It takes another number of hexagons than of squares to fill the window.
        const double cellSize = *now_.fillingCellSize;
        regrid({grid.resized(sizeFilling(picture_.camera.viewport, cellSize, rule)), rule});
        showFilling(cellSize);
    } else if (grid != world().grid()) {
        // Both at once, since the old rule may not run on the new grid, nor the new rule on the old.
        moveToGrid(grid, rule);
    } else if (rule != world().laws().rule) {
        remember();
        change({[rule](World& world) { world.setRule(rule); }});
        time_.forgetCosts();
        time_.cellsChanged();  // Those in states that the rule lacks have died.
        if (reshapes) now_.fillingCellSize.reset();
    }
    touch();
}

void Session::apply(const command::SetGrid& command) {
    Size size = command.grid.size;
    if (command.grid.edges != Edges::Infinite) {
        if (size == Size{}) {
            const Rect wanted = picture_.camera.visibleCells().united(world().engine().census().bounds);
            size = world().grid().finite() ? world().grid().size : sizeCovering(wanted);
        }
        const bool tube = command.grid.tube() && !command.grid.twisted();
        checkGridSize({tube && size.width == 0 ? 1 : size.width, tube && size.height == 0 ? 1 : size.height});
    }
    const Grid grid = command.grid.resized(size);
    if (grid == world().grid()) return;
    moveToGrid(grid, world().laws().rule);
    touch();
}

void Session::moveToGrid(const Grid& grid, Rule rule) {
    const bool resized = grid.size != world().grid().size;
    const bool leavesPlane = !world().grid().finite() && grid.finite();
    regrid({grid, std::move(rule)});
    if (leavesPlane) {
        tell(Notice::Kind::Info,
             fmt::format("the plane is now a grid of {}x{} cells", grid.size.width, grid.size.height));
    }
    if (resized) now_.fillingCellSize.reset();
}

void Session::apply(command::ToggleWrap /*command*/) {
    apply(command::SetGrid{{world().grid().edges == Edges::Wrap ? Edges::Dead : Edges::Wrap, {}}});
}

void Session::apply(const command::ShiftCells& command) {
    if (command.by == Point{}) return;
    regrid({world().grid(), world().laws().rule, command.by});
    if (recovery_.holds(world().id())) noteDrawing();
}

void Session::apply(const command::SetEngine& command) {
    const EngineType& type = availableEngineType(command.name, engines_.device());
    if (!offers(type)) {
        throw InputError(fmt::format(
            "the {} cannot run a mode of your own, which this world or an earlier one has used", type.name));
    }
    engines_.choose(type.name);
}

void Session::keepToEngine() {
    if (&world().engineType() == &engines_.type()) return;
    time_.forgetCosts();
    time_.cellsChanged();
    if (!attempt([&] { now_.world = world().movedTo(engines_); })) engines_.choose(world().engineType().name);
}

void Session::travel(void (History::*direction)(Moment&)) {
    saveDrawing();
    const std::uint64_t generation = world().generation();
    const std::uint64_t identity = world().id();
    const Grid grid = world().grid();
    now_.camera = picture_.camera;
    (history_.*direction)(now_);
    touch();

    // Undoing a stroke leaves the camera alone.
    if (world().id() != identity || world().grid() != grid) {
        picture_.camera.centre = now_.camera.centre;
        picture_.camera.cellSize = now_.camera.cellSize;
    }
    matchCameraToRule();
    if (fillsWindow() &&
        sizeFilling(picture_.camera.viewport, *now_.fillingCellSize, world().laws().rule) != world().grid().size) {
        now_.fillingCellSize.reset();
        apply(command::Fit{});
    }
    forgetOldWorld();
    if (world().generation() != generation) recovery_.startAnotherFile(world().id());
    if (recovery_.holds(world().id())) noteDrawing();
}

void Session::apply(command::Undo /*command*/) {
    if (canUndo()) travel(&History::undo);
}

void Session::apply(command::Redo /*command*/) {
    if (canRedo()) travel(&History::redo);
}

bool Session::pinned(Pin pin) const {
    switch (pin) {
        case Pin::Mode: return pinned_.mode.has_value();
        case Pin::Persistence: return pinned_.persistence.has_value();
        case Pin::Mutation: return pinned_.mutation.has_value();
        case Pin::Spectrum: return pinned_.spectrum.has_value();
        case Pin::Numbers: break;
    }
    return pinned_.numbers.has_value();
}

void Session::apply(const command::SetPinned& command) {
    const ColourSettings& colour = world().laws().colour;
    switch (command.pin) {
        case Pin::Mode: setPin(pinned_.mode, command.pinned, colour.mode); break;
        case Pin::Persistence: setPin(pinned_.persistence, command.pinned, colour.persistence); break;
        case Pin::Mutation: setPin(pinned_.mutation, command.pinned, colour.mutation); break;
        case Pin::Spectrum: setPin(pinned_.spectrum, command.pinned, colour.spectrum); break;
        case Pin::Numbers: setPin(pinned_.numbers, command.pinned, colour.numbers); break;
    }
}

void Session::apply(const command::SetColour& command) {
    setColour(command.settings);
    touch();
}

void Session::setColour(const ColourSettings& after) {
    const ColourSettings before = world().laws().colour;
    const CustomMode* custom = after.mode.custom();
    recolour({[after](World& world) { world.setColour(after); },
              custom != nullptr && after.mode != before.mode ? custom->source.size() : 0});
    ranOwnMode_ = ranOwnMode_ || custom != nullptr;
    time_.forgetCosts();
    if (before.mutation > 0) lastMutation_ = before.mutation;
    // A pin holds whatever the user last chose.
    for (const auto& [pin, changed] : {std::pair(Pin::Mode, after.mode != before.mode),
                                       std::pair(Pin::Persistence, after.persistence != before.persistence),
                                       std::pair(Pin::Mutation, after.mutation != before.mutation),
                                       std::pair(Pin::Spectrum, after.spectrum != before.spectrum),
                                       std::pair(Pin::Numbers, after.numbers != before.numbers)}) {
        if (changed && pinned(pin)) apply(command::SetPinned{pin, true});
    }
}

void Session::apply(command::ToggleMutation /*command*/) {
    ColourSettings settings = world().laws().colour;
    settings.mutation = settings.mutation > 0 ? 0 : lastMutation_;
    apply(command::SetColour{settings});
}

void Session::apply(command::Repaint /*command*/) {
    recolour({&World::repaint});
    touch();
}

}  // namespace chromalife::app
