#include "world/time/engine_switcher.hpp"

#include <utility>

#include "core/failure.hpp"

namespace chromalife {
namespace {

constexpr double kShortestRunSeconds = 1;          ///< That is worth moving.
constexpr std::uint64_t kFewestToRescue = 10'000;  ///< Generations.
constexpr int kFewestSlices = 3;
constexpr double kShortestTrialSeconds = 0.2;
constexpr double kShareOfTrials = 1.0 / 16;
/// Of a world's cells, dead or alive, on their way from one engine to another.
constexpr double kCellsMovedASecond = 5e8;

// What the usual engine is taken to do until it has been seen.
constexpr double kGuessedGenerationsASecond = 20'000;
constexpr double kGuessedUpdatesASecond = 1e10;

double cellsOf(const World& world) {
    return static_cast<double>(world.engine().cellsHeld());
}

double secondsToMove(const World& world) {
    return cellsOf(world) / kCellsMovedASecond;
}

}  // namespace

bool EngineSwitcher::worthATrial(const World& world, const EngineType& specialist, double ahead) {
    const bool untried = usualRate_ == 0;
    if (untried && specialist.leaps && ahead >= kSurelyLongRun && secondsToMove(world) < kShortestTrialSeconds)
        return true;
    if (spell_.seconds < waitSeconds_ || spell_.slices < kFewestSlices || spell_.generations == 0) return false;
    // A pattern that grows has slowed down since its best slice.
    const double rate = specialist.leaps ? spell_.generations / spell_.seconds : spell_.bestRate;
    const double secondsAhead = ahead / rate;
    if (secondsAhead < kShortestRunSeconds || secondsAhead < 8 * secondsToMove(world)) return false;
    if (rate * cellsOf(world) > specialist.bestRate(world.laws())) return false;
    usualRate_ = rate;
    return true;
}

bool EngineSwitcher::lostItsTrial(const World& world, const EngineType& specialist, double ahead) {
    const double guess = std::min(kGuessedGenerationsASecond, kGuessedUpdatesASecond / std::max(cellsOf(world), 1.0));
    const double secondsAtHome = ahead / (usualRate_ > 0 ? usualRate_ : guess) + 2 * secondsToMove(world);
    // Only an engine that leaps may yet get faster.
    const double trialSeconds = std::max(specialist.leaps ? secondsAtHome * kShareOfTrials : 0, kShortestTrialSeconds);
    if (spell_.seconds < trialSeconds || spell_.slices < kFewestSlices) return false;
    const Spell trial = std::exchange(spell_, {spell_.engine});
    if (trial.generations / trial.seconds * secondsAtHome >= ahead) return false;
    waitSeconds_ = specialist.leaps ? std::max(2 * waitSeconds_, 6 * trial.seconds) : kNoTimeLimit;
    if (usualRate_ == 0) usualRate_ = guess;
    return true;
}

bool EngineSwitcher::moveTo(const EngineType& type, World& world, StepBudget& budget) {
    settled_ = failureOf([&] { world.moveTo(type); }).has_value();
    if (!settled_) budget = {};
    return !settled_;
}

StepBudget::Slice EngineSwitcher::step(World& world, StepBudget& budget, std::uint64_t ahead,
                                       const std::function<StepBudget::Slice()>& slice) {
    const EngineType* specialist = specialistFor(world.grid(), world.laws());
    if (specialist == nullptr || !world.automatic() || ahead == 0 || settled_) return slice();
    const auto onSpecialist = [&] { return &world.engineType() == specialist; };
    const auto left = static_cast<double>(ahead);
    if (onSpecialist() ? lostItsTrial(world, *specialist, left) : worthATrial(world, *specialist, left))
        moveTo(onSpecialist() ? world.usualEngineType() : *specialist, world, budget);
    if (spell_.engine != &world.engineType()) spell_ = {&world.engineType()};

    const std::uint64_t start = world.generation();
    try {
        const StepBudget::Slice done = slice();
        ++spell_.slices;
        spell_.generations += static_cast<double>(done.generations);
        spell_.seconds += done.seconds;
        if (done.seconds > 0)
            spell_.bestRate = std::max(spell_.bestRate, static_cast<double>(done.generations) / done.seconds);
        return done;
    } catch (const MachineError&) {
        // A guess of ours must not end a run that the other engine has room for. A short run is left to fail, as it
        // never moves.
        const bool mayMove = onSpecialist() || (specialist->leaps && ahead >= kFewestToRescue);
        if (!mayMove || !moveTo(onSpecialist() ? world.usualEngineType() : *specialist, world, budget)) throw;
        settled_ = true;
        return {.generations = world.generation() - start, .mayGoOn = true};
    }
}

void settleEngine(World& world, bool leaping) {
    if (!world.automatic()) return;
    const EngineType* leaper = leaping ? leaperFor(world.grid(), world.laws()) : nullptr;
    const EngineType& wanted = leaper != nullptr ? *leaper : world.usualEngineType();
    // A world that only its present engine has room for would be there whatever the trials had said.
    if (&wanted != &world.engineType()) failureOf([&] { world.moveTo(wanted); });
}

}  // namespace chromalife
