#include "formats/cell_collector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

constexpr std::int64_t kSide = CellMap::kTileSide;
/// An eighth of the limits is stored before a pattern is known to be within them: 150 MB and a fraction of a second.
constexpr std::uint64_t kLimitOverTrust = 8;
/// As a tile's position, far beyond the plane.
constexpr Point kFreeSlot{kPlaneReach, kPlaneReach};

void checkReach(std::int64_t left, std::int64_t right, std::int64_t y) {
    if (std::min(left, y) < -kPlaneReach || std::max(right, y) >= kPlaneReach) refuseBeyondPlane();
}

}  // namespace

void checkPopulation(std::uint64_t population) {
    if (population > kMaxPopulation) {
        throw InputError(
            fmt::format("the pattern is too large: the limit is {} live cells", withCommas(kMaxPopulation)));
    }
}

void checkTiles(std::uint64_t tiles) {
    if (tiles > kMaxTiles) {
        throw InputError(fmt::format("the pattern is too large: the limit is {} occupied tiles of {}x{} cells",
                                     withCommas(kMaxTiles), kSide, kSide));
    }
}

void checkSizeWithStates(std::uint64_t population, std::uint64_t tiles) {
    if (population > kMaxPopulationWithStates || tiles > kMaxTilesWithStates) {
        throw InputError(fmt::format(
            "the pattern is too large: with more than two states the limit is {} cells in {} occupied tiles of {}x{}",
            withCommas(kMaxPopulationWithStates), withCommas(kMaxTilesWithStates), kSide, kSide));
    }
}

void refuseBeyondPlane() {
    throw InputError(
        fmt::format("the pattern reaches too far: the limit is {} cells from the origin", withCommas(kPlaneReach)));
}

Pattern CellCollector::collect(const std::function<Pattern(CellCollector&)>& read) {
    for (bool measured = false;; measured = true) {
        CellCollector collector(measured);
        Pattern pattern = read(collector);
        collector.flush();
        if (collector.hasStates_) checkSizeWithStates(collector.population_, collector.tileCount_);
        if (collector.countedTiles_.empty()) {
            pattern.cells = std::move(collector.cells_);
            return pattern;
        }
    }
}

void CellCollector::addRun(std::int64_t x, std::int64_t y, std::int64_t length, int state) {
    if (state == 0) return;
    hasStates_ = hasStates_ || state > 1;
    addRun(x, y, length);
    for (std::int64_t i = 0; state > 1 && i < length && countedTiles_.empty(); ++i) setState(x + i, y, state);
}

void CellCollector::setState(std::int64_t x, std::int64_t y, int state) {
    hasStates_ = true;
    flush();
    if (!countedTiles_.empty()) return;
    cells_.setState({static_cast<int>(x), static_cast<int>(y)}, static_cast<std::uint8_t>(state));
}

void CellCollector::addColoured(std::int64_t x, std::int64_t y, Colour colour) {
    if (admit(x, y, 1)) cells_.add({static_cast<int>(x), static_cast<int>(y)}, colour);
}

void CellCollector::addRunElsewhere(std::int64_t x, std::int64_t y, std::int64_t length) {
    if (length > kSide) {
        checkReach(x, x + length - 1, y);
        checkPopulation(population_ + length);
        checkTiles(length / kSide);
    }
    while (length > 0) {
        const std::int64_t offset = x & (kSide - 1);
        if (x - offset != wordX_ || y != wordY_) {
            flush();
            wordX_ = x - offset;
            wordY_ = y;
        }
        const std::int64_t here = std::min(length, kSide - offset);
        word_ |= ~std::uint64_t{0} >> (kSide - here) << offset;
        x += here;
        length -= here;
    }
}

void CellCollector::flush() {
    if (word_ != 0 && admit(wordX_, wordY_, word_))
        cells_.addBits({static_cast<int>(wordX_), static_cast<int>(wordY_)}, word_);
    word_ = 0;
}

bool CellCollector::admit(std::int64_t x, std::int64_t y, std::uint64_t bits) {
    checkReach(x + std::countr_zero(bits), x + kSide - 1 - std::countl_zero(bits), y);
    population_ += std::popcount(bits);
    checkPopulation(population_);
    if (hasStates_) checkSizeWithStates(population_, tileCount_);
    if (countedTiles_.empty()) {
        const bool trusted =
            kLimitOverTrust * cells_.tiles().size() <= (hasStates_ ? kMaxTilesWithStates : kMaxTiles) &&
            kLimitOverTrust * population_ <= (hasStates_ ? kMaxPopulationWithStates : kMaxPopulation);
        if (measured_ || trusted) return true;
        countedTiles_.assign(std::bit_ceil(2 * kMaxTiles), kFreeSlot);
        for (const auto& [position, tile] : cells_.tiles()) countTile(position);
        cells_ = {};
    }
    countTile(CellMap::tileOf({static_cast<int>(x), static_cast<int>(y)}));
    return false;
}

void CellCollector::countTile(Point position) {
    for (std::size_t index = PointHash{}(position);; ++index) {
        Point& slot = countedTiles_[index & (countedTiles_.size() - 1)];
        if (slot == position) return;
        if (slot == kFreeSlot) {
            slot = position;
            checkTiles(++tileCount_);
            return;
        }
    }
}

}  // namespace chromalife::formats
