#pragma once

#include <atomic>
#include <span>

#include "hashlife/crew.hpp"
#include "hashlife/node_store.hpp"

namespace chromalife::hashlife {

/// Makes room in a full NodeStore: it chooses between growing and collecting, and shares the memory between the pools.
class Housekeeper {
public:
    /// Gives the store its first, small size. It will never take more than `budget` bytes. `closing` is as for a
    /// Collection.
    Housekeeper(NodeStore& store, Crew& crew, std::uint64_t budget, const std::atomic<bool>& closing);

    /// Keeps the branches that `roots` point to, and renames them there. No thread may be using the store, or have a
    /// run in it. Returns false if the roots leave too little room to work in. The store is sound even then.
    bool makeRoom(std::span<Id* const> roots);
    /// The same with no roots, and so that one thread can then add this many nodes.
    bool makeRoomFor(std::uint64_t leaves, std::uint64_t branches);

    std::uint64_t bytes() const { return bytes_; }
    std::uint64_t budget() const { return budget_; }
    std::uint64_t collections() const { return collections_; }

private:
    /// Bytes of leaves and of branches, with their slots.
    struct Load {
        std::uint64_t leaves = 0;
        std::uint64_t branches = 0;

        std::uint64_t total() const { return leaves + branches; }
    };

    Load load() const;
    void collect(std::span<Id* const> roots);
    void resize(std::uint64_t bytes, double leafShare);
    void rehash();

    NodeStore& store_;
    Crew& crew_;
    const std::atomic<bool>& closing_;
    std::uint64_t budget_;
    std::uint64_t bytes_ = 0;
    std::uint64_t collections_ = 0;
    Load lastLoad_;  ///< When room was last made.
    double lastTime_ = 0;
};

}  // namespace chromalife::hashlife
