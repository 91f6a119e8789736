#pragma once

#include "app/show/cue_stage.hpp"
#include "app/show/running_order.hpp"
#include "app/show/show_document.hpp"

namespace chromalife::app {

/// Decides which cue of the open show plays, and when. It reads no clock, so the same ticks give the same show.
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
    ShowPlayer(const CueStage::Parts& parts, ShowDocument& show, const Cue& flags, std::optional<std::uint64_t> seed);

    State state() const { return state_; }
    bool on() const { return state_ != State::Off; }
    bool touring() const;
    /// The present cue goes on past its end.
    bool held() const { return held_; }
    /// Its index.
    std::optional<std::size_t> cue() const;
    double cueSeconds() const { return cueSeconds_; }
    double secondsUntilResumed() const { return resumeSeconds_; }
    bool nextIsReady() const { return loader_.ready(); }
    bool movesCamera() const { return stage_.movesCamera(); }
    const std::optional<Crossfade>& fade() const { return stage_.fade(); }
    /// Whether advance() has work to do even in a paused world.
    bool active() const { return jumping_ || fade(); }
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
    /// The cue that is being made ready may be out of date.
    void noteChange();
    /// Whether a dull world should now give way to the next cue.
    bool skipsDull() const { return state_ == State::Playing && !held_ && !jumping_ && show().skipsDull; }
    /// The present world cannot go on, and has been paused.
    void abandonCue();
    /// Call before the world is stepped. Returns the seconds of the tick that belong to the world that is then there.
    double advance(const Tick& tick);

    void apply(command::PlayShow);
    void apply(command::StopShow);
    void apply(const command::StepCue& command);
    void apply(const command::GoToCue& command);
    void apply(const command::HoldCue& command);

private:
    const Show& show() const { return document_.file().show; }
    void requireCues() const;
    void restart();
    void resume();
    void jumpTo(std::uint64_t turn);
    void noteReplacement(Replacement why);
    /// Finds the present cue again in a show that has been edited.
    void followEdit();
    /// Makes the cues again for a window that has another size.
    void followWindow();
    bool due() const;
    /// Works towards the next cue that can be played, and returns whether it is ready.
    bool load(const Tick& tick);
    void skip(const std::string& why);
    void begin(CueStage::Entrance entrance);

    CueStage::Parts parts_;
    ShowDocument& document_;
    CueStage stage_;
    CueLoader loader_;
    Cue flags_;
    std::optional<std::uint64_t> givenSeed_;
    std::uint64_t seed_ = 1;
    RunningOrder order_;

    State state_ = State::Off;
    bool held_ = false;
    std::uint64_t turn_ = 0;      ///< Of the present cue.
    std::size_t cue_ = 0;         ///< Its index, which takes a while to work out.
    std::uint64_t nextTurn_ = 0;  ///< Past any that have failed.
    bool jumping_ = false;        ///< The next cue is to begin as soon as it is ready.
    bool unpauses_ = false;       ///< And is to run, though the world before it has failed.
    Size loadedFor_;              ///< The size of the picture.
    double cueSeconds_ = 0;
    double resumeSeconds_ = 0;
    double restSeconds_ = 0;    ///< Until the next cue may be loaded.
    std::size_t failures_ = 0;  ///< In a row.
};

}  // namespace chromalife::app
