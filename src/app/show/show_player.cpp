#include "app/show/show_player.hpp"

#include <fmt/core.h>

#include <limits>

#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

/// Sums of frame times are not exact, and must not put a change off to the next frame.
constexpr double kClockSlackSeconds = 1e-6;
/// A fade has two worlds to run already, so the next cue waits for its end unless it is due within this.
constexpr double kLeastSecondsAhead = 5;
/// The eye is on a cue's opening, which is therefore spared the work for the next.
constexpr double kOpeningSeconds = 1;
/// Window managers resize a window just after it opens, and a cue this young may as well start again.
constexpr double kYoungSeconds = 2;

}  // namespace

ShowPlayer::ShowPlayer(const CueStage::Parts& parts, Playback& playback, ShowDocument& show, Cue flags,
                       std::optional<std::uint64_t> seed)
    : parts_(parts),
      playback_(playback),
      document_(show),
      stage_(parts),
      queue_(show.file().show, stage_, parts.document.engines(), parts.notices),
      flags_(std::move(flags)),
      givenSeed_(seed) {
    noteOpening();
    parts.document.replaced.connect([this](Replacement why) { noteReplacement(why); });
    show.cuesChanged.connect([this] { followEdit(); });
    show.opened.connect([this] {
        apply(command::StopShow{});
        flags_ = {};
        givenSeed_.reset();
        noteOpening();
    });
}

void ShowPlayer::noteOpening() {
    seed_ = givenSeed_.value_or(show().seed.value_or(freshSeed()));
    // It stays the tour though an edit makes it a file of the user's.
    isTour_ = document_.file().name == kTourName && document_.file().path.empty();
}

void ShowPlayer::restart() {
    if (show().cues.empty()) throw InputError("the show has no cues; add one in the Show tab, or open another show");
    queue_.reorder(seed_);
    viewport_ = parts_.viewport.picture().camera.viewport;
    turn_ = 0;
    jumpTo(0);
}

void ShowPlayer::jumpTo(std::uint64_t turn) {
    queue_.aimAt(turn);
    state_ = State::Playing;
    jumping_ = true;
}

void ShowPlayer::startAtOnce() {
    restart();
    if (load({.exact = true})) begin(true);
}

void ShowPlayer::join() {
    restart();
    const Rule& rule = parts_.document.world().laws().rule;
    const auto here = std::ranges::find_if(
        show().cues, [&](const Cue& cue) { return cue.world.rule && cue.world.findRule() == rule; });
    const bool found = here != show().cues.end();
    cue_ = found ? static_cast<std::size_t>(here - show().cues.begin()) : seed_ % show().cues.size();
    turn_ = order().turnOf(cue_, 0);
    queue_.aimAt(turn_ + 1);
    jumping_ = false;
    cueSeconds_ = 0;
    if (parts_.document.world().usersOwn()) {
        state_ = State::Waiting;
    } else {
        stage_.adopt(found ? *here : Cue{});
    }
}

void ShowPlayer::setTouring(bool tours) {
    if (tours == touring()) return;
    if (!tours) return apply(command::StopShow{});
    if (!isTour_) document_.open(builtInTour());
    join();
    stage_.noteTouch();
    if (state_ == State::Playing) return jumpTo(queue_.turn());
    parts_.notices.tell(Notice::Kind::Info,
                        "the tour leaves your own world alone, and will start with the next new one");
}

void ShowPlayer::interrupt() {
    if (state_ != State::Playing && state_ != State::Interrupted) return;
    state_ = State::Interrupted;
    resumeSeconds_ = kInterruptionSeconds;
    stage_.noteTouch();
}

void ShowPlayer::resume() {
    if (state_ == State::Waiting) return jumpTo(queue_.turn());
    state_ = State::Playing;
    stage_.resumeGlide(cueSeconds_);
}

void ShowPlayer::unpause() {
    if (paused()) playback_.apply(command::SetPaused{false});
}

void ShowPlayer::noteChange() {
    // A knob that never rests must not keep a cue that is due from ever being ready.
    if (on() && show().inherits && !due()) queue_.invalidate();
}

void ShowPlayer::noteReplacement(Replacement why) {
    if (!on()) return;
    const bool recalledOwn = why == Replacement::Recalled && parts_.document.world().usersOwn() && !stage_.showing();
    if (why == Replacement::Opened || why == Replacement::Cleared || recalledOwn) {
        state_ = State::Waiting;
    } else if (why == Replacement::Rolled && state_ == State::Waiting) {
        state_ = State::Interrupted;
        interrupt();
    }
}

bool ShowPlayer::abandonCue() {
    // Two worlds may be too much where one is not.
    if (fade()) {
        stage_.dropFade();
        unpause();
        return false;
    }
    if (!on() || std::exchange(abandoned_, true)) return false;
    if (state_ == State::Playing) jumpTo(queue_.turn());
    return true;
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
    const std::uint64_t round = order().roundOf(turn_);
    queue_.reorder(seed_);
    cue_ = same.value_or(std::min(cue_, cues.size() - 1));
    turn_ = order().turnOf(cue_, round);
    // Whoever has changed the cue that is playing wants to see the result.
    queue_.aimAt(same ? turn_ + 1 : turn_);
    jumping_ = !same;
    if (jumping_ && state_ == State::Interrupted) state_ = State::Playing;
}

void ShowPlayer::followWindow() {
    const Size viewport = parts_.viewport.picture().camera.viewport;
    if (std::exchange(viewport_, viewport) == viewport) return;
    queue_.invalidate();
    // A world that somebody is dwelling on stays. One that fills the window follows it by itself.
    const bool passing = state_ == State::Playing && !jumping_ && !held_ && (!paused() || cueSeconds_ == 0);
    if (passing && stage_.outgrown() && (cueSeconds_ < kYoungSeconds || !parts_.viewport.fillingCellSize()))
        jumpTo(turn_);
}

bool ShowPlayer::due() const {
    if (state_ != State::Playing) return false;
    const std::optional<Cue>& cue = stage_.cue();
    if (jumping_ || !cue) return true;
    return !held_ && !paused() && cueSeconds_ >= cue->seconds - kClockSlackSeconds;
}

bool ShowPlayer::load(const Tick& tick) {
    const std::uint64_t lastTurn = show().repeat ? std::numeric_limits<std::uint64_t>::max()
                                                 : (order().roundOf(turn_) + 1) * show().cues.size() - 1;
    if (queue_.load(tick, flags_, lastTurn, due())) return true;
    if (queue_.turn() > lastTurn && due()) {
        apply(command::StopShow{});
        parts_.notices.tell(Notice::Kind::Info, "the show has ended");
    }
    return false;
}

void ShowPlayer::begin(bool cuts) {
    turn_ = queue_.turn();
    cue_ = order().cueAt(turn_);
    jumping_ = false;
    cueSeconds_ = 0;
    if (std::exchange(abandoned_, false)) unpause();
    stage_.begin(queue_.take(), show().inherits, cuts);
}

double ShowPlayer::advance(const Tick& tick) {
    const double elapsed = tick.elapsedSeconds;
    queue_.passTime(elapsed);
    if (state_ == State::Interrupted && !paused() && (resumeSeconds_ -= elapsed) <= 0) resume();
    if (on()) followWindow();

    double ownSeconds = elapsed;
    // A change that is on time keeps the rest of the frame, so that a long show stays in step with its sound.
    bool onTime = !due();
    if (state_ == State::Playing && !paused()) cueSeconds_ += elapsed;
    if (jumping_) stage_.hurryFade();
    while (due() && load(tick) && !(jumping_ && fade())) {
        const std::optional<Cue>& ending = stage_.cue();
        ownSeconds = onTime && ending ? std::clamp(cueSeconds_ - ending->seconds, 0.0, elapsed) : 0;
        begin(false);
        cueSeconds_ = ownSeconds;
        onTime = true;
    }
    if (const std::optional<Cue>& cue = stage_.cue(); cue && state_ == State::Playing) {
        if (!paused()) stage_.glideTo(cueSeconds_);
        const bool early = cueSeconds_ < std::min(kOpeningSeconds, cue->seconds / 4) ||
                           (fade() && cue->seconds - cueSeconds_ > kLeastSecondsAhead);
        if (!tick.exact && !due() && !early && cueSeconds_ > elapsed) load(tick);
    }
    stage_.advanceFade(tick, ownSeconds);
    return ownSeconds;
}

void ShowPlayer::apply(command::PlayShow /*command*/) {
    if (state_ == State::Off) {
        restart();
    } else if (state_ != State::Playing) {
        resume();
    } else if (!paused()) {
        held_ = false;
    }
    unpause();
}

void ShowPlayer::apply(command::StopShow /*command*/) {
    if (std::exchange(state_, State::Off) == State::Off) return;
    held_ = jumping_ = abandoned_ = false;
    queue_.invalidate();
    stage_.leave();
    parts_.document.touched.emit();  // So that ambient play leaves its last picture be.
}

void ShowPlayer::apply(const command::StepCue& command) {
    if (!on()) return apply(command::PlayShow{});
    // Presses add up, though the cues that they pass may never be shown.
    const std::uint64_t from = jumping_ ? queue_.turn() : command.by > 0 ? queue_.turn() - 1 : turn_;
    const auto count = static_cast<std::int64_t>(show().cues.size());
    const std::int64_t to = static_cast<std::int64_t>(from) + command.by;
    const auto first = static_cast<std::int64_t>(order().roundOf(turn_)) * count;
    jumpTo(!show().repeat ? std::max(to, first)
           : to >= 0      ? to
                          : floorMod(static_cast<int>(to), static_cast<int>(count)));
    unpause();
}

void ShowPlayer::apply(const command::GoToCue& command) {
    if (command.index >= show().cues.size()) throw InputError(fmt::format("the show has no cue {}", command.index + 1));
    if (!on()) restart();
    jumpTo(order().turnOf(command.index, order().roundOf(turn_)));
    unpause();
}

void ShowPlayer::apply(const command::HoldCue& command) {
    if (!on()) throw InputError("no show is playing");
    held_ = command.held;
}

}  // namespace chromalife::app
