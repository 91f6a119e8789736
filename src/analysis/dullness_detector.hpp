#pragma once

#include <memory>

#include "world/time/step_budget.hpp"

namespace chromalife {

/// Whether there is little to watch in what an area did between two readings, DullnessDetector::kGlimpse generations
/// apart. Either hardly a cell has changed, as among ash with a few gliders, or the area boils evenly all over, like a
/// television between stations.
bool isDull(const CellMap& before, const CellMap& after, const Rect& area);

/// Finds out whether a world has become dull, by running a colourless copy of it ahead. It must be dull both now and a
/// little later, so that neither a lull nor a slow start counts.
class DullnessDetector {
public:
    /// The periods of nearly all oscillators in ash divide this, so they do not count as change.
    static constexpr std::uint64_t kGlimpse = 12;

    /// Starts again from the present state of `engine`, to judge the middle of a soup of that size. Throws MachineError
    /// if there is no room for a copy.
    void watch(const Engine& engine, Size soup);
    void stop();
    bool watching() const { return ahead_ != nullptr; }

    /// Works for about `seconds`, and waits for no GPU. Returns true once, when the world proves to be dull; after
    /// either answer it is no longer watching.
    bool work(double seconds);

private:
    /// Asks for the readings of the present glimpse as the copy reaches them. Returns whether it has both.
    bool glimpse(double seconds);

    std::unique_ptr<Engine> ahead_;
    Rect area_;
    std::uint64_t from_ = 0;  ///< The generation at which the present glimpse starts,
    std::uint64_t last_ = 0;  ///< and that at which the last one does.
    std::vector<Pending<CellMap>> readings_;
    StepBudget budget_;
};

}  // namespace chromalife
