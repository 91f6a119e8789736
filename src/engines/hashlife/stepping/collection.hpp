#pragma once

#include <atomic>
#include <vector>

#include "hashlife/stepping/marks.hpp"
#include "hashlife/stepping/popularity.hpp"

namespace chromalife::hashlife {

/// One collection of garbage, by marking and compacting. It needs the store to itself.
class Collection {
public:
    /// Which results a kept branch holds on to: only its own, or also those of everything that it keeps.
    enum class Results { Own, All };

    /// Once `closing` is set every step returns early, and the store is then fit only to be destroyed.
    Collection(NodeStore& store, const std::atomic<bool>& closing);

    /// Keeps a branch, all that it is made of, and its result.
    void keep(Id id, Results results);
    /// Keeps branches with their results, the most popular and then the newest first, until bytes() reaches `most`.
    void keepPopular(const Popularity& popularity, std::uint64_t most);
    /// What is kept so far would take this much.
    std::uint64_t bytes() const;

    /// Moves what is kept to the front of the pools, whose tables are then out of date. A result that was not kept is
    /// forgotten.
    void compact();
    /// After compact(), what a kept branch is now called.
    Id newId(Id branch) const { return branches_.newId(branch); }

private:
    bool closing() const { return closing_.load(std::memory_order_relaxed); }
    /// Marks a quarter or the result of a branch of this level.
    void markPart(Id part, int level);

    NodeStore& store_;
    const std::atomic<bool>& closing_;
    Marks leaves_;
    Marks branches_;
    std::vector<Id> waiting_;  ///< Marked branches whose parts may not be.
};

}  // namespace chromalife::hashlife
