#pragma once

#include "app/document/playback.hpp"
#include "app/show/cue_queue.hpp"
#include "app/show/show_document.hpp"

namespace chromalife::app {

/// Decides when each cue of the open show begins. It reads no clock, so the same ticks give the same show.
class ShowPlayer {
public:
    enum class State {
        Off,
        Playing,
        Interrupted,  ///< Somebody has touched it. It goes on once they have let it be.
        Waiting,      ///< The user has opened or cleared a world, which only they may end.
    };
    /// How long a touch interrupts it.
    static constexpr double kInterruptionSeconds = 12;

    /// `flags` is laid over every cue of the show that is open now.
    ShowPlayer(const CueStage::Parts& parts, Playback& playback, ShowDocument& show, Cue flags,
               std::optional<std::uint64_t> seed);

    State state() const { return state_; }
    bool on() const { return state_ != State::Off; }
    bool touring() const { return on() && isTour_; }
    /// The present cue goes on past its end.
    bool held() const { return held_; }
    /// Its index.
    std::optional<std::size_t> cue() const { return on() && stage_.cue() ? std::optional(cue_) : std::nullopt; }
    double cueSeconds() const { return cueSeconds_; }
    double secondsUntilResumed() const { return resumeSeconds_; }
    bool nextIsReady() const { return queue_.ready(); }
    bool movesCamera() const { return stage_.movesCamera(); }
    const std::optional<Crossfade>& fade() const { return stage_.fade(); }
    /// Whether advance() has work to do even in a paused world.
    bool active() const { return (jumping_ && state_ == State::Playing) || fade(); }
    /// Whether a dull world should now give way to the next cue.
    bool skipsDull() const { return state_ == State::Playing && !held_ && !jumping_ && show().skipsDull; }
    /// What a recording of the show must be given to have the same pictures.
    std::uint64_t seed() const { return seed_; }
    const Cue& flags() const { return flags_; }

    /// At the program's start: has the first cue in place before it returns.
    void startAtOnce();
    /// The same for the tour, which takes the present world for the cue of its rule.
    void join();
    void setTouring(bool tours);
    /// Somebody has sent a command that the show would undo, or be at odds with.
    void interrupt();
    /// The choices that the next cue may inherit have changed.
    void noteChange();
    /// The present cue cannot be stepped or drawn. Returns whether that is news.
    bool abandonCue();
    /// Call before the world is stepped. Returns the seconds of the tick that belong to the world that is then there.
    double advance(const Tick& tick);

    void apply(command::PlayShow);
    void apply(command::StopShow);
    void apply(const command::StepCue& command);
    void apply(const command::GoToCue& command);
    void apply(const command::HoldCue& command);

private:
    const Show& show() const { return document_.file().show; }
    const RunningOrder& order() const { return queue_.order(); }
    bool paused() const { return parts_.document.time().paused(); }
    void noteOpening();
    void restart();
    void resume();
    void unpause();
    void jumpTo(std::uint64_t turn);
    void noteReplacement(Replacement why);
    /// Finds the present cue again in a show that has been edited.
    void followEdit();
    /// Makes the cues again for a window that has another size.
    void followWindow();
    bool due() const;
    /// As CueQueue::load(). It ends a show that has no more to play.
    bool load(const Tick& tick);
    void begin(bool cuts);

    CueStage::Parts parts_;
    Playback& playback_;
    ShowDocument& document_;
    CueStage stage_;
    CueQueue queue_;
    Cue flags_;
    std::optional<std::uint64_t> givenSeed_;
    std::uint64_t seed_ = 1;
    bool isTour_ = false;
    Size viewport_;  ///< That the queue is loading for.

    State state_ = State::Off;
    bool held_ = false;
    bool jumping_ = false;    ///< The next cue is to begin as soon as it is ready, and the show is playing.
    bool abandoned_ = false;  ///< The present one has failed, and may have been paused for that.
    std::uint64_t turn_ = 0;  ///< Of the present cue.
    std::size_t cue_ = 0;     ///< Its index, which takes a while to work out.
    double cueSeconds_ = 0;
    double resumeSeconds_ = 0;
};

}  // namespace chromalife::app
