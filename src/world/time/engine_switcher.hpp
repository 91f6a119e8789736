#pragma once

#include <functional>

#include "world/time/step_budget.hpp"
#include "world/world.hpp"

namespace chromalife {

/// Moves a long run of an automatic() world to the specialist for it, and back if that turns out to be slower.
///
/// Nothing but a trial tells whether HashLife suits a pattern, and one that does not suit it now may once it has
/// settled. So a trial gets a small share of the time that the run would otherwise take, and one that fails is repeated
/// after longer and longer waits. No generation that a trial steps is wasted, since every engine gives the same bits.
class EngineSwitcher {
public:
    /// Calls `slice`, which steps the world by `budget`, with `ahead` generations of the run to go. Before that it may
    /// move the world, and then clears the budget.
    StepBudget::Slice step(World& world, StepBudget& budget, std::uint64_t ahead,
                           const std::function<StepBudget::Slice()>& slice);

private:
    /// What one engine has done since it was last judged.
    struct Spell {
        const EngineType* engine = nullptr;
        int slices = 0;
        double generations = 0;
        double seconds = 0;
        double bestRate = 0;  ///< Of any slice, in generations a second. The others may have compiled shaders.
    };

    bool worthATrial(const World& world, const EngineType& specialist, double ahead);
    bool lostItsTrial(const World& world, const EngineType& specialist, double ahead);
    /// Returns whether it could.
    bool moveTo(const EngineType& type, World& world, StepBudget& budget);

    Spell spell_;
    double usualRate_ = 0;       ///< Generations a second on the usual engine, or 0 until that has been seen.
    double waitSeconds_ = 0.15;  ///< On the usual engine, before the next trial.
    bool settled_ = false;       ///< One of the engines had no room for the world, which now stays where it is.
};

/// Puts an automatic() world on an engine that no clock has chosen: the one that leaps, if it is `leaping` and can, and
/// else the usual one. A recording needs that, since engines average the cells of a pixel in slightly different ways.
void settleEngine(World& world, bool leaping);

}  // namespace chromalife
