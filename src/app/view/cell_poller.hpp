#pragma once

#include "core/engine.hpp"

namespace chromalife::app {

/// Reads an area of a running world every so often, and never waits for it.
class CellPoller {
public:
    /// More cells than this, dead or alive, would take a good part of a frame to fetch.
    static constexpr std::int64_t kMostCells = 1 << 22;

    explicit CellPoller(double periodSeconds) : periodSeconds_(periodSeconds) {}

    /// Whether cells have been asked for, and have not come.
    bool waiting() const { return cells_.has_value(); }
    void restart() { *this = CellPoller(periodSeconds_); }
    /// Call once a frame. Returns cells when they have come; `area` counts when they are asked for.
    std::optional<CellMap> poll(const Engine& engine, const Rect& area, double elapsedSeconds) {
        waitSeconds_ -= elapsedSeconds;
        const bool affordable = std::min<std::uint64_t>(area.size().area(), engine.cellsHeld()) <= kMostCells;
        if (!cells_) {
            // Never in the same frame, or a recording would depend on how quick the GPU was.
            if (waitSeconds_ <= 0 && affordable) cells_ = engine.requestCells(area, Detail::Cells);
            return std::nullopt;
        }
        if (!cells_->ready()) return std::nullopt;
        waitSeconds_ = periodSeconds_;
        return std::exchange(cells_, std::nullopt).value().take();
    }

private:
    double periodSeconds_;
    double waitSeconds_ = 0;
    std::optional<Pending<CellMap>> cells_;
};

}  // namespace chromalife::app
