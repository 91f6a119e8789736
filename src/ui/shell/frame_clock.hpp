#pragma once

#include <algorithm>
#include <optional>

namespace chromalife::ui {

/// Says when the next frame is due, since a driver is free to ignore vsync. Times are in seconds.
class FrameClock {
public:
    explicit FrameClock(std::optional<double> maxFps) : maxFps_(maxFps) {}

    /// `refreshRate` is 0 if unknown.
    double period(int refreshRate) const {
        // Monitors report a rounded rate. A clock that ran slower than working vsync would drop a frame now and then.
        const double monitor = refreshRate > 0 ? refreshRate + 1 : 60;
        return 1 / std::min(monitor, maxFps_.value_or(monitor));
    }

    double due() const { return due_; }
    /// A frame that starts a little late does not delay the next; one that starts very late is not made up for.
    void startFrame(double now, double period) { due_ = std::max(due_, now - period / 4) + period; }
    /// A frame with nothing new is not drawn and does not use up its turn: the next may come after `seconds`.
    void skipFrame(double now, double seconds) { due_ = now + seconds; }

private:
    std::optional<double> maxFps_;
    double due_ = 0;
};

}  // namespace chromalife::ui
