#include "analysis/dullness_detector.hpp"

#include <algorithm>
#include <bit>

namespace chromalife {
namespace {

/// A soup is much alike all over, and so much of it can be read back within a frame.
constexpr Size kMostCellsJudged{512, 320};
/// Two seconds at the usual speed.
constexpr std::uint64_t kGenerationsToTheLastGlimpse = 60;
/// Rules that grow from a few sparks have little to show before this.
constexpr std::uint64_t kEarliestLastGlimpse = 180;

/// In Life on 320x180 cells, this share is about half a dozen small patches of activity.
constexpr double kLeastChangedShare = 0.015;
/// A glider changes ten cells, which in a small world is a large share.
constexpr double kFewestChangedCells = 45;
constexpr double kBoilingShare = 0.2;
/// The variance of the counts in patches, over that of independent cells. Life has ten times as much.
constexpr double kLeastClumping = 2;
constexpr int kPatchSide = 16;

/// The cells of `these` that are in another state in `others`; with `deadOnly`, just those that are dead there.
std::int64_t cellsUnmatched(const CellMap& these, const CellMap& others, bool deadOnly) {
    static const CellMap::Tile kNone;
    const auto stateAt = [](const CellMap::Tile& tile, int at) { return tile.states.empty() ? 0 : tile.states[at]; };
    std::int64_t count = 0;
    for (const auto& [position, tile] : these.tiles()) {
        const auto found = others.tiles().find(position);
        const CellMap::Tile& other = found != others.tiles().end() ? found->second : kNone;
        const bool comparesStates = !deadOnly && !(tile.states.empty() && other.states.empty());
        for (int y = 0; y < CellMap::kTileSide; ++y) {
            count += std::popcount(tile.rows[y] & ~other.rows[y]);
            forEachBit(comparesStates ? tile.rows[y] & other.rows[y] : 0, [&, &own = tile](int x) {
                const int at = y * CellMap::kTileSide + x;
                count += stateAt(own, at) != stateAt(other, at) ? 1 : 0;
            });
        }
    }
    return count;
}

/// `patch` counts in patches, each of which lies within one tile.
int cellsInPatch(const CellMap& cells, Point patch) {
    const Point corner = patch * kPatchSide;
    const auto tile = cells.tiles().find(CellMap::tileOf(corner));
    if (tile == cells.tiles().end()) return 0;
    const Point within = corner - tile->first * CellMap::kTileSide;
    int count = 0;
    for (int y = within.y; y < within.y + kPatchSide; ++y)
        count += std::popcount(static_cast<std::uint16_t>(tile->second.rows[y] >> within.x));
    return count;
}

/// Whether the counts of cells in the area's patches vary little more than they would if each cell were a coin's toss.
bool isFeatureless(const CellMap& cells, const Rect& area) {
    constexpr double kPatchCells = kPatchSide * kPatchSide;
    constexpr double kFewestPatches = 16;
    const Rect patches = Rect::fromEdges(ceilDiv(area.left, kPatchSide), ceilDiv(area.top, kPatchSide),
                                         floorDiv(area.right(), kPatchSide), floorDiv(area.bottom(), kPatchSide));
    const auto count = static_cast<double>(patches.size().area());
    if (count < kFewestPatches) return false;
    double mean = 0;
    double meanSquare = 0;
    forEachCellOf(patches, [&](Point patch) {
        const double live = cellsInPatch(cells, patch);
        mean += live / count;
        meanSquare += live * live / count;
    });
    return meanSquare - mean * mean < kLeastClumping * mean * (1 - mean / kPatchCells);
}

}  // namespace

bool isDull(const CellMap& before, const CellMap& after, const Rect& area) {
    const auto cells = static_cast<double>(area.size().area());
    const auto changed =
        static_cast<double>(cellsUnmatched(before, after, false) + cellsUnmatched(after, before, true));
    if (changed < std::max(kLeastChangedShare * cells, kFewestChangedCells)) return true;
    // Waves of dying cells may be spread evenly, and yet draw spirals.
    return changed > kBoilingShare * cells && !after.hasStates() && isFeatureless(after, area);
}

void DullnessDetector::watch(const Engine& engine, Size soup) {
    stop();
    ahead_ = engine.clone();
    ahead_->setLaws({.rule = engine.laws().rule});
    area_ = Rect::centred(soup).intersected(Rect::centred(kMostCellsJudged));
    from_ = ahead_->generation();
    last_ = std::max(from_ + kGenerationsToTheLastGlimpse, kEarliestLastGlimpse);
    budget_ = {};
}

void DullnessDetector::stop() {
    readings_.clear();
    ahead_.reset();
}

bool DullnessDetector::glimpse(double seconds) {
    const double end = secondsNow() + seconds;
    double left = seconds;  // Of the engine's time.
    while (readings_.size() < 2) {
        const std::uint64_t next = from_ + readings_.size() * kGlimpse;
        if (ahead_->generation() == next) {
            readings_.push_back(ahead_->requestCells(area_, Detail::Cells));
            continue;
        }
        const StepBudget::Slice slice = budget_.step(*ahead_, next - ahead_->generation(), left, StepBudget::Waits::No);
        left -= slice.seconds;
        if (!slice.mayGoOn || left <= 0 || secondsNow() >= end) return false;
    }
    return true;
}

bool DullnessDetector::work(double seconds) {
    if (!glimpse(seconds) || !readings_.front().ready() || !readings_.back().ready()) return false;
    const bool dull = isDull(readings_.front().get(), readings_.back().get(), area_);
    readings_.clear();
    if (dull && std::exchange(from_, last_) != last_) return false;
    stop();
    return dull;
}

}  // namespace chromalife
