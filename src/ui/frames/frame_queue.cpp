#include "ui/frames/frame_queue.hpp"

#include "core/clock.hpp"

namespace chromalife::ui {
namespace {

constexpr std::size_t kMostFramesQueued = 2;

}  // namespace

bool FrameQueue::full() {
    device_.timer().poll();
    while (!frames_.empty() && frames_.front().shown.reached()) {
        drawSeconds_ = std::max(frames_.front().gpuSeconds.get(), frames_.front().cpuSeconds);
        frames_.pop_front();
    }
    return frames_.size() >= kMostFramesQueued;
}

void FrameQueue::present(const std::function<void()>& paint, const std::function<void()>& swap, double cpuSeconds,
                         double period) {
    if (device_.capabilities().software) {
        // Here the swap is a copy of the picture, and so part of the work; though it may be a wait for vsync too.
        const double painting = device_.timer().timed(paint, gl::WorkTimer::InDoubt::Low).get();
        const double start = secondsNow();
        swap();
        drawSeconds_ = cpuSeconds + painting + std::min(secondsNow() - start, period / 4);
        return;
    }
    // A swap may return at once, and leave the wait for vsync to the first command that needs the window's pixels. That
    // must not be one that is timed.
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    Pending<double> gpuSeconds = device_.timer().timed(paint, gl::WorkTimer::InDoubt::Low);
    swap();
    frames_.push_back({{}, std::move(gpuSeconds), cpuSeconds});
}

}  // namespace chromalife::ui
