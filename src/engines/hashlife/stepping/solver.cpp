#include "hashlife/stepping/solver.hpp"

#include <algorithm>
#include <utility>

#include "core/clock.hpp"

namespace chromalife::hashlife {
namespace {

/// The middle 16x16 cells of a square.
void cutMiddle(const LeafKernel::Square& square, int planes, Plane* middle) {
    constexpr int kHalf = Quadtree::kLeafSide / 2;
    for (int plane = 0; plane < planes; ++plane) {
        Plane cells;
        for (int half = 0; half < 2; ++half) {
            const std::uint16_t* west = &square[2 * half][plane][(1 - half) * kHalf];
            const std::uint16_t* east = &square[2 * half + 1][plane][(1 - half) * kHalf];
            for (int y = 0; y < kHalf; ++y)
                cells[half * kHalf + y] = static_cast<std::uint16_t>(west[y] >> kHalf | east[y] << kHalf);
        }
        middle[plane] = cells;
    }
}

/// Two threads may both succeed, which costs less than a locked instruction every time would.
bool claim(Branch& branch) {
    const std::atomic_ref claimed(branch.claimed);
    if (claimed.load(std::memory_order_relaxed)) return false;
    claimed.store(true, std::memory_order_relaxed);
    return true;
}

LeafKernel::Square squareOf(const NodeStore& store, const Quarters& leaves) {
    return {store.leaf(leaves[0]), store.leaf(leaves[1]), store.leaf(leaves[2]), store.leaf(leaves[3])};
}

}  // namespace

Solver::Solver(NodeStore& store, const LeafKernel& kernel)
    : store_(store), kernel_(kernel), frames_(std::make_unique_for_overwrite<Frames>()), lookups_(store) {}

Id Solver::solve(Id branch, Attempt& attempt) {
    attempt_ = &attempt;
    leap_ = attempt.leap;
    sinceLook_ = 0;
    unfinished_.clear();
    if (!solveAll({&branch, 1}, store_.branch(branch).kind.level())) unfinished_.push_back(branch);
    return resultOf(branch);
}

bool Solver::mayGoOn(std::size_t branches) {
    constexpr std::size_t kBranchesPerLook = 256;
    sinceLook_ += branches;
    if (sinceLook_ < kBranchesPerLook) return true;
    sinceLook_ = 0;
    return !attempt_->full.load(std::memory_order_relaxed) && !attempt_->interrupted.load(std::memory_order_relaxed) &&
           secondsNow() < attempt_->deadline;
}

bool Solver::hadRoom(bool found) {
    if (!found) attempt_->full.store(true, std::memory_order_relaxed);
    return found;
}

/// Gives each of the branches its result.
bool Solver::solveAll(std::span<const Id> branches, int level) {
    auto& open = (*frames_)[level].unsolved;
    std::size_t count = 0;
    Uses spare;
    for (const Id branch : branches) {
        open[count] = branch;
        count += resultOf(branch) == kNoId ? 1 : 0;
        store_.branch(branch).uses.count(spare);
    }
    if (count == 0) return true;
    std::span<Id> unsolved(open.data(), count);
    return sweep(unsolved, level, Claims::Respect) && sweep(unsolved, level, Claims::Ignore);
}

/// Solves branches in batches, and leaves in `unsolved` those that it passes over. A branch may be listed many times.
bool Solver::sweep(std::span<Id>& unsolved, int level, Claims claims) {
    // A large batch overlaps more misses of the cache, but leaves less for other threads to claim.
    constexpr std::size_t kLeastShare = 4;
    const std::size_t share = claims == Claims::Respect ? unsolved.size() / attempt_->threads : unsolved.size();
    const std::size_t most = std::clamp<std::size_t>(share, kLeastShare, kMostInBatch);
    auto& batch = (*frames_)[level].batch;
    std::size_t size = 0;
    std::size_t passedOver = 0;
    for (const Id branch : unsolved) {
        if (resultOf(branch) != kNoId) continue;
        const bool take = claims == Claims::Respect ? claim(store_.branch(branch))
                                                    : std::count(batch.data(), batch.data() + size, branch) == 0;
        if (!take) {
            unsolved[passedOver++] = branch;
            continue;
        }
        batch[size++] = branch;
        if (size == most && !solveBatch({batch.data(), std::exchange(size, 0)}, level)) return false;
    }
    unsolved = unsolved.first(passedOver);
    return size == 0 || solveBatch({batch.data(), size}, level);
}

bool Solver::solveBatch(Batch batch, int level) {
    auto& results = (*frames_)[level].results;
    const bool solved = mayGoOn(batch.size()) && (level == kTwigLevel ? stepTwigs(batch, results.data())
                                                                      : recurse(batch, level, results.data()));
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Branch& branch = store_.branch(batch[i]);
        if (solved) {
            std::atomic_ref(branch.result).store(results[i], std::memory_order_release);
        } else {
            std::atomic_ref(branch.claimed).store(false, std::memory_order_relaxed);
        }
    }
    return solved;
}

bool Solver::stepTwigs(Batch batch, Id* results) {
    for (const Id twig : batch) {
        for (const Id leaf : store_.branch(twig).quarters) platform::prefetch(store_.leaf(leaf));
    }
    const Leap leap{std::min(leap_.exponent, kTwigLevel - 2), leap_.odd};
    for (const Id twig : batch)
        kernel_.step(squareOf(store_, store_.branch(twig).quarters), leap, lookups_.addLeaf(*results++));
    return hadRoom(lookups_.findLeaves());
}

/// The two steps of the picture in stepper.hpp: from each branch to nine, from their results to four, and from those to
/// one.
bool Solver::recurse(Batch batch, int level, Id* results) {
    const auto nine = std::span((*frames_)[level].nine).first(9 * batch.size());
    const auto four = std::span((*frames_)[level].four).first(4 * batch.size());
    const auto stop = [&](std::span<const Id> reached) {
        unfinished_.insert(unfinished_.end(), nine.begin(), nine.end());
        unfinished_.insert(unfinished_.end(), reached.begin(), reached.end());
        return false;
    };

    if (!findNine(batch, level, nine.data())) return false;
    if (!solveAll(nine, level - 1)) return stop({});
    // Unless the leap is the longest that this level can take, the nine have already gone all the way.
    const bool whole = leap_.exponent >= level - 2;
    if (!(whole ? findFour(nine, level, four.data()) : cutFour(nine, level, four.data()))) return stop({});
    if (whole && !solveAll(four, level - 1)) return stop(four);
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Quarters quarters;
        for (int quarter = 0; quarter < 4; ++quarter)
            quarters[quarter] = whole ? resultOf(four[4 * i + quarter]) : four[4 * i + quarter];
        lookups_.addBranch(quarters, results[i]);
    }
    return hadRoom(lookups_.findBranches(Kind(level - 1))) || stop(whole ? four : std::span<Id>());
}

/// For each branch, the nine overlapping branches of the level below, in reading order.
bool Solver::findNine(Batch batch, int level, Id* nine) {
    for (const Id branch : batch) {
        for (const Id quarter : store_.branch(branch).quarters) platform::prefetch(&store_.branch(quarter));
    }
    const Kind kind(level - 1, leap_);
    for (const Id branch : batch) {
        const Quarters& quarters = store_.branch(branch).quarters;
        const Quarters& nw = store_.branch(quarters[0]).quarters;
        const Quarters& ne = store_.branch(quarters[1]).quarters;
        const Quarters& sw = store_.branch(quarters[2]).quarters;
        const Quarters& se = store_.branch(quarters[3]).quarters;
        lookups_.addBranch({nw[1], ne[0], nw[3], ne[2]}, nine[1]);
        lookups_.addBranch({nw[2], nw[3], sw[0], sw[1]}, nine[3]);
        lookups_.addBranch({nw[3], ne[2], sw[1], se[0]}, nine[4]);
        lookups_.addBranch({ne[2], ne[3], se[0], se[1]}, nine[5]);
        lookups_.addBranch({sw[1], se[0], sw[3], se[2]}, nine[7]);
        // The corners are the quarters themselves, unless their results are wanted for another leap.
        for (int quarter = 0; quarter < 4; ++quarter) {
            Id& corner = nine[quarter / 2 * 6 + quarter % 2 * 2];
            corner = quarters[quarter];
            if (kind != Kind(level - 1)) lookups_.addBranch(store_.branch(corner).quarters, corner);
        }
        nine += 9;
    }
    return hadRoom(lookups_.findBranches(kind));
}

/// The four 2x2 blocks among the results of nine branches.
std::array<Quarters, 4> Solver::blocksOfResults(const Id* nine) const {
    std::array<Id, 9> results;
    for (int i = 0; i < 9; ++i) results[i] = resultOf(nine[i]);
    const auto [a, b, c, d, e, f, g, h, i] = results;
    return {{{a, b, d, e}, {b, c, e, f}, {d, e, g, h}, {e, f, h, i}}};
}

/// Makes a branch of each such block.
bool Solver::findFour(std::span<const Id> nine, int level, Id* four) {
    for (std::size_t first = 0; first < nine.size(); first += 9) {
        for (const Quarters& block : blocksOfResults(&nine[first])) lookups_.addBranch(block, *four++);
    }
    return hadRoom(lookups_.findBranches(Kind(level - 1, leap_)));
}

/// Cuts out the middle of each such block, with no time passing.
bool Solver::cutFour(std::span<const Id> nine, int level, Id* four) {
    const bool ofLeaves = level - 2 == kLeafLevel;
    for (std::size_t first = 0; first < nine.size(); first += 9) {
        for (Quarters block : blocksOfResults(&nine[first])) {
            if (ofLeaves) {
                cutMiddle(squareOf(store_, block), store_.planes(), lookups_.addLeaf(*four++));
                continue;
            }
            for (int quarter = 0; quarter < 4; ++quarter)
                block[quarter] = store_.branch(block[quarter]).quarters[3 - quarter];
            lookups_.addBranch(block, *four++);
        }
    }
    return hadRoom(ofLeaves ? lookups_.findLeaves() : lookups_.findBranches(Kind(level - 2)));
}

}  // namespace chromalife::hashlife
