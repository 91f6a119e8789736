#pragma once

#include <algorithm>
#include <limits>

namespace chromalife::ui {

/// Fades the overlay and hides the pointer once the mouse has rested. Times are in seconds.
class OverlayAutoHide {
public:
    static constexpr double kRestSeconds = 3;
    /// Long enough for a newcomer to see that there is an overlay.
    static constexpr double kFirstRestSeconds = 8;
    static constexpr double kFadeOutSeconds = 0.7;
    static constexpr double kFadeInSeconds = 0.15;

    struct Situation {
        bool overlayMayHide = false;  ///< It takes the pointer with it.
        bool pointerMayHide = false;
    };

    explicit OverlayAutoHide(double now)
        : now_(now), overlayUntil_(now + kFirstRestSeconds), pointerUntil_(now + kRestSeconds) {}

    /// The user is there. The overlay is at once visible enough to take a click.
    void stir(double now) {
        overlayUntil_ = std::max(overlayUntil_, now + kRestSeconds);
        pointerUntil_ = now + kRestSeconds;
        opacity_ = std::max(opacity_, 0.05);
    }

    /// Returns whether anything changed.
    bool update(double now, Situation situation) {
        // The wait starts when hiding becomes possible, however long the last update was ago.
        if (!situation.overlayMayHide || !situation_.overlayMayHide) {
            overlayUntil_ = std::max(overlayUntil_, now + kRestSeconds);
        }
        const double opacity = now < overlayUntil_
                                   ? std::min(opacity_ + (now - now_) / kFadeInSeconds, 1.0)
                                   : std::clamp(1 - (now - overlayUntil_) / kFadeOutSeconds, 0.0, opacity_);
        const bool hidden = opacity <= 0 || (situation.pointerMayHide && now >= pointerUntil_);
        const bool changed = opacity != opacity_ || hidden != pointerHidden_;
        now_ = now;
        situation_ = situation;
        opacity_ = opacity;
        pointerHidden_ = hidden;
        return changed;
    }

    float opacity() const { return static_cast<float>(opacity_); }
    bool pointerHidden() const { return pointerHidden_; }
    /// When a window that is otherwise idle must next update it. The overlay hides only over a world that runs.
    double nextChange() const {
        return situation_.pointerMayHide && !pointerHidden_ ? pointerUntil_ : std::numeric_limits<double>::infinity();
    }

private:
    double now_;
    double overlayUntil_;
    double pointerUntil_;
    Situation situation_;
    double opacity_ = 1;
    bool pointerHidden_ = false;
};

}  // namespace chromalife::ui
