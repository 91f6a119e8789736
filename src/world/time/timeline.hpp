#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "world/time/pace.hpp"
#include "world/time/population_log.hpp"
#include "world/time/step_budget.hpp"
#include "world/world.hpp"

namespace chromalife {

/// Anything but a step that is done to a world. Done again to an equal world, it must have the same result.
struct Change {
    std::function<void(World&)> apply;
    std::size_t bytes = 0;  ///< Of the cells that it holds.
};

/// The past of one world, and its future once it has been rewound: copies of it now and then, and a log of the changes
/// made to it. Any generation is had again by stepping on from the copy before it and repeating the changes.
///
/// A generation always means the world as it was left, after the last change made at that generation.
/// The world must be stepped by step() alone, and every other change to it must be told to record().
class Timeline {
public:
    static constexpr std::size_t kMostBytes = 512'000'000;

    Timeline() = default;
    explicit Timeline(std::size_t mostBytes) : mostBytes_(mostBytes) {}

    /// For tests that a seed must reproduce. While one lives, every timeline makes its copies at the multiples of so
    /// many generations, and not by what stepping and copying were measured to cost.
    class FixedSpacing {
    public:
        explicit FixedSpacing(std::uint64_t generations);
        FixedSpacing(const FixedSpacing&) = delete;
        FixedSpacing& operator=(const FixedSpacing&) = delete;
        ~FixedSpacing();

    private:
        std::uint64_t before_;
    };

    /// What matters most: the speed of stepping, or a quick way back, for which copies are made more often.
    enum class Priority { Speed, Rewind };
    /// As StepBudget::step(), but it may stop short, to repeat the changes of a known future.
    StepBudget::Slice step(World& world, StepBudget& budget, std::uint64_t wanted, double seconds, Priority priority,
                           StepBudget::Waits waits = StepBudget::Waits::Yes);
    /// Notes a change that has just been made to `world` in `seconds`, and discards the future.
    void record(const World& world, Change change, double seconds);
    /// Replaces `world` with the last copy up to `generation`, unless the world itself is a better start on the way
    /// there. Returns whether it did. `generation` is not before earliest().
    bool leapTowards(World& world, std::uint64_t generation);

    /// Of the last copy up to `generation`, if there is one.
    std::optional<World> cloneUpTo(std::uint64_t generation) const;
    /// Only the changes after a generation, with no room for copies: for playing a clone of the world on.
    Timeline futureAfter(std::uint64_t generation) const;

    std::uint64_t earliest(const World& world) const;
    std::uint64_t latest(const World& world) const { return std::max(latest_, world.generation()); }
    /// The first generation from this one on at which the world was changed.
    std::optional<std::uint64_t> firstChangeFrom(std::uint64_t generation) const;
    bool changesAfter(std::uint64_t generation) const { return !log_.empty() && log_.back()->generation > generation; }
    PopulationLog& population() { return population_; }
    const PopulationLog& population() const { return population_; }

    std::size_t bytes() const;
    /// What it adds to the memory of `other`, of which it may be a later or an earlier state.
    std::size_t bytesBeside(const Timeline& other) const;
    /// For a timeline that waits in the undo history: lets go of all copies but the first.
    void stow();
    /// Takes back those of its copies that another timeline has kept alive.
    void resume();

private:
    struct Snapshot {
        std::uint64_t generation;
        std::shared_ptr<const World> held;  ///< Null while stowed.
        std::weak_ptr<const World> known;
    };
    struct Entry {
        std::uint64_t generation;
        Change change;
    };
    using Log = std::vector<std::shared_ptr<const Entry>>;

    Log::const_iterator entriesFrom(std::uint64_t generation) const;
    const Snapshot* lastUpTo(std::uint64_t generation) const;
    double spacingSeconds(Priority priority) const;
    bool snapshotDue(std::uint64_t generation, Priority priority) const;
    void noteCopyCost();
    void takeSnapshot(const World& world);
    void dropLeastUseful(std::uint64_t present);
    void dropOldest();
    void forgetEntries(Log::const_iterator first, Log::const_iterator end);

    std::size_t mostBytes_ = kMostBytes;
    std::vector<Snapshot> snapshots_;  ///< Oldest first, as is the log.
    Log log_;                          ///< Only of generations after the first snapshot's.
    std::size_t logBytes_ = 0;
    std::uint64_t latest_ = 0;
    double replaySeconds_ = 0;  ///< What it would take to reach the present from the snapshot before it.
    double copySeconds_ = 0;    ///< The mean cost of a snapshot.
    std::optional<Pending<double>> lastCopySeconds_;  ///< Until it has come, and entered that mean.
    PopulationLog population_;
};

}  // namespace chromalife
