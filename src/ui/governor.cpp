#include "ui/governor.hpp"

#include <algorithm>

namespace chromalife::ui {
namespace {

constexpr double kBudgetSeconds = 1.0 / 30;
constexpr double kPatienceSeconds = 2;
/// One stall, such as a shader being compiled, counts for no more than this.
constexpr double kLongestCountedSeconds = 0.25;
/// A world that needs more of the frame than this is slow by itself, and no look would mend that.
constexpr double kSteppingShare = 0.2;

render::Look cheapened(render::Look look, Governor::Level level) {
    if (level >= Governor::Level::NoHaze) look.glow = look.trails = 0;
    if (level >= Governor::Level::NoShapes) {
        look.shape = render::CellShape::Square;
        look.gap = 0;
    }
    return look;
}

}  // namespace

render::Look Governor::applied(const render::Look& look) const {
    return cheapened(look, level_);
}

bool Governor::observe(const Frame& frame, const render::Look& look) {
    if (!active_) return false;
    const double budget = std::max(kBudgetSeconds, frame.period);
    const bool late = frame.drawing + std::min(frame.stepping, kSteppingShare * budget) > budget;
    const double seconds = std::min(std::max(frame.drawing + frame.stepping, budget), kLongestCountedSeconds);
    lateSeconds_ = std::max(lateSeconds_ + (late ? seconds : -seconds), 0.0);
    if (lateSeconds_ < kPatienceSeconds) return false;

    lateSeconds_ = 0;
    for (const Level level : {Level::NoHaze, Level::NoShapes}) {
        if (level > level_ && cheapened(look, level) != applied(look)) {
            level_ = level;
            return true;
        }
    }
    return false;
}

}  // namespace chromalife::ui
