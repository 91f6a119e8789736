#include "ui/frames/frame_scheduler.hpp"

#include <algorithm>
#include <utility>

namespace chromalife::ui {

double FrameScheduler::nextFrame(bool busy, double nextChange) {
    if (busy || framesOwed_ > 0 || lastFrame_ < awakeUntil_ || nextChange <= due_) return due_;
    rest();
    return nextChange;
}

FrameScheduler::Frame FrameScheduler::begin(double now, int refreshRate) {
    // Monitors report a rounded rate. A clock that ran slower than working vsync would drop a frame now and then.
    const double monitor = refreshRate > 0 ? refreshRate + 1 : 60;
    if (rested_) lastDrawn_ = now;
    return {now, 1 / std::min(monitor, maxFps_.value_or(monitor)), now - std::exchange(lastFrame_, now),
            now - lastDrawn_, std::exchange(rested_, false)};
}

bool FrameScheduler::draws(const Frame& frame, bool changed, double retrySeconds) {
    if (!changed && framesOwed_ == 0 && lastDrawn_ >= awakeUntil_) {
        due_ = frame.start + std::min(retrySeconds, frame.period);
        return false;
    }
    // A frame that starts a little late does not delay the next; one that starts very late is not made up for.
    due_ = std::max(due_, frame.start - frame.period / 4) + frame.period;
    framesOwed_ = std::max(framesOwed_ - 1, 0);
    lastDrawn_ = frame.start;
    return true;
}

}  // namespace chromalife::ui
