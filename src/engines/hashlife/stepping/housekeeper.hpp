#pragma once

#include <atomic>
#include <span>

#include "hashlife/stepping/node_store.hpp"
#include "hashlife/stepping/popularity.hpp"
#include "platform/thread_team.hpp"

namespace chromalife::hashlife {

/// Makes room in a full NodeStore, and shares the memory between its pools.
///
/// The budget is a limit and not an aim. Beyond a small size the store grows for only two reasons: the pattern itself
/// takes so much of it that collecting would free little; or it fills quickly while old results are still in demand, so
/// that forgetting them would cost much time. Otherwise its garbage is collected.
class Housekeeper {
public:
    /// Gives the store its first size. `budget` is in bytes, and `closing` is as for a Collection.
    Housekeeper(NodeStore& store, platform::ThreadTeam& team, std::uint64_t budget, const std::atomic<bool>& closing);
    Housekeeper(const Housekeeper&) = delete;
    Housekeeper& operator=(const Housekeeper&) = delete;
    ~Housekeeper();

    /// Keeps the branches that `roots` point to, and renames them there. No thread may be using the store, or have a
    /// run in it. Returns false if the roots leave too little room to work in. The store is sound even then.
    bool makeRoom(std::span<Id* const> roots);
    /// The same with no roots, and so that one thread can then add this many nodes.
    bool makeRoomFor(std::uint64_t leaves, std::uint64_t branches);

    /// What the store takes when it is full.
    std::uint64_t bytes() const { return bytes_; }
    std::uint64_t collections() const { return collections_; }

private:
    /// Bytes of leaves and of branches, with their slots.
    struct Load {
        std::uint64_t leaves = 0;
        std::uint64_t branches = 0;

        std::uint64_t total() const { return leaves + branches; }
        double leafShare() const { return static_cast<double>(leaves) / static_cast<double>(total() + 1); }
    };

    /// The budget, less what other stores have taken of the main memory that all share.
    std::uint64_t allowance() const;
    Load loadOf(std::uint64_t leaves, std::uint64_t branches) const;
    Load load() const { return loadOf(store_.leaves().size(), store_.branches().size()); }
    Popularity survey();
    std::uint64_t collect(std::span<Id* const> roots, const Popularity& popularity, std::uint64_t keptBytes);
    void resize(std::uint64_t bytes, double leafShare);
    void rehash();

    NodeStore& store_;
    platform::ThreadTeam& team_;
    const std::atomic<bool>& closing_;
    std::uint64_t budget_;
    std::uint64_t bytes_ = 0;
    std::uint64_t collections_ = 0;
    Id surveyed_ = 0;      ///< How many branches the last survey saw.
    Load lastLoad_;        ///< When room was last made.
    double lastTime_ = 0;  ///< Likewise, by secondsNow().
};

}  // namespace chromalife::hashlife
