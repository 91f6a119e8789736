#include "ui/canvas/marks.hpp"
#include "core/state_colours.hpp"

#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "ui/canvas/shown_colour.hpp"
#include "ui/tools/pointer.hpp"
#include "ui/widgets/theme.hpp"

namespace chromalife::ui {
namespace {

/// In pixels: a smaller outline would only hide the cell.
constexpr double kSmallestOutline = 5;
constexpr ImU32 kShadow = rgb(0x000000, 150);
constexpr ImU32 kGhostCell = rgb(0xe7e9ef, 220);

/// Clockwise from the top left, and convex. On a tilted picture it may have lost a corner that lies behind the camera.
using Corners = std::vector<ImVec2>;

ImVec2 pixelOf(const render::Camera& camera, glm::dvec2 point) {
    const glm::dvec2 pixel = camera.pixelOf(point);
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

/// Cut to a little more than what is in view, since floats cannot place an edge that is millions of pixels long.
std::optional<Corners> cornersOf(const render::Camera& camera, const Rect& view, const Rect& area) {
    const Rect shown = area.intersected(view);
    if (shown.empty()) return std::nullopt;
    Corners corners;
    for (const glm::dvec2 pixel : camera.project({{shown.left, shown.top},
                                                  {shown.right(), shown.top},
                                                  {shown.right(), shown.bottom()},
                                                  {shown.left, shown.bottom()}})) {
        corners.emplace_back(static_cast<float>(pixel.x), static_cast<float>(pixel.y));
    }
    return corners.size() >= 3 ? std::optional(corners) : std::nullopt;
}

/// From a hexagon's middle to each corner, clockwise from the top, in thirds of a step across the plane.
constexpr std::array<Point, 6> kThirds{{{-1, -2}, {1, -1}, {2, 1}, {1, 2}, {-1, 1}, {-2, -1}}};

/// `scale` is 1 for the whole cell.
std::array<ImVec2, 6> hexagonOf(const render::Camera& camera, Point cell, double scale) {
    std::array<ImVec2, 6> corners;
    std::ranges::transform(kThirds, corners.begin(), [&](Point thirds) {
        return pixelOf(camera, glm::dvec2(cell.x, cell.y) + 0.5 + glm::dvec2(thirds.x, thirds.y) * (scale / 3));
    });
    return corners;
}

/// Along the outer sides of the hexagons that a brush covers.
std::vector<ImVec2> hexagonalBrushOf(const render::Camera& camera, Point cell, int size) {
    CellMap covered;
    for (const Rect& row : brushRows(size, true)) covered.addRun(row.corner(), row.width);
    std::map<Point, Point> nextCorner;
    covered.forEachCell([&](Point at, Colour /*none*/) {
        for (std::size_t side = 0; side < kThirds.size(); ++side) {
            const Point from = kThirds[side];
            const Point to = kThirds[(side + 1) % kThirds.size()];
            // The middle of a side is half the way to the neighbour beyond it.
            const Point beyond{(from.x + to.x) / 3, (from.y + to.y) / 3};
            if (!covered.contains(at + beyond)) nextCorner[at * 3 + from] = at * 3 + to;
        }
    });
    std::vector<ImVec2> corners;
    for (Point at = nextCorner.begin()->first; corners.size() < nextCorner.size(); at = nextCorner.at(at))
        corners.push_back(pixelOf(camera, glm::dvec2(cell.x, cell.y) + 0.5 + glm::dvec2(at.x, at.y) / 3.0));
    return corners;
}

Rect viewOf(const render::Camera& camera) {
    return camera.visibleCells().grown(1 + static_cast<int>(4 / camera.cellSize));
}

/// Without ImGui's soft edges, which would blur a cell of a few pixels.
void fill(const Corners& corners, ImU32 colour) {
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    const ImDrawListFlags flags = std::exchange(draw.Flags, draw.Flags & ~ImDrawListFlags_AntiAliasedFill);
    draw.AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()), colour);
    draw.Flags = flags;
}

/// Light on dark, to show against any world.
void outline(std::span<const ImVec2> points, ImU32 colour) {
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    for (const auto& [ink, width] : {std::pair(kShadow, px(1) + 2), std::pair(colour, px(1))}) {
        for (const ImVec2 point : points) draw.PathLineTo(point + ImVec2(0.5F, 0.5F));
        compat::strokePath(draw, themed(ink), width, true);
    }
}

/// In the copies around the camera too, if the world repeats.
void drawArea(const render::Camera& camera, const Rect& area, Size period, ImU32 wash, ImU32 line) {
    forEachCellOf(Rect::centred({period.width > 0 ? 5 : 1, period.height > 0 ? 5 : 1}), [&](Point copy) {
        const std::optional<Corners> corners =
            cornersOf(camera, viewOf(camera), area.moved({copy.x * period.width, copy.y * period.height}));
        if (!corners) return;
        fill(*corners, wash);
        outline(*corners, line);
    });
}

void drawGhostSquare(const render::Camera& camera, const Rect& view, const Rect& square, ImU32 ink) {
    if (square.intersected(view).empty()) return;
    // Far out, a square still gets a pixel; close up, it leaves a gap.
    const double side = camera.cellSize * square.width;
    const float more = side < 1 ? 1 : side >= 6 && camera.flat() ? -1 : 0;
    if (camera.flat() && !camera.hexagonal) {
        const Rect shown = square.intersected(view);
        ImGui::GetBackgroundDrawList()->AddRectFilled(
            pixelOf(camera, {shown.left, shown.top}),
            pixelOf(camera, {shown.right(), shown.bottom()}) + ImVec2(more, more), ink);
    } else if (camera.hexagonal && square.size() == Size{1, 1} && camera.cellSize >= kSmallestOutline) {
        if (!cornersOf(camera, view, square)) return;
        const auto hexagon = hexagonOf(camera, square.corner(), 0.9);
        ImGui::GetBackgroundDrawList()->AddConvexPolyFilled(hexagon.data(), std::ssize(hexagon), ink);
    } else if (std::optional<Corners> corners = cornersOf(camera, view, square); corners && corners->size() == 4) {
        (*corners)[1].x += more;
        (*corners)[2] += ImVec2(more, more);
        (*corners)[3].y += more;
        fill(*corners, ink);
    }
}

/// Words, pictures and the states of a table are in the colours that they will have.
void drawGhost(const Host& host, const render::Camera& camera, Point at) {
    const Ghost& ghost = *host.tools().ghost;
    const Rect view = viewOf(camera);
    const std::optional<Corners> box = cornersOf(camera, view, ghost.bounds().moved(at).grown(1));
    if (!box) return;
    fill(*box, rgb(0x0d0e12, ghost.source().drawn() ? 225 : 170));
    const std::optional<Colour> paint = host.tools().paintForGhost();
    const bool coloured = ghost.source().drawn() && (paint || ghost.cells().coloured());
    const Laws& laws = host.session().world().laws();
    const std::vector<Colour> ofStates = laws.rule.table() != nullptr ? stateColours(laws) : std::vector<Colour>();
    const auto colourOf = [&](std::size_t index) -> std::optional<Colour> {
        const std::size_t state = ofStates.empty() ? 0 : ghost.cells().stateAt(ghost.squares()[index].corner());
        if (state > 0 && state < ofStates.size()) return ofStates[state];
        return coloured ? std::optional(paint ? *paint : ghost.squareColours()[index]) : std::nullopt;
    };
    const render::PaletteTable& table = tableOf(host.session().picture().palette);
    for (std::size_t index = 0; index < ghost.squares().size(); ++index) {
        const std::optional<Colour> colour = colourOf(index);
        const ImU32 ink = colour ? shownColour(table, *colour) : kGhostCell;
        drawGhostSquare(camera, view, ghost.squares()[index].moved(at), ink);
    }
    outline(*box, colours::kAccent);
}

void drawBrush(const render::Camera& camera, Point cell, int size) {
    constexpr int kLargestSquare = 3;
    if (camera.cellSize * size < kSmallestOutline) return;
    if (camera.hexagonal) {
        outline(hexagonalBrushOf(camera, cell, size), colours::kText);
        return;
    }
    const Rect square = brushSquare(cell, size);
    if (size <= kLargestSquare) {
        if (const auto corners = cornersOf(camera, viewOf(camera), square)) outline(*corners, colours::kText);
        return;
    }
    std::array<ImVec2, 40> ring;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / ring.size();
        const glm::dvec2 within = glm::dvec2(1 + std::cos(angle), 1 + std::sin(angle)) * (size / 2.0);
        ring[index] = pixelOf(camera, glm::dvec2(square.left, square.top) + within);
    }
    outline(ring, colours::kText);
}

/// It may be in a copy of the world.
std::optional<Point> cellUnderPointer(const Host& host) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantCaptureMouse || !ImRect({0, 0}, io.DisplaySize).Contains(io.MousePos)) return std::nullopt;
    return cellUnder({io.MousePos.x, io.MousePos.y}, host.session().picture().camera);
}

}  // namespace

std::optional<Point> hoveredCell(const Host& host) {
    const std::optional<Point> cell = cellUnderPointer(host);
    const Grid& grid = host.session().world().grid();
    return cell ? std::optional(render::folded(*cell, grid, host.session().picture().camera.periodOf(grid))) : cell;
}

std::optional<Point> placeOfGhost(const Host& host, const ImRect& area) {
    const std::optional<Ghost>& ghost = host.tools().ghost;
    if (!ghost) return std::nullopt;
    const Point middle = host.session().viewport().shownCamera().cellAt({area.GetCenter().x, area.GetCenter().y});
    return ghost->parked().value_or(cellUnderPointer(host).value_or(middle));
}

void drawMarks(const Host& host, std::optional<Point> ghostAt, bool showsBrush) {
    const render::Camera camera = host.session().viewport().shownCamera();
    const Grid& grid = host.session().world().grid();
    const Tools& tools = host.tools();
    const std::optional<Point> cell = cellUnderPointer(host);
    const Size period = camera.periodOf(grid);
    // A selection stops at the world's edge, which its copies hide.
    if (showsBrush && tools.tool == Tool::Select && period != Size{})
        drawArea(camera, grid.rect(), period, 0, colours::kMuted);
    if (tools.selection)
        drawArea(camera, *tools.selection, period, rgb(0x93abff, camera.depth > 0 ? 90 : 44), colours::kAccentBright);
    if (ghostAt) {
        drawGhost(host, camera, *ghostAt);
    } else if (cell && tools.grips(render::folded(*cell, grid, period))) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    } else if (showsBrush && cell && tools.tool != Tool::Orbit && tools.tool != Tool::Text &&
               grid.rect().contains(render::folded(*cell, grid, period))) {
        drawBrush(camera, *cell, tools.tool == Tool::Select ? 1 : tools.brush.size);
    }
}

}  // namespace chromalife::ui
