#pragma once

#include <cstdint>
#include <utility>

#include "render/renderer.hpp"

namespace chromalife::ui {

/// Makes the picture cheaper while drawing is too slow for 30 frames a second, on a GPU or in software. It goes back
/// only for a new world, and only a few times, so a passing load is forgiven and a slow machine does not flap.
class QualityScaler {
public:
    /// Each gives up what the one before does, and more.
    enum class Level { Full, CoarseHaze, NoHaze, NoShapes };

    /// In seconds.
    struct Frame {
        double drawing;
        double stepping;
        double period = 0;  ///< The least time between frames, which --max-fps may make longer than the budget.
    };

    explicit QualityScaler(bool active) : active_(active) {}

    /// Takes note of a frame that was drawn with applied(picture). Returns whether that has now become cheaper.
    bool observe(const Frame& frame, const render::Picture& picture);
    render::Picture applied(const render::Picture& picture) const;
    Level level() const { return level_; }
    /// Call for each frame, with the identity of the world that it shows.
    void watch(std::uint64_t world) {
        if (std::exchange(world_, world) == world || level_ == Level::Full || retries_ == kMostRetries) return;
        level_ = Level::Full;
        ++retries_;
    }
    bool hasRetried() const { return retries_ > 0; }
    /// The user has chosen a look, and gets it whatever it costs.
    void giveWay() { *this = QualityScaler(false); }

private:
    static constexpr int kMostRetries = 3;

    bool active_;
    std::uint64_t world_ = 0;
    int retries_ = 0;
    Level level_ = Level::Full;
    double lateSeconds_ = 0;  ///< Slow frames add to it, and quick ones take from it.
};

}  // namespace chromalife::ui
