#pragma once

#include <memory>

#include "world/time/step_budget.hpp"

namespace chromalife {

/// Finds out whether a world has died or settled, by running a colourless copy of it ahead. Its answer therefore comes
/// as soon at a generation a second as at a thousand.
///
/// A world has settled if its population comes back to the same number, twice, at intervals that the periods of all
/// common oscillators and spaceships divide. Counting, and not comparing cells, is what lets gliders circle a torus.
/// A gun adds to the count and chaos shakes it, so neither passes.
class SettleDetector {
public:
    /// Starts again from the present state of `engine`. Throws MachineError if there is no room for a copy.
    void watch(const Engine& engine);
    void stop() { ahead_.reset(); }
    bool watching() const { return ahead_ != nullptr; }

    /// Works for about `seconds`, and waits for no GPU. Returns true once, when the world proves to have settled; after
    /// either answer it is no longer watching.
    bool work(double seconds);

private:
    StepBudget::Slice stepOn(double seconds);

    std::unique_ptr<Engine> ahead_;
    std::uint64_t start_ = 0;
    std::optional<Pending<Census>> first_;
    std::optional<Pending<Census>> latest_;  ///< At the end of an interval, until it has been looked at.
    std::size_t interval_ = 0;               ///< Which of the intervals is being tried.
    std::uint64_t returns_ = 0;              ///< How often the population has come back at that interval.
    StepBudget budget_;
};

}  // namespace chromalife
