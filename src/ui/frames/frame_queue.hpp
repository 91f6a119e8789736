#pragma once

#include <deque>
#include <functional>

#include "gl/device.hpp"
#include "gl/fence.hpp"

namespace chromalife::ui {

/// The frames that the GPU has been given and has not finished, and what they cost it. The CPU works on one frame while
/// the GPU works on another, and neither waits for the other.
class FrameQueue {
public:
    explicit FrameQueue(gl::Device& device) : device_(device) {}

    /// Whether the GPU is so far behind that another frame would only add to the lag of the picture.
    bool full();
    /// Has `paint` draw a frame, and `swap` show it. `cpuSeconds` is what it has cost so far, beside stepping.
    void present(const std::function<void()>& paint, const std::function<void()>& swap, double cpuSeconds,
                 double period);
    /// Of the last frame that was finished, without any wait for the display.
    double drawSeconds() const { return drawSeconds_; }

private:
    struct Frame {
        gl::Fence shown;
        Pending<double> gpuSeconds;
        double cpuSeconds;
    };

    gl::Device& device_;
    std::deque<Frame> frames_;
    double drawSeconds_ = 0;
};

}  // namespace chromalife::ui
