#pragma once

#include <array>
#include <vector>

#include "hashlife/stepping/node_store.hpp"

namespace chromalife::hashlife {

/// Nodes that one thread wants found or added, gathered so that they can be looked up together.
///
/// A look-up misses the cache twice, at the slot and then at the node, and each miss lasts hundreds of instructions. So
/// all the slots are fetched first, then all the nodes that they name, and only then is anything compared.
class Lookups {
public:
    /// The most that may wait at once. More would overlap no more misses.
    static constexpr int kMost = 9 * 64;

    explicit Lookups(NodeStore& store) : store_(store), cells_(std::size_t{kMost} * store.planes()) {}

    void addBranch(const Quarters& quarters, Id& answer) {
        quarters_[count_] = quarters;
        answers_[count_++] = &answer;
    }
    /// The caller fills in the planes.
    Plane* addLeaf(Id& answer) {
        answers_[count_] = &answer;
        return cellsOf(count_++);
    }

    /// These write the answers to all that was added, which is of one sort. They return false if the store is full.
    bool findBranches(Kind kind);
    bool findLeaves();

    NodeStore::Runs& runs() { return runs_; }

private:
    Plane* cellsOf(int lookup) { return &cells_[static_cast<std::size_t>(lookup) * store_.planes()]; }
    template <typename IsEmpty, typename HashOf, typename Intern>
    bool find(const Pool& pool, IsEmpty isEmpty, HashOf hashOf, Intern intern);

    NodeStore& store_;
    NodeStore::Runs runs_;
    int count_ = 0;
    std::array<Id*, kMost> answers_{};
    std::array<Quarters, kMost> quarters_{};
    std::vector<Plane> cells_;
};

}  // namespace chromalife::hashlife
