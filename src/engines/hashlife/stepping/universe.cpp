#include "hashlife/stepping/universe.hpp"

#include <bit>
#include <utility>

#include "core/clock.hpp"

namespace chromalife::hashlife {
namespace {

/// A leap that fills the store this often may be losing its work as fast as it does it, and counts as out of memory.
constexpr int kMostTimesFull = 256;

}  // namespace

Universe::Universe(const Rule& rule, Resources resources, const Signals& signals)
    : signals_(signals),
      states_(rule.states),
      kernel_(rule.table() != nullptr ? makeTableKernel(std::get<TableRule>(rule.family)) : makeBitKernel(rule)),
      store_(static_cast<int>(std::bit_width(rule.states - 1U)), resources.threads),
      team_(resources.threads),
      housekeeper_(store_, team_, resources.bytes, signals.closing) {
    solvers_.reserve(resources.threads);
    for (int member = 0; member < resources.threads; ++member) solvers_.emplace_back(store_, *kernel_);
}

Universe::Outcome Universe::load(const Quadtree& cells) {
    if (cells.highestState() >= states_) return load(cells.withStatesBelow(states_));
    forgetUnfinished();
    root_ = {};
    const auto copyIn = [&] { return importTree(cells, store_, solvers_[0].runs(), signals_.interrupted); };
    std::optional<Root> root = copyIn();
    if (!root && !signals_.interrupted) {
        std::uint64_t branches = 0;
        for (int level = kTwigLevel; level <= cells.level(); ++level) branches += cells.count(level);
        for (Solver& solver : solvers_) store_.abandon(solver.runs());
        if (housekeeper_.makeRoomFor(cells.count(kLeafLevel), branches) && !signals_.interrupted) root = copyIn();
    }
    if (!root) return signals_.interrupted ? Outcome::Stopped : Outcome::OutOfMemory;
    root_ = *root;
    return Outcome::Done;
}

Universe::Outcome Universe::leap(Leap leap, double deadline) {
    if (root_.branch == 0) return Outcome::Done;
    if (std::exchange(leap_, leap) != leap) forgetUnfinished();
    for (;;) {
        const Root start = surrounded(leap);
        if (start.branch != kNoId) {
            Attempt attempt{leap, deadline, signals_.interrupted};
            const Id result = solve(start.branch, attempt);
            if (result == kNoId && !attempt.full) return Outcome::Stopped;
            if (result != kNoId) {
                if (const std::optional<Root> end = trimmed({result, start.level - 1})) return arriveAt(*end);
                solvers_[0].unfinished().push_back(start.branch);
            }
        }
        const bool roomy = makeRoom() && ++timesFull_ <= kMostTimesFull;
        if (signals_.interrupted) return Outcome::Stopped;
        if (!roomy) {
            forgetUnfinished();
            return Outcome::OutOfMemory;
        }
        if (secondsNow() > deadline) return Outcome::Stopped;
    }
}

/// The pattern within so much empty space that all it can reach in the leap lies in the result: it takes at most a
/// quarter of the side, and the leap at most an eighth. The branch is kNoId if the store is full.
Root Universe::surrounded(Leap leap) {
    const int level = std::max(root_.level + 2, leap.exponent + 3);
    Quarters quarters = store_.branch(root_.branch).quarters;
    for (int at = root_.level; at < level; ++at) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            Quarters wider{};
            wider[3 - quarter] = quarters[quarter];
            quarters[quarter] = join(wider, Kind(at));
            if (quarters[quarter] == kNoId) return {kNoId, level};
        }
    }
    return {join(quarters, Kind(level, leap)), level};
}

/// Without empty margins. Nothing if the store is full.
std::optional<Root> Universe::trimmed(Root root) {
    Quarters quarters = store_.branch(root.branch).quarters;
    for (; root.level > kTwigLevel; --root.level) {
        Quarters middle{};
        bool marginEmpty = true;
        for (int quarter = 0; quarter < 4; ++quarter) {
            Quarters margin = store_.branch(quarters[quarter]).quarters;
            std::swap(middle[quarter], margin[3 - quarter]);
            marginEmpty = marginEmpty && NodeStore::isEmpty(margin);
        }
        if (!marginEmpty) break;
        quarters = middle;
    }
    root.branch = join(quarters, Kind(root.level));
    return root.branch == kNoId ? std::nullopt : std::optional(root);
}

/// Most leaps of a small pattern are over before another thread could wake, so this one starts alone.
Id Universe::solve(Id branch, Attempt& attempt) {
    constexpr double kSecondsAlone = 200e-6;
    const double deadline = attempt.deadline;
    if (team_.members() > 1) attempt.deadline = std::min(deadline, secondsNow() + kSecondsAlone);
    const Id result = solvers_[0].solve(branch, attempt);
    if (result != kNoId || attempt.full || signals_.interrupted || attempt.deadline == deadline) return result;
    attempt.deadline = deadline;
    attempt.threads = team_.members();
    team_.run([&](int member) { solvers_[member].solve(branch, attempt); });
    return store_.branch(branch).result;
}

Universe::Outcome Universe::arriveAt(Root root) {
    forgetUnfinished();
    try {
        // The highest root has a row and a column more than the plane, so its level alone does not tell.
        if (root.level >= Quadtree::kHighestLevel && !exportTree(root, store_, signals_.interrupted))
            return Outcome::Stopped;
    } catch (const BeyondWidePlane&) {
        return Outcome::BeyondPlane;
    }
    root_ = root;
    return Outcome::Done;
}

bool Universe::makeRoom() {
    std::vector<Id*> roots{&root_.branch};
    for (Solver& solver : solvers_) {
        store_.abandon(solver.runs());
        for (Id& branch : solver.unfinished()) roots.push_back(&branch);
    }
    return housekeeper_.makeRoom(roots);
}

void Universe::forgetUnfinished() {
    for (Solver& solver : solvers_) solver.unfinished().clear();
    timesFull_ = 0;
}

}  // namespace chromalife::hashlife
