#include "formats/images/fill.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace chromalife::formats {
namespace {

constexpr double kAllSoup = 0.5;
constexpr int kPocketRadius = 3;
/// Pockets lie this far apart as the fill nears kAllSoup, and four times as far at half that: soup spreads.
constexpr double kPitchAtAllSoup = 8;

constexpr HashKey kSoupKey = hashKey(0, Occasion::Soup, 1);
constexpr HashKey kOrderKey = hashKey(0, Occasion::Soup, 2);

constexpr Rect around(Point cell, int reach) {
    return Rect{cell.x, cell.y, 1, 1}.grown(reach);
}

constexpr Rect blockAt(Point corner) {
    return {corner.x, corner.y, 2, 2};
}

bool inSoup(Point cell, double density) {
    return happens(cellHash(kSoupKey, cell), chanceThreshold(density));
}

/// A shape, and which of its cells have been chosen to live.
class Mosaic {
public:
    explicit Mosaic(const CellMap& shape)
        : bounds_(shape.bounds()), room_(bounds_.grown(kPocketRadius + 1)), marks_(room_.size().area()) {
        shape.forEachRun([&](Point first, int length) { std::fill_n(&marks_[indexOf(first)], length, Mark::InShape); });
    }

    bool lives(Point cell) const { return marks_[indexOf(cell)] >= Mark::Thin; }

    /// The outline comes first, to be sharp. Within it the order is random: soup races along regular rows.
    void layBlocks() {
        forEachCellOf(bounds_, [&](Point corner) {
            if (fits(corner) && onOutline(corner)) tryBlock(corner);
        });
        constexpr std::uint32_t kRounds = 6;
        for (std::uint32_t round = 0; round < kRounds; ++round) {
            forEachCellOf(bounds_, [&](Point corner) {
                if (fits(corner) && below(cellHash(kOrderKey, corner), kRounds) == round) tryBlock(corner);
            });
        }
    }

    void keepThinLines() {
        forEachCellOf(bounds_, [&](Point cell) {
            if (inShape(cell) && count(around(cell, kPocketRadius), Mark::Block) == 0)
                marks_[indexOf(cell)] = Mark::Thin;
        });
    }

    /// One in each of equal tiles about `pitch` wide, so that no part waits long for its turn.
    void sowPockets(double pitch) {
        const auto tilesIn = [&](int length) { return std::max(1, static_cast<int>(std::lround(length / pitch))); };
        const Size tiles{tilesIn(bounds_.width), tilesIn(bounds_.height)};
        const auto cornerOf = [&](Point tile) {
            return bounds_.corner() + Point{static_cast<int>(std::int64_t{tile.x} * bounds_.width / tiles.width),
                                            static_cast<int>(std::int64_t{tile.y} * bounds_.height / tiles.height)};
        };
        forEachCellOf({0, 0, tiles.width, tiles.height}, [&](Point tile) {
            const Point from = cornerOf(tile);
            const Point to = cornerOf(tile + Point{1, 1});
            if (const auto middle = deepestIn(Rect::fromEdges(from.x, from.y, to.x, to.y))) sowPocket(*middle);
        });
    }

private:
    /// All but the first are in the shape, and the last two live.
    enum class Mark : std::uint8_t { Outside, InShape, Thin, Block };

    std::size_t indexOf(Point cell) const {
        return static_cast<std::size_t>(cell.y - room_.top) * room_.width + (cell.x - room_.left);
    }
    bool inShape(Point cell) const { return marks_[indexOf(cell)] != Mark::Outside; }
    /// Of the cells with that mark or a later one.
    int count(const Rect& area, Mark least) const {
        int found = 0;
        forEachCellOf(area, [&](Point cell) { found += marks_[indexOf(cell)] >= least ? 1 : 0; });
        return found;
    }
    void mark(const Rect& area, Mark as) {
        forEachCellOf(area, [&](Point cell) { marks_[indexOf(cell)] = as; });
    }

    bool fits(Point corner) const { return inShape(corner) && count(blockAt(corner), Mark::InShape) == 4; }
    bool onOutline(Point corner) const {
        constexpr std::array<Point, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
        return !std::ranges::all_of(kSteps, [&](Point step) { return fits(corner + step); });
    }

    /// Unless it would touch another, or give a dead cell the three neighbours of a birth.
    void tryBlock(Point corner) {
        const Rect block = blockAt(corner);
        if (count(block.grown(1), Mark::Block) > 0) return;
        mark(block, Mark::Block);
        bool still = true;
        forEachCellOf(block.grown(1), [&](Point cell) { still = still && count(around(cell, 1), Mark::Block) != 3; });
        if (!still) mark(block, Mark::InShape);
    }

    /// Any of the cells with the most of the shape around them, since a pocket at an edge soon dies out.
    std::optional<Point> deepestIn(const Rect& area) const {
        std::optional<Point> deepest;
        std::pair<int, std::uint32_t> best;
        forEachCellOf(area, [&](Point cell) {
            if (!inShape(cell)) return;
            const std::pair rank(count(around(cell, 2), Mark::InShape), cellHash(kOrderKey, cell));
            if (rank <= best) return;
            best = rank;
            deepest = cell;
        });
        return deepest;
    }

    void sowPocket(Point middle) {
        forEachCellOf(around(middle, kPocketRadius), [&](Point cell) {
            Mark& present = marks_[indexOf(cell)];
            if (present == Mark::InShape || present == Mark::Block)
                present = inSoup(cell, kAllSoup) ? Mark::Block : Mark::InShape;
        });
    }

    Rect bounds_;
    Rect room_;
    std::vector<Mark> marks_;
};

}  // namespace

CellMap filled(const CellMap& solid, double fill) {
    const bool isShare = fill >= 0 && fill <= 1;
    if (!isShare) throw InputError(fmt::format("the fill is {}, but must be from 0 to 1", fill));
    if (fill >= kAllSoup) return solid.filtered([&](Point at, Cell /*cell*/) { return inSoup(at, fill); });

    Mosaic mosaic(solid);
    mosaic.layBlocks();
    mosaic.keepThinLines();
    if (fill > 0) mosaic.sowPockets(kPitchAtAllSoup * std::pow(kAllSoup / fill, 2));
    return solid.filtered([&](Point at, Cell /*cell*/) { return mosaic.lives(at); });
}

}  // namespace chromalife::formats
