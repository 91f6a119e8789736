#pragma once

#include "render/look.hpp"

namespace chromalife::ui {

/// Makes the look cheaper while drawing is too slow for 30 frames a second. It never goes back by itself, and so
/// cannot flap.
class Governor {
public:
    enum class Level { Full, NoHaze, NoShapes };

    /// In seconds.
    struct Frame {
        double drawing;
        double stepping;
        double period = 0;  ///< The least time between frames, which --max-fps may make longer than the budget.
    };

    explicit Governor(bool active) : active_(active) {}

    /// Takes note of a frame that was drawn with applied(look). Returns whether that has now become cheaper.
    bool observe(const Frame& frame, const render::Look& look);
    render::Look applied(const render::Look& look) const;
    Level level() const { return level_; }
    /// The user has chosen a look, and gets it whatever it costs.
    void giveWay() { *this = Governor(false); }

private:
    bool active_;
    Level level_ = Level::Full;
    double lateSeconds_ = 0;  ///< Slow frames add to it, and quick ones take from it.
};

}  // namespace chromalife::ui
