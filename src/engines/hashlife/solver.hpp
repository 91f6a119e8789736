#pragma once

#include <atomic>
#include <vector>

#include "hashlife/leaf_kernel.hpp"
#include "hashlife/node_store.hpp"

namespace chromalife::hashlife {

/// What the threads share while they try for one result.
struct Attempt {
    Leap leap;
    double deadline = 0;  ///< By secondsNow().
    const std::atomic<bool>& interrupted;
    /// Set by the first thread to find the store full, and makes the others stop.
    std::atomic<bool> full = false;
};

/// One thread's part in HashLife's recursion, which stepper.hpp explains.
class alignas(platform::kCacheLine) Solver {
public:
    Solver(NodeStore& store, const LeafKernel& kernel) : store_(store), kernel_(kernel) {}

    /// The result of a branch whose Kind is that of the attempt's leap, or kNoId if the attempt was stopped. Then the
    /// results found so far are in the store, and another attempt soon reaches the place where this one ended.
    Id solve(Id branch, Attempt& attempt);

    NodeStore::Runs& runs() { return runs_; }
    /// The branches that the last attempt was in the middle of, and those whose results it had gathered for them.
    std::vector<Id>& unfinished() { return unfinished_; }

private:
    /// The grandchildren of a branch, or the results that stand for them later, in reading order.
    template <int Side>
    using Lattice = std::array<Id, Side * Side>;

    Id work(Id branch, int level);
    Id combine(const Quarters& quarters, int level);
    template <int Side>
    bool joinAll(const Lattice<Side + 1>& parts, Kind kind, Lattice<Side>& joined);
    template <std::size_t Count>
    bool solveAll(const std::array<Id, Count>& branches, int level, std::array<Id, Count>& results);
    Id middleOf(const Quarters& quarters, int level);
    Id stepLeaves(const Quarters& quarters);
    Id checked(Id id);
    bool mustStop();

    NodeStore& store_;
    const LeafKernel& kernel_;
    NodeStore::Runs runs_;
    Attempt* attempt_ = nullptr;
    Leap leap_;
    unsigned visits_ = 0;
    std::vector<Id> unfinished_;
};

}  // namespace chromalife::hashlife
