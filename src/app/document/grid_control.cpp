#include "app/document/grid_control.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "world/making/compose.hpp"

namespace chromalife::app {
namespace {

constexpr double kSmallestSeenPixels = 16;
constexpr int kShortestGuessedSide = 1024;
constexpr int kLongestGuessedSide = 4096;

/// A centred grid that covers `area`, as far as is reasonable.
Size sizeCovering(const Rect& area) {
    const auto side = [](int first, int end) {
        return 2 * std::min(std::max({-first, end, kShortestGuessedSide / 2}), kLongestGuessedSide / 2);
    };
    return {side(area.left, area.right()), side(area.top, area.bottom())};
}

}  // namespace

void GridControl::apply(const command::SetRule& command) {
    const GivenRule given = GivenRule::read(command.text);
    const RuleText text = given.parts();
    const Rule rule = given.find({command.known.value_or(world().laws().rule)});
    const Grid grid = text.grid ? parseGridSuffix(*text.grid) : world().grid();
    checkRuleOnGrid(rule, grid);
    // Under a table any state may be what the user drew, where dying cells and marks are only traces.
    const bool mayLoseWork = rule.states < world().laws().rule.states && meaningOf(rule) == StateMeaning::Table;
    const Population before = mayLoseWork ? world().engine().census().population : 0;
    const std::optional<double> filling = viewport_.fillingCellSize();
    const bool reshapes = grid == world().grid() && rule.hexagonal() != world().laws().rule.hexagonal();
    if (filling && reshapes && !world().usersOwn()) {
        // It takes another number of hexagons than of squares to fill the window.
        document_.regrid({grid.resized(viewport_.sizeFilling(*filling, rule)), rule});
        viewport_.showFilling(*filling);
    } else if (grid != world().grid()) {
        // Both at once, since the old rule may not run on the new grid, nor the new rule on the old.
        moveTo(grid, rule);
    } else if (rule != world().laws().rule) {
        document_.change({[rule](World& world) { world.setRule(rule); }}, Document::Undoable::Yes);
        if (reshapes) viewport_.stopFilling();
    }
    if (given.known) {
        notices_.post({Notice::Kind::AllClear});
        notices_.tell(Notice::Kind::Info, fmt::format("read the rule {}", toString(rule)));
    }
    if (const Population after = mayLoseWork ? world().engine().census().population : 0; after < before) {
        notices_.warn({fmt::format("{} of the cells were in states that {} lacks, and are gone; undo brings them back",
                                   withCommas(before - after), toString(rule))});
    }
    document_.touched.emit();
}

void GridControl::apply(const command::SetGrid& command) {
    Size size = command.grid.size;
    if (command.grid.edges != Edges::Infinite) {
        if (size == Size{}) {
            const Rect wanted =
                viewport_.picture().camera.visibleCells().united(narrowed(world().engine().census().bounds));
            size = world().grid().finite() ? world().grid().size : sizeCovering(wanted);
        }
        const bool tube = command.grid.tube() && !command.grid.twisted();
        checkGridSize({tube && size.width == 0 ? 1 : size.width, tube && size.height == 0 ? 1 : size.height});
    }
    const Grid grid = command.grid.resized(size);
    if (grid == world().grid()) return;
    moveTo(grid, world().laws().rule);
    document_.touched.emit();
}

void GridControl::moveTo(const Grid& grid, Rule rule) {
    const Grid before = world().grid();
    document_.regrid({grid, std::move(rule)});
    if (!before.finite() && grid.finite()) {
        notices_.tell(Notice::Kind::Info,
                      fmt::format("the plane is now a grid of {}x{} cells", grid.size.width, grid.size.height));
    }
    if (grid.size != before.size) viewport_.stopFilling();
    // From where the plane has taken the camera, a grid may be out of sight or a speck.
    const render::Camera& camera = viewport_.picture().camera;
    const bool lost = camera.visibleCells().intersected(grid.rect()).empty() ||
                      camera.cellSize * std::max(grid.size.width, grid.size.height) < kSmallestSeenPixels;
    if (!before.finite() && grid.finite() && lost) viewport_.apply(command::Fit{});
}

void GridControl::apply(command::ToggleWrap /*command*/) {
    apply(command::SetGrid{{world().grid().edges == Edges::Wrap ? Edges::Dead : Edges::Wrap, {}}});
}

void GridControl::apply(const command::ShiftCells& command) {
    if (command.by != Point{}) document_.regrid({world().grid(), world().laws().rule, command.by});
}

}  // namespace chromalife::app
