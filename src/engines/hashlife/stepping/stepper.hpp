// HashLife, which Bill Gosper devised, takes a pattern billions of generations on by never working out the same thing
// twice.
//
// Space. A square of 2^k cells a side, a node of level k, is four squares of level k - 1, and so on down to leaves of
// 16x16 bits. Every node is made through a hash table, so equal squares are one node, wherever and whenever they turn
// up.
//
// Time. Nothing travels faster than a cell a generation. So a square of side 4n decides, with no help from outside,
// what its middle of side 2n will be n generations later. That middle is the node's *result*. It is a node too, and is
// stored with the first, so it is worked out once.
//
// Recursion. The result of four leaves comes from running the rule 8 times. Any larger node is 4x4 grandchildren, of
// side n:
//
//     a b c d     Each 2x2 block of these, such as      A B C     The same again: each 2x2     W X
//     e f g h     abef or bcfg, is a node one level     D E F     block, such as ABDE, is      Y Z
//     i j k l     down. The results of all nine fit     G H I     a node, and the results
//     m n o p     together, n / 2 generations on:                 of the four fit together:
//
// WXYZ is the middle, n generations on. Each level doubles the leap at the price of thirteen results from the level
// below, and in a pattern with any regularity nearly all of those are known already. In chaos none is, and HashLife is
// slower than plain stepping.
//
// Shorter leaps. A node that is too large for the leap takes the first step above, and then only cuts WXYZ out of the
// nine results. What it finds is stored under the length of the leap, so leaps of different lengths do not disturb each
// other, and they share all the work of the lower levels. Any count of generations is a sum of powers of two.
//
// The parts, from the bottom up:
//
//     Pool, NodeStore, Lookups  the nodes and their hash tables, which threads share without locks
//     LeafKernel                the rule
//     Solver                    the recursion, and how threads share it
//     Housekeeper, Collection   growing or forgetting when the store is full, guided by Popularity
//     Universe                  a pattern in the store, and one leap of it
//     Ramp, Driver              a series of leaps towards a goal, on a thread of its own
//     Orders, Stepper           what passes between that thread and its caller
//
// The store is only a cache. A world's state is a Quadtree, which is copied in at the start and out as generations are
// reached, so nothing that happens here can harm it.
#pragma once

#include <cstdint>
#include <memory>
#include <thread>

#include "core/quadtree.hpp"
#include "core/rules/rule.hpp"
#include "platform/abilities.hpp"
#include "platform/memory.hpp"
#include "platform/thread_team.hpp"

namespace chromalife::hashlife {

class Driver;
class Orders;

struct Resources {
    std::uint64_t bytes = hostMemoryBudget();  ///< The most that the nodes and their tables may take.
    int threads = platform::coreCount();
    /// Otherwise work is done only within advance(), and the caller's thread is one of those above.
    bool background = platform::has(platform::Ability::Threads);
};

struct State {
    Quadtree cells;
    std::uint64_t generation = 0;
};

struct Statistics {
    std::uint64_t bytes = 0;  ///< What the store may fill at its present size.
    std::uint64_t collections = 0;
    std::uint64_t leaps = 0;
    std::uint64_t imports = 0;
};

/// Takes patterns on by HashLife, in the background. One thread at a time may call it.
class Stepper {
public:
    /// The rule is a BlockRule or a TableRule, with 2 to 256 states. This is cheap: threads and memory come as they are
    /// needed.
    explicit Stepper(const Rule& rule, Resources resources = {});
    /// Stops the work within a few milliseconds.
    ~Stepper();

    /// Works towards `goal` on its own threads, waits at most `seconds` (may be kNoTimeLimit or 0), and returns the
    /// latest whole generation reached, from `from.generation` (no progress yet) to `goal`.
    ///
    /// The work goes on for about a second after the call. If `from` is a copy of what the last call returned or was
    /// given, this one takes it up. Otherwise it starts again from `from`, with all that was learnt.
    ///
    /// Throws MachineError if the next generation after `from` needs too much memory, or lies beyond the plane. So all
    /// progress is returned first, and the stepper can still be used.
    State advance(const State& from, std::uint64_t goal, double seconds);

    /// As they were when a generation or a failure was last reported.
    Statistics statistics() const;

private:
    Rule rule_;
    Resources resources_;
    std::unique_ptr<Orders> orders_;
    State given_;
    State returned_;
    std::unique_ptr<Driver> driver_;
    std::thread thread_;
};

}  // namespace chromalife::hashlife
