#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "core/quadtree.hpp"
#include "hashlife/stepping/pool.hpp"

namespace chromalife::hashlife {

using Plane = Quadtree::Plane;
/// North-west, north-east, south-west, south-east.
using Quarters = std::array<Id, 4>;

inline constexpr int kLeafLevel = Quadtree::kLeafLevel;
/// The level of the branches whose quarters are leaves.
inline constexpr int kTwigLevel = kLeafLevel + 1;
/// The highest root of a Quadtree, with the empty space that a leap of 2^63 generations needs around it.
inline constexpr int kHighestLevel = Quadtree::kHighestLevel + 3;
/// Enough for 256 states.
inline constexpr int kMostPlanes = 8;
/// Room for a leaf of any rule.
using LeafBuffer = std::array<Plane, kMostPlanes>;

/// A stretch of time: 2^exponent generations.
struct Leap {
    int exponent = 0;
    /// Whether it starts at an odd generation of a rule that alternates.
    bool odd = false;

    friend bool operator==(Leap, Leap) = default;
};

/// A branch's level, and the Leap that its result answers for.
class Kind {
public:
    /// Of a record that stands for nothing.
    Kind() = default;
    /// Of the branches that trees are made of. Their results go as far as the level allows, from an even generation.
    explicit Kind(int level) : Kind(level, {level, false}) {}
    /// A leap that is too long for the level is cut to fit.
    Kind(int level, Leap leap)
        : bits_(static_cast<std::uint16_t>(level << 8 | std::min(leap.exponent, level - 2) << 1 | (leap.odd ? 1 : 0))) {
    }

    int level() const { return bits_ >> 8; }
    std::uint16_t bits() const { return bits_; }
    friend bool operator==(Kind, Kind) = default;

private:
    std::uint16_t bits_ = 0;
};

/// Counts the times that a result is wanted, in one byte: those since the last survey, and a fading sum of the earlier.
class Uses {
public:
    static constexpr int kMost = 15;

    /// Threads may call it at once, and then may lose counts. A full count is not written again, or the branches in
    /// most demand would go back and forth between the caches of the cores: `spare` is written instead, since a choice
    /// of address costs less than a mispredicted jump.
    void count(Uses& spare) {
        const std::uint8_t bits = std::atomic_ref(bits_).load(std::memory_order_relaxed);
        std::uint8_t* const places[] = {&bits_, &spare.bits_};
        std::atomic_ref(*places[(bits & kMost) == kMost ? 1 : 0]).store(bits + 1, std::memory_order_relaxed);
    }
    int recent() const { return bits_ & kMost; }
    int score() const { return recent() + (bits_ >> 4); }
    void age() { bits_ = static_cast<std::uint8_t>(score() / 2 << 4); }

private:
    std::uint8_t bits_ = 0;
};

/// A square above the leaves. Its quarters and kind are its key, and never change while threads are at work.
struct Branch {
    Quarters quarters;
    Id result;  ///< Changes from kNoId to the one right answer, whoever writes it. Published with release order.
    Kind kind;
    bool claimed;  ///< Whether some thread has begun on the result. Only a hint: no answer depends on it.
    Uses uses;
};
static_assert(sizeof(Branch) == 24);

/// Every square that HashLife remembers, each stored once, so that equal squares have equal Ids. As with a Pool,
/// threads may add to it at once. An Id names a leaf or a branch according to the level at which it is met.
class NodeStore {
public:
    /// Each thread that adds nodes has its own.
    struct Runs {
        Pool::Run leaves;
        Pool::Run branches;
    };

    /// A leaf has one plane of bits for each bit of a state, as in a Quadtree.
    NodeStore(int planes, int threads)
        : leaves_(planes * sizeof(Plane), threads), branches_(sizeof(Branch), threads), planes_(planes) {}

    int planes() const { return planes_; }
    Pool& leaves() { return leaves_; }
    Pool& branches() { return branches_; }
    Plane* leaf(Id id) const { return static_cast<Plane*>(leaves_.records()) + std::size_t{id} * planes_; }
    Branch& branch(Id id) const { return static_cast<Branch*>(branches_.records())[id]; }

    /// These find a node or add it. They give kNoId if there is no room.
    Id internLeaf(const Plane* cells, Runs& runs) {
        return isEmpty(cells) ? 0 : internLeaf(cells, hashOf(cells), runs);
    }
    Id internBranch(const Quarters& quarters, Kind kind, Runs& runs) {
        return isEmpty(quarters) ? 0 : internBranch(quarters, kind, hashOf(quarters, kind), runs);
    }
    /// The same for a node that is not empty.
    Id internLeaf(const Plane* cells, std::uint64_t hash, Runs& runs) {
        return leaves_.intern(
            hash, runs.leaves, [&](Id id) { return same(cells, leaf(id)); },
            [&](Id id) {
                for (int plane = 0; plane < planes_; ++plane) leaf(id)[plane] = cells[plane];
            });
    }
    Id internBranch(const Quarters& quarters, Kind kind, std::uint64_t hash, Runs& runs) {
        return branches_.intern(
            hash, runs.branches,
            [&](Id id) { return halvesOf(branch(id).quarters) == halvesOf(quarters) && branch(id).kind == kind; },
            [&](Id id) {
                branch(id) = {quarters, kNoId, kind, false, {}};
            });
    }

    void abandon(Runs& runs) {
        leaves_.abandon(runs.leaves);
        branches_.abandon(runs.branches);
    }

    static bool isEmpty(const Quarters& quarters) { return halvesOf(quarters) == Halves{}; }
    bool isEmpty(const Plane* cells) const {
        static constexpr LeafBuffer kEmpty{};
        return same(cells, kEmpty.data());
    }
    static std::uint64_t hashOf(const Quarters& quarters, Kind kind) {
        const Halves halves = halvesOf(quarters);
        return mixed(kind.bits(), halves.north, halves.south);
    }
    std::uint64_t hashOf(const Plane* cells) const {
        std::uint64_t hash = 0;
        for (int plane = 0; plane < planes_; ++plane) {
            const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(cells[plane]);
            hash = mixed(mixed(hash, words[0], words[1]), words[2], words[3]);
        }
        return hash;
    }

private:
    /// Quarters as two words, which compare and hash in half the steps.
    struct Halves {
        std::uint64_t north = 0;
        std::uint64_t south = 0;

        friend bool operator==(Halves, Halves) = default;
    };

    static Halves halvesOf(const Quarters& quarters) { return std::bit_cast<Halves>(quarters); }
    /// Both halves of a 128-bit product, so that every bit of the answer depends on all of the words.
    static std::uint64_t mixed(std::uint64_t hash, std::uint64_t a, std::uint64_t b) {
        __extension__ using Product = unsigned __int128;
        const Product product = Product{a ^ 0x9e3779b97f4a7c15ULL} * (b ^ hash << 20U ^ 0xc2b2ae3d27d4eb4fULL);
        return static_cast<std::uint64_t>(product >> 64U) ^ static_cast<std::uint64_t>(product) ^ hash;
    }
    bool same(const Plane* a, const Plane* b) const {
        for (int plane = 0; plane < planes_; ++plane) {
            if (std::memcmp(&a[plane], &b[plane], sizeof(Plane)) != 0) return false;
        }
        return true;
    }

    Pool leaves_;
    Pool branches_;
    int planes_;
};

}  // namespace chromalife::hashlife
