#pragma once

#include "engines/kernel_tuner.hpp"
#include "world/time/engine_switcher.hpp"
#include "world/time/history.hpp"
#include "world/time/pace.hpp"
#include "world/time/time_left.hpp"

namespace chromalife {

/// One frame's clock.
struct Tick {
    double elapsedSeconds = 0;
    double framePeriod = 1.0 / 60;  ///< Seconds that a frame should take.
    double drawSeconds = 0;  ///< What a recent frame cost for all but stepping, without any wait for the display.
    /// If set, it is shown each generation that falls between two frames, unless there are many.
    std::function<void(const World&)> witness;
    /// If set, it is shown a world that is soon to take over, again and again until it says that it is ready for it.
    std::function<bool(const World&, const render::Picture&)> prepare;
    /// For a recording: all that is due is done, however long that takes, so that every run gives the same frames.
    bool exact = false;
    double pace = 1;  ///< Multiplies the world's speed.
};

/// A way to a generation that takes more than a frame.
struct Seek {
    std::uint64_t from = 0;
    std::uint64_t to = 0;
    std::optional<double> secondsLeft;  ///< An estimate, once there is one.
};

/// The ladder of speeds that suits a world's engine, or the one that such a speed would move it to.
inline Ladder ladderFor(const World& world) {
    const bool mayMove = world.automatic() && leaperFor(world.grid(), world.laws()) != nullptr;
    return world.engine().leaps() || mayMove ? Ladder::Leaping : Ladder::Plain;
}

/// Steps a world at the user's speed, within the time that a frame can spare, and keeps figures about it.
class Timekeeper {
public:
    Timekeeper(bool paused, double intervalMs) : paused_(paused), intervalMs_(intervalMs) {}

    bool paused() const { return paused_; }
    void setPaused(bool paused);
    double intervalMs() const { return intervalMs_; }
    void setInterval(double milliseconds) { intervalMs_ = milliseconds; }
    /// Keeps a running world as it is for so long.
    void hold(double seconds) { heldSeconds_ = seconds; }
    bool holding() const { return heldSeconds_ > 0; }

    /// Counts the time to the next generation from now, with the present one fully eased in.
    void restart();
    /// One that keeps the same beat, for a copy of the world.
    Timekeeper inStep() const;

    /// Steps the generations that are due; or, paused or not, those of a seek or that the world has yet to replay.
    /// It gives a GPU its work, and does not wait for that to be done.
    void advance(const EngineFactory& engines, Moment& now, const Tick& tick);
    /// Steps up to `wanted` generations in about `seconds`, and returns how many.
    std::uint64_t stepWithin(Moment& now, std::uint64_t wanted, double seconds,
                             StepBudget::Waits waits = StepBudget::Waits::Yes);
    /// Spends about `seconds` on the way to a generation that is not before the timeline's earliest. advance() goes the
    /// rest of it.
    void goTo(Moment& now, std::uint64_t generation, double seconds);
    const std::optional<Seek>& seek() const { return seek_; }
    void stopSeeking() { seek_.reset(); }
    /// The world, or its mode, is another: what a step costs is no longer known.
    void forgetCosts();
    void cellsChanged();
    /// Brings census() up to date: exactly when the world stands still, and else without waiting, every frame if
    /// `urgent`.
    void refreshCensus(Moment& now, bool urgent);

    /// Whether advance() and refreshCensus() have anything to do.
    bool active() const { return !paused_ || seek_ || censusStale_ || phase() < 1; }
    /// How far the latest generation has eased in, from 0 to 1.
    float phase() const;
    const Census& census() const { return census_; }
    /// False until the cells have been counted since they were last changed or replaced.
    bool censusHolds() const { return censusHolds_; }
    double generationsPerSecond() const { return paused_ ? 0 : rate_.rate(); }
    /// What the stepping of the last advance() cost the engine's processor.
    double stepSeconds() const { return stepSeconds_; }

private:
    /// `seconds` is the part of the tick for which the world was not held.
    void stepDue(const EngineFactory& engines, Moment& now, const Tick& tick, double seconds);
    void stepExactly(Moment& now, std::uint64_t due, const Tick& tick, bool witnessed);
    std::uint64_t stepWitnessed(Moment& now, std::uint64_t due, const Tick& tick);
    /// The same in powers of two. `due` is ignored if it is `flatOut`.
    std::uint64_t stepInLeaps(Moment& now, std::uint64_t due, const Tick& tick, bool flatOut);
    /// Whether the speed is one that only leaps can keep, and the world one that can take them.
    bool needsLeaps(const World& world) const;
    /// Of the long run that the world is in, or 0 if it is only keeping a pace that any engine can.
    std::uint64_t generationsAhead(const World& world) const;
    /// A world that a long run has left on an engine which is no better for watching it goes back to the usual one.
    void returnToUsualEngine(World& world);
    void forecast(const World& world);
    void travel(Moment& now, double seconds, StepBudget::Waits waits);
    /// Logs the counts from along a seek that have come or, if it `waits`, all of them.
    void logWaypoints(Moment& now, bool waits);

    bool paused_;
    double intervalMs_;
    double heldSeconds_ = 0;
    Metronome metronome_;
    LeapPacer leaps_;
    StepBudget budget_;
    EngineSwitcher switcher_;
    KernelTuner tuner_;
    std::optional<Seek> seek_;
    /// The part of the seek that one engine has made.
    struct Stretch {
        const EngineType* engine = nullptr;
        std::uint64_t from = 0;
        double start = 0;
        RunForecast forecast;
    };
    Stretch stretch_;
    bool exact_ = false;     ///< As the last tick was.
    bool stranded_ = false;  ///< The usual engine has had no room for this world, and is not asked again.
    bool lagging_ = false;   ///< Whether the last frame had no time for all that was due.

    RateMeter rate_;
    double stepSeconds_ = 0;
    double sinceStepSeconds_ = 1e9;
    Census census_;
    struct Counting {
        std::uint64_t generation;
        Pending<Census> census;
    };
    std::optional<Counting> counting_;  ///< Asked for, and not yet come.
    std::deque<Counting> waypoints_;    ///< The same along a seek, for the population's curve. Oldest first.
    bool censusHolds_ = false;
    bool censusStale_ = true;
    double sinceCensusSeconds_ = 1e9;
};

}  // namespace chromalife
