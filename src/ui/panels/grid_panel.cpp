#include "ui/panels/grid_panel.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "ui/panels/controls.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// The number that was typed, or nothing, with a notice.
std::optional<int> wholeNumber(Host& host, const std::string& text, std::string_view name, Range range) {
    const std::optional<int> number = parseInteger<int>(trimmed(text));
    if (number && range.contains(*number)) return number;
    host.tell(app::Notice::Kind::Error, fmt::format("the {} must be a whole number from {} to {}, not {}", name,
                                                    range.least, withCommas(range.most), inQuotes(text)));
    return std::nullopt;
}

/// The rows of choices below are between them in the order of Edges, and then comes the tube.
constexpr int kFirstRareKind = 3;
constexpr int kTubeKind = 6;

int kindOfGrid(const Grid& grid) {
    return grid.tube() && grid.edges == Edges::Wrap ? kTubeKind : static_cast<int>(grid.edges);
}

void drawKindRow(Host& host, const Grid& grid, std::span<const Choice> choices, int first) {
    constexpr int kUsualGirth = 128;
    const int present = kindOfGrid(grid);
    const int chosen = first + segments(choices, present - first).value_or(present - first);
    if (chosen == present) return;
    const Grid tube{Edges::Wrap, {0, grid.size.height > 0 ? grid.size.height : kUsualGirth}};
    host.send(command::SetGrid{chosen == kTubeKind ? tube : Grid{static_cast<Edges>(chosen)}});
}

void drawUsualKinds(Host& host, const Grid& grid) {
    const std::string_view key = actionTip("toggle-wrap").key;
    const auto choices = std::to_array<Choice>({{"Wrap", {"A torus: each edge joins the opposite one", key}},
                                                {"Dead edges", {"Nothing lives beyond the edges", key}},
                                                {"Infinite", {"A plane without edges"}}});
    drawKindRow(host, grid, choices, 0);
}

void drawRareKinds(Host& host, const Grid& grid) {
    constexpr auto kChoices =
        std::to_array<Choice>({{"Klein", {"A Klein bottle: one pair of edges is joined with a twist"}},
                               {"Cross", {"A cross-surface: both pairs of edges are joined with a twist"}},
                               {"Sphere", {"A square whose top joins its left side, and its bottom its right"}},
                               {"Tube", {"Endless to the left and right, with the top joined to the bottom"}}});
    drawKindRow(host, grid, kChoices, kFirstRareKind);
}

void drawTwist(Host& host, const Grid& grid) {
    bool mirrorsX = grid.mirrorsX;
    bool shifted = grid.shift != Point{};
    bool changed =
        toggle("Twist at top", mirrorsX, {"The twist is at the top and bottom, not the sides"}, shareOfLine(2));
    ImGui::SameLine();
    const Enabled enabled((mirrorsX ? grid.size.width : grid.size.height) % 2 == 0);
    changed |= toggle("Shifted", shifted, {"The twisted edges meet a cell apart; their length must be even"});
    const int shift = shifted ? 1 : 0;
    if (changed)
        host.send(command::SetGrid{{grid.edges, grid.size, mirrorsX ? Point{shift, 0} : Point{0, shift}, mirrorsX}});
}

}  // namespace

void GridPanel::drawSize(Host& host, const Grid& grid) {
    const bool sized = grid.edges != Edges::Infinite;
    const Enabled enabled(sized);
    const auto drawSide = [&](Field& field, const char* name, int Size::*side, float width) {
        const bool mayBeEndless = !grid.twisted() && (grid.finite() || grid.size.*side == 0);
        const std::string tip = sized ? fmt::format("The number of {}{}; the cells that fit are kept", name,
                                                    mayBeEndless ? ", or 0 for no end" : "")
                                      : "An infinite plane has no size";
        const auto text = field.draw(name, sized ? std::to_string(grid.size.*side) : "", {tip}, width);
        drawUnit(name);
        const auto length = text ? wholeNumber(host, *text, name, {mayBeEndless ? 0 : 1, kMaxGridSide}) : std::nullopt;
        if (!length) return;
        Grid resized = grid;
        resized.size.*side = *length;
        if (grid.edges == Edges::Sphere) resized.size = {*length, *length};
        host.send(command::SetGrid{resized});
    };
    drawSide(columns_, "columns", &Size::width, shareOfLine(2));
    ImGui::SameLine();
    drawSide(rows_, "rows", &Size::height, 0);
}

void GridPanel::drawShift(Host& host, const Grid& grid) {
    const auto drawAxis = [&](Field& field, const char* name, int Point::*axis, const Tip& tip, float width) {
        const auto text = field.draw(name, std::to_string(grid.shift.*axis), tip, width);
        drawUnit(name);
        const auto shift = text ? wholeNumber(host, *text, name, {-kMaxGridSide, kMaxGridSide}) : std::nullopt;
        if (!shift) return;
        Grid shifted{grid.edges, grid.size};  // Only one pair of edges can be shifted.
        shifted.shift.*axis = *shift;
        host.send(command::SetGrid{shifted});
    };
    drawAxis(shiftAcross_, "shift right", &Point::x, {"Whatever leaves at the bottom comes back this far to the right"},
             shareOfLine(2));
    ImGui::SameLine();
    drawAxis(shiftDown_, "shift down", &Point::y, {"Whatever leaves on the right comes back this far down"}, 0);
}

void GridPanel::draw(Host& host) {
    section("Grid");
    const Grid grid = host.session().world().grid();
    drawUsualKinds(host, grid);
    drawSize(host, grid);
    bool fills = host.session().viewport().fillingCellSize().has_value();
    if (toggle("Fill the window", fills, {"Resize the grid with the window and the cell size"})) {
        host.send(command::SetFillsWindow{fills});
    }

    // The fold opens by itself when a world comes that has something in it to see.
    const bool rare = kindOfGrid(grid) >= kFirstRareKind || grid.shift != Point{};
    if (!std::exchange(wasRare_, rare) && rare) unfolded_ = true;
    if (!fold("More edges", unfolded_, {"Twisted and shifted edges, spheres and tubes"})) return;
    drawRareKinds(host, grid);
    if (grid.edges == Edges::Wrap && grid.finite()) drawShift(host, grid);
    if (grid.edges == Edges::KleinBottle) drawTwist(host, grid);
}

}  // namespace chromalife::ui
