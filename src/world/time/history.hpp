#pragma once

#include <deque>
#include <optional>

#include "world/time/timeline.hpp"

namespace chromalife {

/// A world with its past.
struct Moment {
    World world;
    Timeline timeline;
    std::optional<Rect> movedBox;  ///< Where a selection last lay as it was moved, so that undo can take it back too.
};

/// How a world lay on the screen.
struct CameraPose {
    render::Camera camera;
    /// Set if the world filled the window: the size of its cells when it did.
    std::optional<double> fillingCellSize;
    double soupCellSize = 0;  ///< That the next soup would have had.
};

struct UndoStep : Moment {
    CameraPose pose;
};

/// Undo and redo. Worlds stay where they are, on the GPU, so nothing is read back.
class History {
public:
    static constexpr std::size_t kMostSteps = 200;
    static constexpr std::size_t kMostBytes = 512'000'000;

    /// Over the limits, untouched soups are forgotten first, then steps on the way to a later state of the same world,
    /// then the oldest. The newest step is always kept; if that is an untouched soup, it pushes out only other soups.
    void record(UndoStep before);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    /// These exchange the present for the neighbouring step, which must exist, and return its camera.
    CameraPose undo(Moment& present, const CameraPose& pose) { return exchange(present, pose, past_, future_); }
    CameraPose redo(Moment& present, const CameraPose& pose) { return exchange(present, pose, future_, past_); }

private:
    std::size_t leastValuable() const;
    std::size_t pastBytes() const;
    static CameraPose exchange(Moment& present, const CameraPose& pose, std::deque<UndoStep>& from,
                               std::deque<UndoStep>& to);

    std::deque<UndoStep> past_;
    std::deque<UndoStep> future_;
};

}  // namespace chromalife
