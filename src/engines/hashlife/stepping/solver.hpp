#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "hashlife/stepping/leaf_kernel.hpp"
#include "hashlife/stepping/lookups.hpp"

namespace chromalife::hashlife {

/// What the threads share while they try for one result.
struct Attempt {
    Leap leap;
    double deadline = 0;  ///< By secondsNow().
    const std::atomic<bool>& interrupted;
    int threads = 1;  ///< How many take part.
    /// Set by the first thread to find the store full, and makes the others stop.
    std::atomic<bool> full = false;
};

/// One thread's part in HashLife's recursion, which stepper.hpp explains.
///
/// Nearly all the time would go on waiting for memory, so the recursion takes a batch of branches of one level at a
/// time: their nines are looked up together, those with no result make the batches of the level below, and so on.
///
/// Threads share the work with no queue. All of them start at the same root, and each claims the branches that it puts
/// in a batch. A thread first takes what nobody has claimed. If results are then still missing it goes into those
/// branches too, and somewhere below finds unclaimed work, or at worst does the same work twice. That is sound because
/// a result depends on nothing but its branch, and equal squares have equal Ids, so both write the same answer. And
/// since no thread waits for another's result, one that has lost its core holds up nobody.
///
/// Nothing is collected while a solver runs. When the store is full every solver returns, listing what it was in the
/// middle of, and starts again from the root afterwards.
class alignas(platform::kCacheLine) Solver {
public:
    Solver(NodeStore& store, const LeafKernel& kernel);

    /// The result of a branch whose Kind is that of the attempt's leap, or kNoId if the attempt was stopped. Then the
    /// results found so far are in the store, and another attempt soon reaches the place where this one ended.
    Id solve(Id branch, Attempt& attempt);

    NodeStore::Runs& runs() { return lookups_.runs(); }
    /// The branches that the last attempt was in the middle of, and those whose results it had gathered for them.
    std::vector<Id>& unfinished() { return unfinished_; }

private:
    static constexpr int kMostInBatch = Lookups::kMost / 9;
    using Batch = std::span<const Id>;
    enum class Claims { Respect, Ignore };

    /// The lists of one level of the recursion. Together they would not fit the stack of a thread on every system.
    struct Frame {
        std::array<Id, 9 * kMostInBatch> unsolved;
        std::array<Id, kMostInBatch> batch;
        std::array<Id, kMostInBatch> results;
        std::array<Id, 9 * kMostInBatch> nine;
        std::array<Id, 4 * kMostInBatch> four;
    };
    using Frames = std::array<Frame, kHighestLevel + 1>;

    // All of these return false if the attempt is stopped.
    bool solveAll(std::span<const Id> branches, int level);
    bool sweep(std::span<Id>& unsolved, int level, Claims claims);
    bool solveBatch(Batch batch, int level);
    bool stepTwigs(Batch batch, Id* results);
    bool recurse(Batch batch, int level, Id* results);
    bool findNine(Batch batch, int level, Id* nine);
    bool findFour(std::span<const Id> nine, int level, Id* four);
    bool cutFour(std::span<const Id> nine, int level, Id* four);
    bool hadRoom(bool found);
    bool mayGoOn(std::size_t branches);

    Id resultOf(Id branch) const {
        return std::atomic_ref(store_.branch(branch).result).load(std::memory_order_acquire);
    }
    std::array<Quarters, 4> blocksOfResults(const Id* nine) const;

    NodeStore& store_;
    const LeafKernel& kernel_;
    Attempt* attempt_ = nullptr;
    Leap leap_;
    std::size_t sinceLook_ = 0;  ///< Branches begun since the clock and the signals were read.
    std::vector<Id> unfinished_;
    std::unique_ptr<Frames> frames_;
    Lookups lookups_;
};

}  // namespace chromalife::hashlife
