#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "hashlife/stepping/housekeeper.hpp"
#include "hashlife/stepping/solver.hpp"
#include "hashlife/stepping/stepper.hpp"
#include "hashlife/stepping/transfer.hpp"

namespace chromalife::hashlife {

/// How other threads stop a Universe.
struct Signals {
    /// Makes the present call return soon, with nothing harmed.
    std::atomic<bool> interrupted = false;
    /// Set after that, it also cuts a collection short. The universe is then fit only to be destroyed.
    std::atomic<bool> closing = false;
};

/// One generation of a pattern in a NodeStore, and the threads that take it on by leaps. One thread drives it. After
/// std::bad_alloc from any call it is fit only to be destroyed.
class Universe {
public:
    /// Unless it is Done, the pattern is as it was.
    enum class Outcome { Done, Stopped, OutOfMemory, BeyondPlane };

    Universe(const Rule& rule, Resources resources, const Signals& signals);

    /// Replaces the pattern, and keeps all known results. Unless it is Done, the pattern is empty.
    Outcome load(const Quadtree& cells);
    /// `deadline` is by secondsNow(). Asking again for a leap that was Stopped goes on with it.
    Outcome leap(Leap leap, double deadline);
    /// Nothing if it was interrupted.
    std::optional<Quadtree> cells() const { return exportTree(root_, store_, signals_.interrupted); }

    const Housekeeper& housekeeper() const { return housekeeper_; }

private:
    Id join(const Quarters& quarters, Kind kind) { return store_.internBranch(quarters, kind, solvers_[0].runs()); }
    Root surrounded(Leap leap);
    std::optional<Root> trimmed(Root root);
    Id solve(Id branch, Attempt& attempt);
    Outcome arriveAt(Root root);
    bool makeRoom();
    void forgetUnfinished();

    const Signals& signals_;
    int states_;
    std::unique_ptr<LeafKernel> kernel_;
    NodeStore store_;
    platform::ThreadTeam team_;
    Housekeeper housekeeper_;
    std::vector<Solver> solvers_;  ///< One for each member of the team.
    Root root_;
    Leap leap_;          ///< The one last asked for.
    int timesFull_ = 0;  ///< During that leap.
};

}  // namespace chromalife::hashlife
