#pragma once

#include <vector>

#include "hashlife/stepping/node_store.hpp"

namespace chromalife::hashlife {

/// How often the result of each branch has lately been wanted, which is the best guess at whether it will be again.
class Popularity {
public:
    static constexpr int kHighest = 2 * Uses::kMost;

    /// Reads the Uses of every branch, and ages them. It needs the store to itself. The branches below `old` are those
    /// that the last survey left. `closing` cuts it short.
    Popularity(NodeStore& store, Id old, const std::atomic<bool>& closing);

    /// By Id, from 0 to kHighest.
    const std::vector<std::uint8_t>& scores() const { return scores_; }
    /// How many of the old branches have been wanted since. Few are in chaos, where remembering does not pay.
    Id reused() const { return reused_; }

private:
    std::vector<std::uint8_t> scores_;
    Id reused_ = 0;
};

}  // namespace chromalife::hashlife
