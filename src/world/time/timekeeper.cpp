#include "world/time/timekeeper.hpp"

#include <bit>
#include <limits>

#include "core/failure.hpp"

namespace chromalife {
namespace {

/// After a stall, such as a drag of the window, the world goes on from where it was and does not leap.
constexpr double kLongestTickSeconds = 1.25;
constexpr double kLongestEaseSeconds = 0.35;
/// At shorter intervals a generation lasts too few frames to be eased.
constexpr double kShortestEasedMs = 45;
constexpr double kCensusPeriodSeconds = 0.1;
/// A seek stops this often to have the population counted, and in generations at least this far apart.
constexpr std::uint64_t kLegsOfASeek = 128;
/// For an engine that leaps, each stop costs more, and shorter leaps may cost as much as longer ones.
constexpr std::uint64_t kLegsOfALeapingSeek = 16;
constexpr std::uint64_t kShortestLeg = 2;
constexpr std::uint64_t kMostWitnessed = 16;
constexpr double kShortestWitnessedMs = 8;
constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

/// The time that a frame may spend stepping: what drawing leaves of it. Where drawing leaves little, as in software,
/// the frame is stretched instead; flat out, far enough to give the world four fifths of the machine.
double steppingBudget(const Tick& tick, bool flatOut) {
    const double stretched = flatOut ? std::min(5 * tick.drawSeconds, 0.15) : std::min(tick.drawSeconds, 0.05);
    return std::max({tick.framePeriod * 0.95 - tick.drawSeconds, stretched, 0.001});
}

}  // namespace

void Timekeeper::setPaused(bool paused) {
    paused_ = paused;
    heldSeconds_ = 0;
    rate_ = {};
    leaps_ = {};
}

void Timekeeper::restart() {
    metronome_ = {};
    sinceStepSeconds_ = kLongestEaseSeconds;
}

Timekeeper Timekeeper::inStep() const {
    Timekeeper copy(paused_, intervalMs_);
    copy.heldSeconds_ = heldSeconds_;
    copy.metronome_ = metronome_;
    copy.leaps_ = leaps_;
    copy.sinceStepSeconds_ = sinceStepSeconds_;
    return copy;
}

bool Timekeeper::needsLeaps(const World& world) const {
    return beyondPlainLadder(intervalMs_) && leaperFor(world.grid(), world.laws()) != nullptr;
}

std::uint64_t Timekeeper::generationsAhead(const World& world) const {
    constexpr double kHorizonMs = 30'000;
    if (seek_) return seek_->to - world.generation();
    if (world.generationsToReplay() > 0 || paused_) return world.generationsToReplay();
    return needsLeaps(world) ? static_cast<std::uint64_t>(std::min(kHorizonMs / intervalMs_, 1e18)) : 0;
}

void Timekeeper::returnToUsualEngine(World& world) {
    if (stranded_ || !world.automatic() || world.engine().leaps()) return;
    if (&world.engineType() == &world.usualEngineType()) return;
    forgetCosts();
    stranded_ = failureOf([&] { world.moveTo(world.usualEngineType()); }).has_value();
}

std::uint64_t Timekeeper::stepWithin(Moment& now, std::uint64_t wanted, double seconds, StepBudget::Waits waits) {
    wanted = std::min(wanted, kUnlimited - now.world.generation());
    if (wanted == 0) return 0;
    const double start = secondsNow();
    // A world that keeps its pace with time to spare loses nothing by being copied often.
    const bool hurried = now.world.generationsToReplay() > 0 || (!paused_ && (intervalMs_ <= 0 || lagging_));
    const auto priority = hurried && !seek_ ? Timeline::Priority::Speed : Timeline::Priority::Rewind;
    std::uint64_t done = 0;
    double spent = 0;
    // What is left of the time after one slice is used only while that is worth another.
    for (double left = seconds; done < wanted && left > seconds / 4;
         left = seconds - std::max(spent, secondsNow() - start)) {
        censusStale_ = true;
        const StepBudget::Slice slice =
            switcher_.step(now.world, budget_, exact_ ? 0 : generationsAhead(now.world),
                           [&] { return now.timeline.step(now.world, budget_, wanted - done, left, priority, waits); });
        done += slice.generations;
        spent += slice.seconds;
        if (!slice.mayGoOn) break;
    }
    if (done > 0) sinceStepSeconds_ = 0;
    stepSeconds_ += spent;
    return done;
}

void Timekeeper::goTo(Moment& now, std::uint64_t generation, double seconds) {
    const Laws laws = now.world.laws();
    const Grid grid = now.world.grid();
    const EngineType* engine = &now.world.engineType();
    if (now.timeline.leapTowards(now.world, generation)) cellsChanged();
    if (now.world.laws() != laws || now.world.grid() != grid || &now.world.engineType() != engine) forgetCosts();
    switcher_ = {};
    stretch_ = {};
    exact_ = false;
    seek_ = Seek{now.world.generation(), generation};
    travel(now, seconds, StepBudget::Waits::Yes);
}

void Timekeeper::forecast(const World& world) {
    if (stretch_.engine != &world.engineType()) stretch_ = {&world.engineType(), world.generation(), secondsNow()};
    stretch_.forecast.note(world.generation() - stretch_.from, secondsNow() - stretch_.start);
    seek_.value().secondsLeft = stretch_.forecast.secondsLeft(seek_.value().to - stretch_.from);
}

void Timekeeper::travel(Moment& now, double seconds, StepBudget::Waits waits) {
    const std::uint64_t goal = seek_.value().to;
    const std::uint64_t span = goal - now.timeline.earliest(now.world);
    const std::uint64_t leg = std::max(
        now.world.engine().leaps() ? std::bit_floor(span / kLegsOfALeapingSeek) : span / kLegsOfASeek, kShortestLeg);
    const double end = secondsNow() + seconds;
    const double busyUntil = stepSeconds_ + seconds;
    for (double left = seconds; left > seconds / 4; left = std::min(end - secondsNow(), busyUntil - stepSeconds_)) {
        // Generations that are being visited again were counted the first time.
        const bool counts = now.timeline.population().endsBefore(goal);
        const std::uint64_t toGoal = goal - now.world.generation();
        const std::uint64_t wanted = counts ? std::min(leg - now.world.generation() % leg, toGoal) : toGoal;
        if (stepWithin(now, wanted, left, waits) < wanted || wanted == toGoal) break;
        waypoints_.push_back({now.world.generation(), now.world.engine().requestCensus()});
    }
    sinceStepSeconds_ = kLongestEaseSeconds;  // What was on the screen before is not what this generation came from.
    forecast(now.world);
    if (now.world.generation() == goal) seek_.reset();
}

std::uint64_t Timekeeper::stepWitnessed(Moment& now, std::uint64_t due, const Tick& tick) {
    const double seconds = steppingBudget(tick, false);
    std::uint64_t done = 0;
    for (; done < due && stepSeconds_ < seconds; ++done) {
        tick.witness(now.world);  // Before the step, since the frame itself shows the last.
        if (stepWithin(now, 1, seconds, StepBudget::Waits::No) == 0) break;
    }
    return done;
}

void Timekeeper::stepExactly(Moment& now, std::uint64_t due, const Tick& tick, bool witnessed) {
    while (due > 0 && now.world.generation() < kUnlimited) {
        if (witnessed) tick.witness(now.world);
        due -= stepWithin(now, witnessed ? 1 : due, 1);
    }
}

std::uint64_t Timekeeper::stepInLeaps(Moment& now, std::uint64_t due, const Tick& tick, bool flatOut) {
    // Flat out would be at the end of time in a second. So the count doubles in about fifty leaps, up to the top rung.
    if (flatOut) due = std::clamp<std::uint64_t>(now.world.generation() / 48, 1U << 8U, std::uint64_t{1} << 43U);
    const double mostOwed = std::min(1000 * kLongestTickSeconds * tick.pace / std::max(intervalMs_, 1e-30) + 1, 1e18);
    const std::uint64_t leap = leaps_.next(due, flatOut ? due : static_cast<std::uint64_t>(mostOwed));
    if (tick.exact) stepExactly(now, leap, tick, false);
    const std::uint64_t done =
        tick.exact ? leap : stepWithin(now, leap, steppingBudget(tick, flatOut), StepBudget::Waits::No);
    leaps_.took(done);
    lagging_ = done < leap;
    return done;
}

void Timekeeper::stepDue(const EngineFactory& engines, Moment& now, const Tick& tick, double seconds) {
    const bool flatOut = intervalMs_ <= 0 && !tick.exact && tick.pace > 0;
    // Generations for which there was no time are let go: catching up later would only lurch.
    const std::uint64_t due = flatOut ? kUnlimited
                                      : metronome_.advance(std::min(seconds, kLongestTickSeconds) * tick.pace,
                                                           intervalMs_ > 0 ? intervalMs_ : kShortestIntervalMs);
    // A recording goes by the speed alone, so that it is the same on every engine.
    const bool quick = intervalMs_ < kShortestWitnessedMs;
    if (needsLeaps(now.world) || (quick && !tick.exact && now.world.engine().leaps()))
        return rate_.add(static_cast<double>(stepInLeaps(now, due, tick, flatOut)), tick.elapsedSeconds);
    // At a speed that frames can usually keep up with, one that is late lets generations go, and skips none unseen.
    const bool witnessed = tick.witness && due > 1 && (due <= kMostWitnessed || intervalMs_ >= kShortestWitnessedMs);
    if (tick.exact) return stepExactly(now, due, tick, witnessed);
    const std::uint64_t done = witnessed ? stepWitnessed(now, std::min(due, kMostWitnessed), tick)
                                         : stepWithin(now, due, steppingBudget(tick, flatOut), StepBudget::Waits::No);
    rate_.add(static_cast<double>(done), tick.elapsedSeconds);
    lagging_ = done < due;
    tuner_.advance(engines, now.world.engine(), lagging_ ? tick.elapsedSeconds : 0);
}

void Timekeeper::advance(const EngineFactory& engines, Moment& now, const Tick& tick) {
    sinceStepSeconds_ += tick.elapsedSeconds;
    sinceCensusSeconds_ += tick.elapsedSeconds;
    exact_ = tick.exact;
    const double unheldSeconds = tick.elapsedSeconds - heldSeconds_;
    heldSeconds_ = std::max(heldSeconds_ - tick.elapsedSeconds, 0.0);
    stepSeconds_ = 0;
    const std::uint64_t ahead = generationsAhead(now.world);
    if (ahead == 0) returnToUsualEngine(now.world);
    if (exact_ && ahead >= kSurelyLongRun) settleEngine(now.world, true);
    if (seek_) {
        travel(now, steppingBudget(tick, true), StepBudget::Waits::No);
    } else if (now.world.generationsToReplay() > 0) {
        stepWithin(now, now.world.generationsToReplay(), steppingBudget(tick, true), StepBudget::Waits::No);
    } else if (!paused_ && heldSeconds_ == 0) {
        stepDue(engines, now, tick, unheldSeconds);
    }
}

void Timekeeper::forgetCosts() {
    stranded_ = false;
    leaps_ = {};
    budget_ = {};
    switcher_ = {};
    tuner_ = {};
}

void Timekeeper::cellsChanged() {
    censusStale_ = true;
    censusHolds_ = false;
    counting_.reset();
    waypoints_.clear();
}

void Timekeeper::logWaypoints(Moment& now, bool waits) {
    for (; !waypoints_.empty() && (waits || waypoints_.front().census.ready()); waypoints_.pop_front()) {
        now.timeline.population().add({waypoints_.front().generation, waypoints_.front().census.get().population});
    }
}

void Timekeeper::refreshCensus(Moment& now, bool urgent) {
    if (!censusStale_ || !(paused_ || urgent || sinceCensusSeconds_ >= kCensusPeriodSeconds)) return;
    Engine& engine = now.world.engine();
    const bool exact = exact_ || (paused_ && !seek_ && now.world.generationsToReplay() == 0);
    logWaypoints(now, exact);
    if (exact || !counting_) counting_ = {engine.generation(), engine.requestCensus()};
    if (!exact && !counting_->census.ready()) return;
    census_ = counting_->census.get();
    censusHolds_ = true;
    censusStale_ = !exact;
    sinceCensusSeconds_ = 0;
    now.timeline.population().add({counting_->generation, census_.population});
    counting_.reset();
}

float Timekeeper::phase() const {
    if (!paused_ && intervalMs_ < kShortestEasedMs) return 1;
    const double easeSeconds = paused_ ? kLongestEaseSeconds / 2 : std::min(intervalMs_ / 1000, kLongestEaseSeconds);
    return static_cast<float>(std::min(sinceStepSeconds_ / easeSeconds, 1.0));
}

}  // namespace chromalife
