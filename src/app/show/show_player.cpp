#include "app/show/show_player.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

/// Sums of frame times are not exact, and must not put a change off to the next frame.
constexpr double kClockSlackSeconds = 1e-6;
/// A knob that is being turned, or a window that is being dragged, would have a cue loaded in every frame.
constexpr double kRestAfterChangeSeconds = 0.3;
/// When no cue at all can be played, as with a drive that has been pulled out.
constexpr double kRestAfterFailuresSeconds = 30;
/// A fade has two worlds to run already, so the next cue waits for its end unless it is due within this.
constexpr double kLeastSecondsAhead = 5;
/// Window managers resize a window just after it opens, and a cue this young may as well start again.
constexpr double kYoungSeconds = 2;

}  // namespace

ShowPlayer::ShowPlayer(const CueStage::Parts& parts, ShowDocument& show, const Cue& flags,
                       std::optional<std::uint64_t> seed)
    : parts_(parts),
      document_(show),
      stage_(parts),
      loader_(parts.document.engines()),
      flags_(flags),
      givenSeed_(seed) {
    seed_ = givenSeed_.value_or(this->show().seed.value_or(freshSeed()));
    parts.document.replaced.connect([this](Replacement why) { noteReplacement(why); });
    show.edited.connect([this] { followEdit(); });
    show.opened.connect([this] {
        flags_ = {};
        givenSeed_.reset();
        apply(command::StopShow{});
        seed_ = this->show().seed.value_or(freshSeed());
    });
}

bool ShowPlayer::touring() const {
    return on() && document_.file().name == kTourName;
}

std::optional<std::size_t> ShowPlayer::cue() const {
    return on() && stage_.cue() ? std::optional(cue_) : std::nullopt;
}

void ShowPlayer::requireCues() const {
    if (show().cues.empty()) throw InputError("the show has no cues; add one in the Show tab, or open another show");
}

void ShowPlayer::restart() {
    requireCues();
    order_ = {show().cues.size(), show().shuffle, seed_};
    state_ = State::Playing;
    turn_ = failures_ = 0;
    loadedFor_ = parts_.viewport.picture().camera.viewport;
    jumpTo(0);
}

void ShowPlayer::jumpTo(std::uint64_t turn) {
    if (std::exchange(nextTurn_, turn) != turn) loader_.cancel();
    state_ = State::Playing;
    jumping_ = true;
    restSeconds_ = 0;
}

void ShowPlayer::startAtOnce() {
    restart();
    if (load({.exact = true})) begin(CueStage::Entrance::Cut);
}

void ShowPlayer::join() {
    restart();
    jumping_ = false;
    cueSeconds_ = 0;
    const Rule& rule = parts_.document.world().laws().rule;
    const auto here = std::ranges::find_if(show().cues, [&](const Cue& cue) {
        return cue.world.rule && parseRule(splitRuleText(*cue.world.rule).rule) == rule;
    });
    cue_ = here != show().cues.end() ? here - show().cues.begin() : seed_ % show().cues.size();
    turn_ = order_.turnOf(cue_, 0);
    nextTurn_ = turn_ + 1;
    if (parts_.document.world().usersOwn()) {
        state_ = State::Waiting;
    } else {
        stage_.adopt(here != show().cues.end() ? *here : Cue{});
    }
}

void ShowPlayer::setTouring(bool tours) {
    if (tours == touring()) return;
    if (!tours) return apply(command::StopShow{});
    document_.apply(command::OpenShow{std::string(kTourName)});
    join();
    if (state_ == State::Playing) return jumpTo(nextTurn_);
    parts_.notices.tell(Notice::Kind::Info,
                        "the tour leaves your own world alone, and will start with the next new one");
}

void ShowPlayer::interrupt() {
    if (state_ != State::Playing && state_ != State::Interrupted) return;
    state_ = State::Interrupted;
    resumeSeconds_ = kInterruptionSeconds;
    jumping_ = !stage_.cue();
}

void ShowPlayer::resume() {
    if (state_ == State::Waiting) return jumpTo(nextTurn_);
    state_ = State::Playing;
    stage_.resumeGlide(cueSeconds_);
}

void ShowPlayer::noteChange() {
    if (!on() || !show().inherits) return;
    loader_.cancel();
    restSeconds_ = std::max(restSeconds_, kRestAfterChangeSeconds);
}

void ShowPlayer::noteReplacement(Replacement why) {
    if (!on()) return;
    const bool recalledOwn = why == Replacement::Recalled && parts_.document.world().usersOwn() && !stage_.showing();
    if (why == Replacement::Opened || why == Replacement::Cleared || recalledOwn) {
        state_ = State::Waiting;
        jumping_ = false;
    } else if (why == Replacement::Rolled && state_ == State::Waiting) {
        state_ = State::Interrupted;
        interrupt();
    }
}

void ShowPlayer::abandonCue() {
    if (state_ != State::Playing) return;
    jumpTo(nextTurn_);
    unpauses_ = true;
}

void ShowPlayer::followEdit() {
    if (!givenSeed_ && show().seed) seed_ = *show().seed;
    if (!on()) return;
    const std::vector<Cue>& cues = show().cues;
    if (cues.empty()) return apply(command::StopShow{});

    // The nearest that is the same, since a show may have one cue twice.
    std::optional<std::size_t> same;
    const auto distance = [&](std::size_t index) { return std::max(index, cue_) - std::min(index, cue_); };
    for (std::size_t index = 0; stage_.cue() && index < cues.size(); ++index) {
        if (cues[index].keys == stage_.cue()->keys && (!same || distance(index) < distance(*same))) same = index;
    }
    const std::uint64_t round = order_.roundOf(turn_);
    order_ = {cues.size(), show().shuffle, seed_};
    cue_ = same.value_or(std::min(cue_, cues.size() - 1));
    turn_ = order_.turnOf(cue_, round);
    // Whoever has changed the cue that is playing wants to see the result.
    nextTurn_ = same ? turn_ + 1 : turn_;
    jumping_ = !same && state_ == State::Playing;
    loader_.cancel();
    restSeconds_ = 0;
    failures_ = 0;
}

bool ShowPlayer::due() const {
    if (state_ != State::Playing) return false;
    if (jumping_ || !stage_.cue()) return true;
    return !held_ && !parts_.document.time().paused() && cueSeconds_ >= stage_.cue()->seconds - kClockSlackSeconds;
}

void ShowPlayer::skip(const std::string& why) {
    const std::size_t index = order_.cueAt(nextTurn_++);
    parts_.notices.tell(Notice::Kind::Warning,
                        fmt::format("cue {} ({}) is skipped: {}", index + 1, show().cues[index].label, why));
    if (++failures_ % show().cues.size() == 0) restSeconds_ = kRestAfterFailuresSeconds;
}

bool ShowPlayer::load(const Tick& tick) {
    while (restSeconds_ <= 0 && (show().repeat || order_.roundOf(nextTurn_) <= order_.roundOf(turn_))) {
        bool ready = false;
        const std::optional<std::string> failure = failureOf([&] {
            if (loader_.idle()) {
                const Cue& written = show().cues[order_.cueAt(nextTurn_)];
                Cue cue = show().inherits ? written : underFlags(written, flags_);
                CueContext context = stage_.contextFor(cue, order_.seedAt(nextTurn_), show().inherits);
                loader_.start(std::move(cue), std::move(context));
            }
            ready = loader_.advance(tick);
        });
        if (!failure) return ready;
        skip(*failure);
    }
    if (restSeconds_ <= 0 && due()) {
        apply(command::StopShow{});
        parts_.document.touched.emit();  // So that ambient play leaves its last picture be.
        parts_.notices.tell(Notice::Kind::Info, "the show has ended");
    }
    return false;
}

void ShowPlayer::begin(CueStage::Entrance entrance) {
    if (std::exchange(unpauses_, false)) parts_.document.time().setPaused(false);
    stage_.begin(loader_.take(), entrance, show().inherits);
    turn_ = nextTurn_++;
    cue_ = order_.cueAt(turn_);
    jumping_ = false;
    cueSeconds_ = 0;
    failures_ = 0;
}

double ShowPlayer::advance(const Tick& tick) {
    const double elapsed = tick.elapsedSeconds;
    const bool runs = !parts_.document.time().paused();
    restSeconds_ -= elapsed;
    if (state_ == State::Interrupted && runs && (resumeSeconds_ -= elapsed) <= 0) resume();
    if (state_ == State::Playing) followWindow();

    double ownSeconds = elapsed;
    // A change that is on time keeps the rest of the frame, so that a long show stays in step with its sound.
    bool onTime = !due();
    if (state_ == State::Playing && runs) cueSeconds_ += elapsed;
    if (jumping_) stage_.hurryFade();
    while (due() && !(jumping_ && fade()) && load(tick)) {
        ownSeconds = onTime && stage_.cue() ? std::clamp(cueSeconds_ - stage_.cue()->seconds, 0.0, elapsed) : 0;
        begin(stage_.cue() ? CueStage::Entrance::Next : CueStage::Entrance::First);
        cueSeconds_ = ownSeconds;
        onTime = true;
    }
    if (state_ == State::Playing && stage_.cue()) {
        if (runs) stage_.glideTo(cueSeconds_);
        const bool early = fade() && stage_.cue()->seconds - cueSeconds_ > kLeastSecondsAhead;
        if (!tick.exact && !due() && !early && cueSeconds_ > elapsed) load(tick);
    }
    stage_.advanceFade(tick, ownSeconds);
    return ownSeconds;
}

void ShowPlayer::followWindow() {
    const Size viewport = parts_.viewport.picture().camera.viewport;
    if (loadedFor_ == viewport) return;
    loadedFor_ = viewport;
    loader_.cancel();
    if (stage_.outgrown() && (cueSeconds_ < kYoungSeconds || !parts_.viewport.fillingCellSize())) jumpTo(turn_);
    restSeconds_ = kRestAfterChangeSeconds;
}

void ShowPlayer::apply(command::PlayShow /*command*/) {
    if (state_ == State::Off) {
        restart();
    } else if (state_ != State::Playing) {
        resume();
    }
    parts_.document.time().setPaused(false);
}

void ShowPlayer::apply(command::StopShow /*command*/) {
    state_ = State::Off;
    held_ = jumping_ = false;
    loader_.cancel();
    stage_.leave();
}

void ShowPlayer::apply(const command::StepCue& command) {
    if (!on()) return apply(command::PlayShow{});
    // Presses add up, though the cues that they pass may never be shown.
    const std::uint64_t from = jumping_ ? nextTurn_ : command.by > 0 ? nextTurn_ - 1 : turn_;
    const auto count = static_cast<std::int64_t>(show().cues.size());
    const std::int64_t to = static_cast<std::int64_t>(from) + command.by;
    const auto first = static_cast<std::int64_t>(order_.roundOf(turn_)) * count;
    jumpTo(!show().repeat ? std::max(to, first)
           : to >= 0      ? to
                          : floorMod(static_cast<int>(to), static_cast<int>(count)));
    parts_.document.time().setPaused(false);
}

void ShowPlayer::apply(const command::GoToCue& command) {
    if (command.index >= show().cues.size()) throw InputError(fmt::format("the show has no cue {}", command.index + 1));
    if (!on()) restart();
    jumpTo(order_.turnOf(command.index, order_.roundOf(turn_)));
    parts_.document.time().setPaused(false);
}

void ShowPlayer::apply(const command::HoldCue& command) {
    if (!on()) throw InputError("no show is playing");
    held_ = command.held;
}

}  // namespace chromalife::app
