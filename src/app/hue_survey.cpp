#include "app/hue_survey.hpp"

#include <numbers>
#include <numeric>

#include "app/pace.hpp"

namespace chromalife::app {
namespace {

constexpr Size kPatch{128, 64};
constexpr int kMostOccupiedPatches = 48;
constexpr std::int64_t kMostPatchesTried = 1024;
/// A plane of no more cells in memory is read at once, as patches would miss much of what is scattered over it.
constexpr std::uint64_t kMostCellsReadAtOnce = 1U << 19U;

}  // namespace

void HueSurvey::start(const Rect& bounds) {
    bounds_ = bounds;
    patchCount_ = latticeCover(bounds.moved(-bounds.corner()), kPatch).size().area();
    stride_ = static_cast<std::int64_t>(static_cast<double>(patchCount_) / std::numbers::phi) + 1;
    while (patchCount_ > 0 && std::gcd(stride_, patchCount_) != 1) ++stride_;
    next_ = 0;
    occupied_ = 0;
    counting_ = {};
    if (!working()) finished_ = {};
}

void HueSurvey::count(const CellMap& cells) {
    occupied_ += cells.empty() ? 0 : 1;
    cells.forEachCell([&](Point /*cell*/, Colour colour) { ++counting_.cells[colour.hue * kBins / kHueTurn]; });
}

void HueSurvey::work(Engine& engine, double seconds) {
    if (!working()) return;
    const bool scattered = patchCount_ > kMostOccupiedPatches && !engine.grid().finite();
    if (scattered && next_ == 0 && engine.cellsHeld() <= kMostCellsReadAtOnce) {
        count(engine.read(kWholePlane, Detail::CellsAndColours));
        next_ = patchCount_;
    }
    const double end = secondsNow() + seconds;
    const int across = ceilDiv(bounds_.width, kPatch.width);
    while (working()) {
        const std::int64_t index = (patchCount_ / 2 + next_++ * stride_) % patchCount_;
        const Rect patch{static_cast<int>(bounds_.left + index % across * kPatch.width),
                         static_cast<int>(bounds_.top + index / across * kPatch.height), kPatch.width, kPatch.height};
        count(engine.read(patch, Detail::CellsAndColours));
        counting_.sampled = working() && (occupied_ >= kMostOccupiedPatches || next_ >= kMostPatchesTried);
        if (counting_.sampled) next_ = patchCount_;
        if (secondsNow() >= end) break;
    }
    if (!working()) finished_ = counting_;
}

}  // namespace chromalife::app
