#include "ui/frames/depth_scaler.hpp"

#include <algorithm>

namespace chromalife::ui {

void DepthScaler::observe(double drawSeconds, double period) {
    constexpr int kLateFramesBorne = 6;
    constexpr int kLongestPatience = 2000;
    // What is left of a frame at 60 a second, or in software at 12, once the world has been stepped.
    const double budget = 0.8 * std::max(period, software_ ? 1.0 / 12 : 1.0 / 60);
    lateFrames_ = drawSeconds > budget ? lateFrames_ + 1 : std::max(lateFrames_ - 1, 0);
    earlyFrames_ = drawSeconds < 0.55 * budget ? earlyFrames_ + 1 : 0;
    if (lateFrames_ >= kLateFramesBorne && level_ > 0) {
        --level_;
        lateFrames_ = 0;
        patience_ = std::min(2 * patience_, kLongestPatience);
    } else if (earlyFrames_ >= patience_ && level_ + 1 < kDetails.size()) {
        ++level_;
        earlyFrames_ = 0;
    }
}

}  // namespace chromalife::ui
