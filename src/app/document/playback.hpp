#pragma once

#include "app/document/document.hpp"

namespace chromalife::app {

/// Play, pause, step and seek. It sees to it that running never costs a drawing that was made while paused.
class Playback {
public:
    Playback(Document& document, NoticeQueue& notices);

    /// The generation that the world is at, or on its way to.
    std::uint64_t destination() const { return time_.seek() ? time_.seek()->to : document_.world().generation(); }

    void apply(const command::SetPaused& command);
    void apply(command::StepOnce);
    void apply(command::StepBack);
    void apply(const command::GoTo& command);
    void apply(command::StopGoing /*command*/) { time_.stopSeeking(); }
    void apply(command::Faster /*command*/) { time_.setInterval(fasterInterval(time_.intervalMs(), ladder())); }
    void apply(command::Slower /*command*/) { time_.setInterval(slowerInterval(time_.intervalMs(), ladder())); }

private:
    Ladder ladder() const { return ladderFor(document_.world()); }
    void goTo(std::uint64_t generation, double seconds);
    /// Call before the world moves on. Returns whether there was such a drawing.
    bool secureDrawing();

    Document& document_;
    Timekeeper& time_;
    NoticeQueue& notices_;
    bool drawnWhilePaused_ = false;  ///< And not run since.
    bool leapt_ = false;             ///< Whether the last world to be left was on an engine that leaps.
};

}  // namespace chromalife::app
