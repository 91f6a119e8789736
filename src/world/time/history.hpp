#pragma once

#include <deque>
#include <optional>

#include "world/time/timeline.hpp"

namespace chromalife {

/// A world as it was on the screen.
struct Moment {
    World world;
    render::Camera camera;
    /// Set if the world fills the window: the size of its cells when it does.
    std::optional<double> fillingCellSize;
    Timeline timeline;
};

/// Undo and redo. Worlds stay where they are, on the GPU, so nothing is read back.
class History {
public:
    static constexpr std::size_t kMostSteps = 200;
    static constexpr std::size_t kMostBytes = 512'000'000;

    /// Over the limits, untouched soups are forgotten first, then steps on the way to a later state of the same world,
    /// then the oldest. The newest step is always kept; if that is an untouched soup, it pushes out only other soups.
    void record(Moment before);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    /// These exchange `present` for the neighbouring step, which must exist.
    void undo(Moment& present);
    void redo(Moment& present);

private:
    std::size_t leastValuable() const;
    std::size_t pastBytes() const;
    static void exchange(Moment& present, std::deque<Moment>& from, std::deque<Moment>& to);

    std::deque<Moment> past_;
    std::deque<Moment> future_;
};

}  // namespace chromalife
