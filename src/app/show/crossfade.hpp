#pragma once

#include "app/view/viewport.hpp"
#include "render/screen.hpp"

namespace chromalife::app {

/// Keeps a copy of the world before a cue running, for as long as it shows through.
class Crossfade {
public:
    /// Of the world and the picture as they are; `gliding` is as in Camera. Throws MachineError if there is no room for
    /// the copy.
    Crossfade(const Document& document, const Viewport& viewport, bool gliding, double seconds);

    /// Has it end within a moment.
    void hurry();
    /// The fade takes `fadeSeconds` of the tick. A world that cannot go on stands still.
    void advance(const EngineFactory& engines, const Tick& tick, double fadeSeconds, bool paused);
    bool over() const { return share_ >= 1 - 1e-9; }
    render::Outgoing outgoing() const;

private:
    Moment moment_;
    Timekeeper time_;
    render::Picture picture_;
    std::optional<Drift> drift_;
    double seconds_;
    double share_ = 0;
    bool failed_ = false;
};

}  // namespace chromalife::app
