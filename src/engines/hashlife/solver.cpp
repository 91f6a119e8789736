#include "hashlife/solver.hpp"

#include "core/clock.hpp"

namespace chromalife::hashlife {
namespace {

Id knownResult(Branch& branch) {
    return std::atomic_ref(branch.result).load(std::memory_order_acquire);
}

/// The 2x2 block of a lattice of this side whose north-west corner is at (x, y).
template <std::size_t Count>
Quarters blockOf(const std::array<Id, Count>& lattice, int side, int x, int y) {
    const int first = y * side + x;
    return {lattice[first], lattice[first + 1], lattice[first + side], lattice[first + side + 1]};
}

}  // namespace

Id Solver::solve(Id branch, Attempt& attempt) {
    attempt_ = &attempt;
    leap_ = attempt.leap;
    visits_ = 0;
    unfinished_.clear();
    const Id known = knownResult(store_.branch(branch));
    const Id result = known != kNoId ? known : work(branch, store_.branch(branch).kind.level());
    if (result == kNoId) unfinished_.push_back(branch);
    return result;
}

bool Solver::mustStop() {
    constexpr unsigned kVisitsPerLook = 128;
    if (++visits_ % kVisitsPerLook != 0) return false;
    return attempt_->full.load(std::memory_order_relaxed) || attempt_->interrupted.load(std::memory_order_relaxed) ||
           secondsNow() > attempt_->deadline;
}

Id Solver::checked(Id id) {
    if (id == kNoId) attempt_->full.store(true, std::memory_order_relaxed);
    return id;
}

Id Solver::work(Id id, int level) {
    Branch& branch = store_.branch(id);
    const std::atomic_ref visitors(branch.visitors);
    visitors.store(1, std::memory_order_relaxed);
    const Id result = level == kTwigLevel ? stepLeaves(branch.quarters) : combine(branch.quarters, level);
    if (result != kNoId) {
        std::atomic_ref(branch.result).store(result, std::memory_order_release);
    } else {
        visitors.store(0, std::memory_order_relaxed);
    }
    return result;
}

Id Solver::stepLeaves(const Quarters& quarters) {
    LeafBuffer middle;
    kernel_.step(
        {store_.leaf(quarters[0]), store_.leaf(quarters[1]), store_.leaf(quarters[2]), store_.leaf(quarters[3])},
        {std::min(leap_.exponent, kTwigLevel - 2), leap_.odd}, middle.data());
    return checked(store_.internLeaf(middle.data(), runs_));
}

Id Solver::combine(const Quarters& quarters, int level) {
    if (mustStop()) return kNoId;
    Lattice<4> grandchildren;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Quarters& parts = store_.branch(quarters[quarter]).quarters;
        const int first = quarter / 2 * 8 + quarter % 2 * 2;
        std::copy_n(&parts[0], 2, &grandchildren[first]);
        std::copy_n(&parts[2], 2, &grandchildren[first + 4]);
    }
    const Kind kind(level - 1, leap_);
    Lattice<3> nine;
    nine.fill(kNoId);
    if (kind == Kind(level - 1)) {
        nine[0] = quarters[0];
        nine[2] = quarters[1];
        nine[6] = quarters[2];
        nine[8] = quarters[3];
    }
    if (!joinAll<3>(grandchildren, kind, nine)) return kNoId;

    Lattice<2> four{kNoId, kNoId, kNoId, kNoId};
    const auto finish = [&] {
        Lattice<3> halfway;
        if (!solveAll(nine, level - 1, halfway)) return kNoId;
        Quarters results;
        if (leap_.exponent >= level - 2) {
            if (!joinAll<2>(halfway, kind, four) || !solveAll(four, level - 1, results)) return kNoId;
        } else {
            for (int quarter = 0; quarter < 4; ++quarter) {
                results[quarter] = middleOf(blockOf(halfway, 3, quarter % 2, quarter / 2), level - 2);
                if (results[quarter] == kNoId) return kNoId;
            }
        }
        return checked(store_.internBranch(results, Kind(level - 1), runs_));
    };
    const Id result = finish();
    if (result == kNoId) {
        unfinished_.insert(unfinished_.end(), nine.begin(), nine.end());
        std::ranges::remove_copy(four, std::back_inserter(unfinished_), kNoId);
    }
    return result;
}

/// Fills each place of `joined` that holds kNoId with the branch made of a 2x2 block of `parts`. All the hashes come
/// first, so that the misses of the cache overlap.
template <int Side>
bool Solver::joinAll(const Lattice<Side + 1>& parts, Kind kind, Lattice<Side>& joined) {
    std::array<std::uint64_t, Side * Side> hashes;
    unsigned wanted = 0;
    for (int i = 0; i < Side * Side; ++i) {
        if (joined[i] != kNoId) continue;
        const Quarters quarters = blockOf(parts, Side + 1, i % Side, i / Side);
        joined[i] = 0;
        hashes[i] = NodeStore::hashOf(quarters, kind);
        store_.branches().prefetch(hashes[i]);
        wanted |= (NodeStore::isEmpty(quarters) ? 0U : 1U) << i;
    }
    for (; wanted != 0; wanted &= wanted - 1) {
        const int i = std::countr_zero(wanted);
        joined[i] = checked(store_.internBranch(blockOf(parts, Side + 1, i % Side, i / Side), kind, hashes[i], runs_));
        if (joined[i] == kNoId) return false;
    }
    return true;
}

/// Branches that another thread is at work on are left to the end, and then joined.
template <std::size_t Count>
bool Solver::solveAll(const std::array<Id, Count>& branches, int level, std::array<Id, Count>& results) {
    unsigned open = 0;
    for (std::size_t i = 0; i < Count; ++i) {
        results[i] = knownResult(store_.branch(branches[i]));
        open |= (results[i] == kNoId ? 1U : 0U) << i;
    }
    for (const bool joining : {false, true}) {
        for (unsigned rest = open; rest != 0; rest &= rest - 1) {
            const int i = std::countr_zero(rest);
            Branch& branch = store_.branch(branches[i]);
            results[i] = knownResult(branch);
            if (results[i] == kNoId) {
                if (!joining && std::atomic_ref(branch.visitors).load(std::memory_order_relaxed) != 0) continue;
                results[i] = work(branches[i], level);
                if (results[i] == kNoId) return false;
            }
            open &= ~(1U << i);
        }
    }
    return true;
}

/// The square at the middle of four of this level, and of their size.
Id Solver::middleOf(const Quarters& quarters, int level) {
    if (NodeStore::isEmpty(quarters)) return 0;
    if (level > kLeafLevel) {
        Quarters middle;
        for (int quarter = 0; quarter < 4; ++quarter)
            middle[quarter] = store_.branch(quarters[quarter]).quarters[3 - quarter];
        return checked(store_.internBranch(middle, Kind(level), runs_));
    }
    constexpr int kHalf = Quadtree::kLeafSide / 2;
    LeafBuffer middle;
    for (int plane = 0; plane < store_.planes(); ++plane) {
        for (int half = 0; half < 2; ++half) {
            const std::uint16_t* west = &store_.leaf(quarters[2 * half])[plane][(1 - half) * kHalf];
            const std::uint16_t* east = &store_.leaf(quarters[2 * half + 1])[plane][(1 - half) * kHalf];
            for (int y = 0; y < kHalf; ++y)
                middle[plane][half * kHalf + y] = static_cast<std::uint16_t>(west[y] >> kHalf | east[y] << kHalf);
        }
    }
    return checked(store_.internLeaf(middle.data(), runs_));
}

}  // namespace chromalife::hashlife
