#pragma once

#include <array>
#include <cstddef>

namespace chromalife::ui {

/// Chooses how many rays a pixel gets for depth, so that a moving picture keeps its pace on any machine.
class DepthScaler {
public:
    explicit DepthScaler(bool software) : software_(software), level_(software ? 2 : 4) {}

    /// For Picture::depthDetail. One that stands still is drawn once, and can afford more.
    double detail(bool still) const { return still ? (software_ ? 1 : 2) : kDetails[level_]; }
    /// Takes note of a moving frame with depth. `period` is the least time between frames.
    void observe(double drawSeconds, double period);

private:
    /// Each has about twice the rays of the one before.
    static constexpr std::array kDetails{0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0};

    bool software_;
    std::size_t level_;
    int lateFrames_ = 0;
    int earlyFrames_ = 0;
    int patience_ = 30;  ///< Early frames before more rays are tried. It doubles at each step down, so nothing flaps.
};

}  // namespace chromalife::ui
