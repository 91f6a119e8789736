#include "analysis/hue_survey.hpp"

#include <numbers>
#include <numeric>
#include <tuple>

#include "core/hash.hpp"

namespace chromalife {
namespace {

constexpr Size kPatch{128, 64};
constexpr int kMostOccupiedPatches = 48;
constexpr std::size_t kMostPatchesUnderWay = 16;
constexpr std::int64_t kMostPatchesTried = 1024;
/// A plane of no more cells in memory is read at once, as patches would miss much of what is scattered over it.
constexpr std::uint64_t kMostCellsReadAtOnce = 1U << 19U;

/// A tree may be so sparse that no patch would ever meet a cell. Leaves within kWholePlane come first.
WideRect someLeafOf(const Quadtree& tree, std::uint32_t chance) {
    WidePoint corner = tree.corner();
    Quadtree::Index node = tree.root();
    for (int level = tree.level(); level > Quadtree::kLeafLevel; --level) {
        chance = mixBits(chance + level);
        const auto merit = [&](int quarter) {
            const WidePoint first = Quadtree::cornerOfChild(corner, level, quarter);
            const std::int64_t side = std::int64_t{1} << (level - 1);
            return std::tuple(tree.children(level, node)[quarter] != 0,
                              !narrowed({first.x, first.y, side, side}).empty(), mixBits(chance + quarter));
        };
        const int quarter = std::ranges::max(std::array{0, 1, 2, 3}, {}, merit);
        corner = Quadtree::cornerOfChild(corner, level, quarter);
        node = tree.children(level, node)[quarter];
    }
    return {corner.x, corner.y, Quadtree::kLeafSide, Quadtree::kLeafSide};
}

}  // namespace

void HueSurvey::start(const Rect& bounds) {
    bounds_ = bounds;
    patchCount_ = latticeCover(bounds.moved(-bounds.corner()), kPatch).size().area();
    stride_ = static_cast<std::int64_t>(static_cast<double>(patchCount_) / std::numbers::phi) + 1;
    while (patchCount_ > 0 && std::gcd(stride_, patchCount_) != 1) ++stride_;
    next_ = 0;
    requested_.clear();
    occupied_ = 0;
    counting_ = {};
    if (!working()) finished_ = {};
}

void HueSurvey::count(const CellMap& cells) {
    occupied_ += cells.empty() ? 0 : 1;
    cells.forEachCell([&](Point /*cell*/, Colour colour) { ++counting_.cells[colour.hue * kBins / kHueTurn]; });
}

void HueSurvey::requestPatch(const Engine& engine) {
    const bool scattered = patchCount_ > kMostOccupiedPatches && !engine.grid().finite();
    if (scattered && next_ == 0 && engine.cellsHeld() <= kMostCellsReadAtOnce) {
        requested_.push_back(engine.requestCells(kWholePlane, Detail::CellsAndColours));
        next_ = patchCount_;
        return;
    }
    if (scattered && engine.tree() != nullptr) {
        const Rect patch = narrowed(someLeafOf(*engine.tree(), static_cast<std::uint32_t>(next_++)));
        requested_.push_back(engine.requestCells(patch, Detail::CellsAndColours));
        return;
    }
    const int across = ceilDiv(bounds_.width, kPatch.width);
    const std::int64_t index = (patchCount_ / 2 + next_++ * stride_) % patchCount_;
    const Rect patch{static_cast<int>(bounds_.left + index % across * kPatch.width),
                     static_cast<int>(bounds_.top + index / across * kPatch.height), kPatch.width, kPatch.height};
    requested_.push_back(engine.requestCells(patch, Detail::CellsAndColours));
}

void HueSurvey::work(const Engine& engine, double seconds) {
    if (!working()) return;
    const double end = secondsNow() + seconds;
    do {
        const bool asks = next_ < patchCount_ && requested_.size() < kMostPatchesUnderWay;
        if (asks) requestPatch(engine);
        if (requested_.front().ready()) {
            count(requested_.front().get());
            requested_.pop_front();
        } else if (!asks) {
            break;
        }
        if (next_ < patchCount_ && (occupied_ >= kMostOccupiedPatches || next_ >= kMostPatchesTried)) {
            counting_.sampled = true;
            next_ = patchCount_;
        }
    } while (working() && secondsNow() < end);
    if (!working()) finished_ = counting_;
}

}  // namespace chromalife
