#include "formats/scenes/scene_cells.hpp"

#include <algorithm>
#include <vector>

#include "formats/cell_collector.hpp"
#include "formats/scanning.hpp"
#include "formats/scenes/packing.hpp"

namespace chromalife::formats {
namespace {

static_assert(CellMap::kTileSide == 64, "stored scenes have tiles of this size, whatever CellMap has");
constexpr std::size_t kColourBytes = 4;
constexpr Rect kTilesOfPlane = latticeCover(kWholePlane, CellMap::kTileSize);

std::vector<Point> positionsInOrder(const CellMap& cells) {
    std::vector<Point> positions;
    positions.reserve(cells.tiles().size());
    for (const auto& [position, tile] : cells.tiles()) positions.push_back(position);
    std::sort(positions.begin(), positions.end());
    return positions;
}

std::uint64_t take(std::string_view& bytes, unsigned length) {
    if (bytes.size() < length) refuseCells("they stop in the middle of a tile");
    return takeNumber(bytes, length);
}

/// Calls visit(position, rows, population) for each tile.
template <typename Visit>
void forEachTile(std::string_view bytes, Visit visit) {
    std::optional<Point> last;
    while (!bytes.empty()) {
        const Point position{static_cast<std::int32_t>(take(bytes, 4)), static_cast<std::int32_t>(take(bytes, 4))};
        if (!kTilesOfPlane.contains(position)) refuseBeyondPlane();
        if (last && !(*last < position)) refuseCells("their tiles are out of order");
        last = position;
        CellMap::Rows rows{};
        std::size_t population = 0;
        forEachBit(take(bytes, 8), [&](int y) { population += std::popcount(rows[y] = take(bytes, 8)); });
        visit(position, rows, population);
    }
}

/// Visits the cells of a tile in reading order.
template <typename Visit>
void forEachCellIn(Point position, const CellMap::Rows& rows, Visit visit) {
    for (int y = 0; y < CellMap::kTileSide; ++y) {
        forEachBit(rows[y], [&](int x) { visit(position * CellMap::kTileSide + Point{x, y}); });
    }
}

}  // namespace

std::string packCells(const CellMap& cells) {
    std::string bytes;
    for (const Point position : positionsInOrder(cells)) {
        const CellMap::Rows& rows = cells.tiles().at(position).rows;
        std::uint64_t filled = 0;
        for (std::size_t y = 0; y < rows.size(); ++y) filled |= std::uint64_t{rows[y] != 0} << y;
        appendNumber(bytes, static_cast<std::uint32_t>(position.x), 4);
        appendNumber(bytes, static_cast<std::uint32_t>(position.y), 4);
        appendNumber(bytes, filled, 8);
        forEachBit(filled, [&](int y) { appendNumber(bytes, rows[y], 8); });
        checkPackedSize(bytes.size());
    }
    return packed(bytes);
}

std::string packColours(const CellMap& cells) {
    const std::uint64_t population = cells.population();
    checkPackedSize(population * kColourBytes);
    // One plane for each byte of a colour, because like bytes compress well together.
    std::string bytes(population * kColourBytes, '\0');
    std::size_t cell = 0;
    for (const Point position : positionsInOrder(cells)) {
        for (const Colour colour : cells.tiles().at(position).colours) {
            for (std::size_t i = 0; i < kColourBytes; ++i)
                bytes[i * population + cell] = static_cast<char>(colour.packed() >> 8 * i);
            ++cell;
        }
    }
    return packed(bytes);
}

std::string packStates(const CellMap& cells) {
    std::string bytes;
    for (const Point position : positionsInOrder(cells)) {
        forEachCellIn(position, cells.tiles().at(position).rows,
                      [&](Point cell) { bytes += static_cast<char>(cells.stateAt(cell)); });
    }
    return packed(bytes);
}

CellMap unpackCells(std::string_view cells, std::optional<std::string_view> colours,
                    std::optional<std::string_view> states) {
    const std::string tiles = unpacked(cells);
    std::uint64_t tileCount = 0;
    std::uint64_t population = 0;
    forEachTile(tiles, [&](Point /*position*/, const CellMap::Rows& /*rows*/, std::size_t count) {
        checkTiles(++tileCount);
        checkPopulation(population += count);
    });
    if (colours) checkPackedSize(population * kColourBytes);
    const std::string planes = colours ? unpacked(*colours) : "";
    if (colours && planes.size() != population * kColourBytes) refuseCells("there is not one colour for each");
    if (states) checkSizeWithStates(population, tileCount);
    const std::string stateBytes = states ? unpacked(*states) : "";
    if (states && (stateBytes.size() != population || stateBytes.find('\0') != kNone)) {
        refuseCells("there is not one state from 1 to 255 for each");
    }

    CellMap map;
    std::size_t cell = 0;
    std::size_t statesRead = 0;
    forEachTile(tiles, [&](Point position, const CellMap::Rows& rows, std::size_t count) {
        std::vector<Colour> tileColours(colours ? count : 0);
        for (Colour& colour : tileColours) {
            std::uint32_t word = 0;
            for (std::size_t i = 0; i < kColourBytes; ++i) word |= byteAt(planes, i * population + cell) << 8 * i;
            colour = Colour::unpack(word);
            ++cell;
        }
        map.setTile(position, rows, std::move(tileColours));
        if (!states) return;
        forEachCellIn(position, rows,
                      [&](Point at) { map.setState(at, static_cast<std::uint8_t>(byteAt(stateBytes, statesRead++))); });
    });
    return map;
}

}  // namespace chromalife::formats
