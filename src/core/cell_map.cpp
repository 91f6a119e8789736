#include "core/cell_map.hpp"

#include <algorithm>
#include <utility>

namespace chromalife {
namespace {

constexpr int kSide = CellMap::kTileSide;

constexpr std::uint64_t lowBits(int count) {
    return count >= kSide ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

constexpr Point withinTile(Point cell) {
    return {cell.x & (kSide - 1), cell.y & (kSide - 1)};
}

bool isSet(const CellMap::Rows& rows, Point local) {
    return (rows[local.y] >> local.x & 1U) != 0;
}

/// How many live cells come before `local` in reading order.
int rankOf(const CellMap::Rows& rows, Point local) {
    int rank = std::popcount(rows[local.y] & lowBits(local.x));
    for (int y = 0; y < local.y; ++y) rank += std::popcount(rows[y]);
    return rank;
}

std::size_t indexInTile(Point cell) {
    return static_cast<std::size_t>(withinTile(cell).y) * kSide + withinTile(cell).x;
}

Rect tileRect(Point position) {
    return {position.x * kSide, position.y * kSide, kSide, kSide};
}

}  // namespace

void CellMap::addRun(Point first, int length) {
    while (length > 0) {
        const Point local = withinTile(first);
        const int here = std::min(length, kSide - local.x);
        tiles_[tileOf(first)].rows[local.y] |= lowBits(here) << local.x;
        first.x += here;
        length -= here;
    }
}

void CellMap::addBits(Point first, std::uint64_t bits) {
    const Point local = withinTile(first);
    const std::uint64_t here = bits << local.x;
    const std::uint64_t spilled = local.x == 0 ? 0 : bits >> (kSide - local.x);
    if (here != 0) tiles_[tileOf(first)].rows[local.y] |= here;
    if (spilled != 0) tiles_[tileOf(first) + Point{1, 0}].rows[local.y] |= spilled;
}

void CellMap::add(Point cell, Colour colour) {
    Tile& tile = tiles_[tileOf(cell)];
    const Point local = withinTile(cell);
    const int index = local.y * kSide + local.x;
    if (index > tile.lastAdded) {
        tile.colours.push_back(colour);
        tile.lastAdded = index;
    } else if (isSet(tile.rows, local)) {
        tile.colours[rankOf(tile.rows, local)] = colour;
    } else {
        tile.colours.insert(tile.colours.begin() + rankOf(tile.rows, local), colour);
    }
    tile.rows[local.y] |= std::uint64_t{1} << local.x;
}

void CellMap::add(Point position, Cell cell, bool withColour) {
    if (withColour) {
        add(position, cell.colour);
    } else {
        add(position);
    }
    setState(position, cell.state);
}

void CellMap::setState(Point cell, std::uint8_t state) {
    std::vector<std::uint8_t>& higher = tiles_.at(tileOf(cell)).states;
    if (state > 1) {
        higher.resize(kTileSize.area());
        higher[indexInTile(cell)] = state;
    } else if (!higher.empty() && std::exchange(higher[indexInTile(cell)], 0) != 0 && std::ranges::max(higher) == 0) {
        higher = {};
    }
}

void CellMap::setTile(Point position, const Rows& rows, std::vector<Colour> colours) {
    if (rows == Rows{}) {
        tiles_.erase(position);
    } else {
        tiles_[position] = {rows, std::move(colours), kSide * kSide};
    }
}

bool CellMap::contains(Point cell) const {
    const auto found = tiles_.find(tileOf(cell));
    return found != tiles_.end() && isSet(found->second.rows, withinTile(cell));
}

std::optional<Colour> CellMap::colourAt(Point cell) const {
    if (!contains(cell)) return std::nullopt;
    const Tile& tile = tiles_.at(tileOf(cell));
    return tile.colours.empty() ? Colour{} : tile.colours[rankOf(tile.rows, withinTile(cell))];
}

std::optional<Cell> CellMap::at(Point cell) const {
    const std::optional<Colour> colour = colourAt(cell);
    return colour ? std::optional(Cell{*colour, stateAt(cell)}) : std::nullopt;
}

std::uint8_t CellMap::stateAt(Point cell) const {
    const auto found = tiles_.find(tileOf(cell));
    if (found == tiles_.end() || !isSet(found->second.rows, withinTile(cell))) return 0;
    const std::vector<std::uint8_t>& higher = found->second.states;
    return higher.empty() ? 1 : std::max<std::uint8_t>(higher[indexInTile(cell)], 1);
}

bool CellMap::hasStates() const {
    return std::ranges::any_of(tiles_, [](const auto& entry) { return !entry.second.states.empty(); });
}

std::uint64_t CellMap::population() const {
    std::uint64_t total = 0;
    for (const auto& [position, tile] : tiles_) {
        for (const std::uint64_t row : tile.rows) total += std::popcount(row);
    }
    return total;
}

Rect CellMap::bounds() const {
    Rect all;
    for (const auto& [position, tile] : tiles_) {
        std::uint64_t columns = 0;
        std::uint64_t rows = 0;
        for (int y = 0; y < kSide; ++y) {
            columns |= tile.rows[y];
            if (tile.rows[y] != 0) rows |= std::uint64_t{1} << y;
        }
        const Rect local = Rect::fromEdges(std::countr_zero(columns), std::countr_zero(rows),
                                           kSide - std::countl_zero(columns), kSide - std::countl_zero(rows));
        all = all.united(local.moved(position * kSide));
    }
    return all;
}

std::vector<Point> CellMap::points() const {
    std::vector<Point> all;
    forEachCell([&](Point cell, Colour /*colour*/) { all.push_back(cell); });
    return all;
}

CellMap CellMap::moved(Point by) const {
    CellMap result;
    if (withinTile(by) == Point{}) {
        for (const auto& [position, tile] : tiles_) result.tiles_[position + tileOf(by)] = tile;
    } else if (hasStates()) {
        result = mapped([&](Point cell) { return cell + by; });
    } else if (coloured()) {
        forEachCell([&](Point cell, Colour colour) { result.add(cell + by, colour); });
    } else {
        for (const auto& [position, tile] : tiles_) {
            for (int y = 0; y < kSide; ++y) result.addBits(position * kSide + by + Point{0, y}, tile.rows[y]);
        }
    }
    return result;
}

CellMap CellMap::cropped(const Rect& area) const {
    CellMap result;
    for (const auto& [position, tile] : tiles_) {
        const Rect kept = tileRect(position).intersected(area).moved(-position * kSide);
        if (kept.empty()) continue;
        if (kept.size() == kTileSize) {
            result.tiles_[position] = tile;
            continue;
        }
        Rows rows{};
        for (int y = kept.top; y < kept.bottom(); ++y) rows[y] = tile.rows[y] & lowBits(kept.width) << kept.left;
        std::vector<Colour> colours;
        auto colour = tile.colours.begin();
        for (int y = 0; y < kSide && !tile.colours.empty(); ++y) {
            forEachBit(tile.rows[y], [&](int x) {
                if (kept.contains(Point{x, y})) colours.push_back(*colour);
                ++colour;
            });
        }
        result.setTile(position, rows, std::move(colours));
        for (int y = 0; y < kSide && !tile.states.empty(); ++y) {
            for (int x = kept.left; x < kept.right(); ++x) {
                const std::uint8_t state = tile.states[indexInTile({x, y})];
                if (state != 0 && isSet(rows, {x, y})) result.setState(position * kSide + Point{x, y}, state);
            }
        }
    }
    return result;
}

CellMap CellMap::mapped(const std::function<Point(Point)>& to) const {
    std::vector<std::pair<Point, Cell>> cells;
    forEachState([&](Point position, Cell cell) { cells.emplace_back(to(position), cell); });
    std::sort(cells.begin(), cells.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    CellMap result;
    for (const auto& [position, cell] : cells) result.add(position, cell, coloured());
    return result;
}

CellMap CellMap::filtered(const std::function<bool(Point, Cell)>& keeps) const {
    CellMap result;
    forEachState([&](Point position, Cell cell) {
        if (keeps(position, cell)) result.add(position, cell, coloured());
    });
    return result;
}

CellMap CellMap::painted(const std::function<Colour(Point)>& colourOf) const {
    CellMap result;
    forEachState([&](Point position, Cell cell) { result.add(position, {colourOf(position), cell.state}, true); });
    return result;
}

void CellMap::overlay(const CellMap& above) {
    above.forEachState([&](Point position, Cell cell) { add(position, cell, above.coloured()); });
}

bool CellMap::mapStates(const StateMap& map) {
    const auto changes = [&](const auto& entry) {
        return std::ranges::any_of(entry.second.states, [&](std::uint8_t state) { return map[state] != state; });
    };
    if (std::ranges::none_of(tiles_, changes)) return false;
    CellMap result;
    forEachState([&](Point position, Cell cell) {
        if (map[cell.state] != 0) result.add(position, {cell.colour, map[cell.state]}, coloured());
    });
    *this = std::move(result);
    return true;
}

void CellMap::dropColours() {
    for (auto& [position, tile] : tiles_) tile.colours = {};
}

void CellMap::forEachWord(const std::function<void(Point, std::uint64_t, const Colour*)>& visit) const {
    struct Cursor {
        Point position;
        const Rows* rows;
        const Colour* colours;
    };
    std::vector<Cursor> cursors;
    cursors.reserve(tiles_.size());
    for (const auto& [position, tile] : tiles_) {
        cursors.push_back({position, &tile.rows, tile.colours.empty() ? nullptr : tile.colours.data()});
    }
    std::sort(cursors.begin(), cursors.end(), [](const Cursor& a, const Cursor& b) { return a.position < b.position; });

    for (auto band = cursors.begin(); band != cursors.end();) {
        const auto bandEnd = std::find_if(band, cursors.end(),
                                          [&](const Cursor& other) { return other.position.y != band->position.y; });
        for (int y = 0; y < kSide; ++y) {
            for (auto cursor = band; cursor != bandEnd; ++cursor) {
                const std::uint64_t bits = (*cursor->rows)[y];
                if (bits == 0) continue;
                visit(cursor->position * kSide + Point{0, y}, bits, cursor->colours);
                if (cursor->colours != nullptr) cursor->colours += std::popcount(bits);
            }
        }
        band = bandEnd;
    }
}

void CellMap::forEachRun(const std::function<void(Point, int)>& visit) const {
    Point start;
    int length = 0;
    forEachWord([&](Point first, std::uint64_t bits, const Colour* /*colours*/) {
        while (bits != 0) {
            const int skipped = std::countr_zero(bits);
            const int live = std::countr_one(bits >> skipped);
            const Point here = first + Point{skipped, 0};
            if (length == 0 || here != start + Point{length, 0}) {
                if (length > 0) visit(start, length);
                start = here;
                length = 0;
            }
            length += live;
            bits &= ~lowBits(skipped + live);
        }
    });
    if (length > 0) visit(start, length);
}

void CellMap::forEachCell(const std::function<void(Point, Colour)>& visit) const {
    forEachWord([&](Point first, std::uint64_t bits, const Colour* colours) {
        forEachBit(bits, [&](int x) { visit(first + Point{x, 0}, colours != nullptr ? *colours++ : Colour{}); });
    });
}

void CellMap::forEachState(const std::function<void(Point, Cell)>& visit) const {
    const bool anyHigher = hasStates();
    forEachCell([&](Point cell, Colour colour) { visit(cell, {colour, anyHigher ? stateAt(cell) : std::uint8_t{1}}); });
}

}  // namespace chromalife
