#pragma once

#include "app/view/viewport.hpp"

namespace chromalife::app {

/// Shows a pattern as its viewer script asks. The speed and the turn are that pattern's alone: unless the user changes
/// them meanwhile, the next world has those from before, and so do the settings.
class ScriptControl {
public:
    ScriptControl(Document& document, Viewport& viewport);
    ScriptControl(const ScriptControl&) = delete;
    ScriptControl& operator=(const ScriptControl&) = delete;

    /// In place of Viewport::show(), for a scene whose script gives these values.
    void show(const Scene& scene, const Values& scripted);
    /// The present ones, unless they are a script's.
    double ownTurn() const { return turn_.ownOr(viewport_.picture().camera.turn); }
    double ownIntervalMs() const { return interval_.ownOr(document_.time().intervalMs()); }

private:
    struct Override {
        double own = 0;
        std::optional<double> scripted;

        double ownOr(double present) const { return present == scripted ? own : present; }
    };

    void setTurn(double turn);

    Document& document_;
    Viewport& viewport_;
    Override interval_;
    Override turn_;
};

}  // namespace chromalife::app
