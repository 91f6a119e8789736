#include "ui/frames/quality_scaler.hpp"

#include <algorithm>

namespace chromalife::ui {
namespace {

constexpr double kBudgetSeconds = 1.0 / 30;
constexpr double kPatienceSeconds = 2;
/// One stall, such as a shader being compiled, counts for no more than this.
constexpr double kLongestCountedSeconds = 0.25;
/// A world that needs more of the frame than this is slow by itself, and no look would mend that.
constexpr double kSteppingShare = 0.2;

render::Picture cheapened(render::Picture picture, QualityScaler::Level level) {
    render::Look& look = picture.look;
    if (level >= QualityScaler::Level::NoHaze) look.glow = look.trails = look.relief = 0;
    if (level >= QualityScaler::Level::NoShapes) {
        look.shape = render::CellShape::Square;
        look.gap = 0;
    }
    if (level >= QualityScaler::Level::CoarseHaze && look.hasHaze()) picture.coarseHaze = true;
    return picture;
}

}  // namespace

render::Picture QualityScaler::applied(const render::Picture& picture) const {
    return cheapened(picture, level_);
}

bool QualityScaler::observe(const Frame& frame, const render::Picture& picture) {
    if (!active_) return false;
    const double budget = std::max(kBudgetSeconds, frame.period);
    const bool late = frame.drawing + std::min(frame.stepping, kSteppingShare * budget) > budget;
    const double seconds = std::min(std::max(frame.drawing + frame.stepping, budget), kLongestCountedSeconds);
    lateSeconds_ = std::max(lateSeconds_ + (late ? seconds : -seconds), 0.0);
    if (lateSeconds_ < kPatienceSeconds) return false;

    lateSeconds_ = 0;
    for (const Level level : {Level::CoarseHaze, Level::NoHaze, Level::NoShapes}) {
        if (level > level_ && cheapened(picture, level) != applied(picture)) {
            level_ = level;
            return true;
        }
    }
    return false;
}

}  // namespace chromalife::ui
