#include "world/editing.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

/// In cells of length times cells of width. Zoomed far out, a small move of the pointer spans a vast line.
constexpr std::int64_t kLargestSegment = 200'000;

/// How many cells at each end of a row of its square a disc leaves out.
int discInset(int size, int row) {
    const double radius = size / 2.0;
    const double across = row + 0.5 - radius;
    return static_cast<int>(std::ceil(radius - std::sqrt(radius * radius - across * across) - 0.5));
}

/// One of odd width has its middle in cell (0, 0), and one of even width at that cell's top corner.
std::vector<Rect> hexagonalDisc(int size) {
    // In thirds of a step. Hexagons x across and y down from each other are the root of x*x - x*y + y*y apart.
    const Point middle = size % 2 == 0 ? Point{-1, -2} : Point{};
    std::vector<Rect> rows;
    for (int y = -size; y <= size; ++y) {
        Rect row;
        for (int x = -size; x <= size; ++x) {
            const Point away = Point{x, y} * 3 - middle;
            if (4 * (away.x * away.x - away.x * away.y + away.y * away.y) <= 9 * size * size)
                row = row.united({x, y, 1, 1});
        }
        if (!row.empty()) rows.push_back(row);
    }
    return rows;
}

void checkEditable(std::int64_t cells) {
    if (cells <= kLargestEditedArea) return;
    throw InputError(fmt::format("the selection is too large; at most {} cells can be edited at once",
                                 withCommas(kLargestEditedArea)));
}

}  // namespace

std::vector<Rect> brushRows(int size, bool hexagonal) {
    if (hexagonal) return hexagonalDisc(size);
    const Point corner = brushSquare({}, size).corner();
    std::vector<Rect> rows;
    for (int row = 0; row < size; ++row) {
        const int inset = discInset(size, row);
        rows.push_back({corner.x + inset, corner.y + row, size - 2 * inset, 1});
    }
    return rows;
}

CellMap strokeCells(Point from, Point to, int size, bool hexagonal) {
    const glm::dvec2 span(static_cast<double>(to.x) - from.x, static_cast<double>(to.y) - from.y);
    const auto steps = static_cast<std::int64_t>(std::max(std::abs(span.x), std::abs(span.y)));
    if (steps * size > kLargestSegment) throw InputError("that stroke spans too many cells; zoom in to draw");
    const std::vector<Rect> rows = brushRows(size, hexagonal);
    CellMap cells;
    const auto dab = [&](Point offset) {
        for (const Rect& row : rows) cells.addRun(from + offset + row.corner(), row.width);
    };
    Point last;
    for (std::int64_t step = 0; step <= steps; ++step) {
        const glm::dvec2 along =
            span * (static_cast<double>(step) / static_cast<double>(std::max<std::int64_t>(steps, 1)));
        const Point offset{static_cast<int>(std::lround(along.x)), static_cast<int>(std::lround(along.y))};
        // Hexagons do not touch along this diagonal.
        if (hexagonal && (offset.x - last.x) * (offset.y - last.y) < 0) dab({offset.x, last.y});
        dab(offset);
        last = offset;
    }
    return cells;
}

CellMap cellsIn(const World& world, const Rect& area, Detail detail) {
    const Rect within = area.intersected(world.grid().rect());
    if (within.empty()) return {};
    checkEditable(std::min(within.size().area(), static_cast<std::int64_t>(world.engine().cellsHeld())));
    return world.engine().read(within, detail);
}

CellMap cellsAround(const World& world, const CellMap& cells) {
    constexpr int kReach = 10;
    const CellMap present = cellsIn(world, cells.bounds().grown(kReach), Detail::Cells);
    CellMap near;
    for (int down = -kReach; down <= kReach && !present.empty(); ++down) {
        const int across = kReach - discInset(2 * kReach + 1, down + kReach);
        cells.forEachRun([&](Point first, int length) {
            near.addRun(first + Point{-across, down}, length + 2 * across);
        });
    }
    return present.filtered([&](Point at, Cell /*cell*/) { return near.contains(at) && !cells.contains(at); });
}

CellMap randomCells(const Rect& area, double density, HashKey key, std::optional<Colour> colour, const Rule& rule) {
    checkEditable(area.size().area());
    // A thin strip takes a whole tile for every few cells.
    checkEditable(latticeCover(area, CellMap::kTileSize).size().area() * CellMap::kTileSize.area() / 2);
    const std::uint32_t threshold = chanceThreshold(density);
    const StateMap states = sownStates(rule);
    CellMap cells;
    for (int y = area.top; y < area.bottom(); ++y) {
        for (int x = area.left; x < area.right(); ++x) {
            const std::uint32_t hash = cellHash(key, {x, y});
            if (!happens(hash, threshold)) continue;
            cells.add({x, y}, colour.value_or(vividColour(draw(hash, Purpose::Colour))));
            if (const std::uint8_t state = states[draw(hash, Purpose::State) >> 24U]; state > 1)
                cells.setState({x, y}, state);
        }
    }
    return cells;
}

std::size_t bytesOf(const CellMap& cells) {
    std::size_t bytes = 0;
    for (const auto& [position, tile] : cells.tiles())
        bytes += sizeof tile + tile.colours.size() * sizeof(Colour) + tile.states.size();
    return bytes;
}

}  // namespace chromalife
