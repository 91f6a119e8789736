#include "app/view/follower.hpp"

#include <bit>
#include <cmath>

#include "world/view.hpp"

namespace chromalife::app {
namespace {

/// For the sake of a few gliders, cells get no smaller than this many pixels.
constexpr double kSmallestForStrays = 2;

/// Shows `area` with room to grow, and is no nearer than `camera`.
render::Camera widenedFor(const render::Camera& camera, const Grid& grid, const WideRect& area, const Rect& free) {
    render::Camera goal = camera;
    goal.fit(area.grownWithin(4 + std::max(area.width, area.height) / 8, grid.wideRect()), free, camera.cellSize);
    return goal;
}

/// As after a leap back from a far generation, with the camera still a long way out.
bool isSpeck(const render::Camera& camera, const WideRect& bounds) {
    constexpr double kFarCellSize = 1.0 / 256;
    constexpr double kSpeckPixels = 16;
    const glm::dvec2 pixels = camera.extentOf(bounds) * camera.cellSize;
    return camera.cellSize < kFarCellSize && std::max(pixels.x, pixels.y) < kSpeckPixels;
}

}  // namespace

Rect bulkOf(const CellMap& cells) {
    constexpr int kMostStrayCells = 20;  // Four gliders.
    const auto populationOf = [&](Point position) {
        const auto tile = cells.tiles().find(position);
        int population = 0;
        if (tile == cells.tiles().end()) return population;
        for (const std::uint64_t row : tile->second.rows) population += std::popcount(row);
        return population;
    };
    Rect tiles;
    for (const auto& [position, tile] : cells.tiles()) {
        const Rect own{position.x, position.y, 1, 1};
        int around = 0;
        if (!tiles.contains(own)) forEachCellOf(own.grown(1), [&](Point near) { around += populationOf(near); });
        if (around > kMostStrayCells) tiles = tiles.united(own);
    }
    constexpr int kSide = CellMap::kTileSide;
    return cells.cropped({tiles.left * kSide, tiles.top * kSide, tiles.width * kSide, tiles.height * kSide}).bounds();
}

WideRect Follower::worthShowing(const render::Camera& camera, const World& world, const WideRect& bounds,
                                const Rect& free, double elapsedSeconds) {
    const glm::dvec2 extent = camera.extentOf(bounds) * kSmallestForStrays;
    if (extent.x <= free.width && extent.y <= free.height) {
        bulk_.reset();
    } else if (const std::optional<CellMap> cells = poller_.poll(world.engine(), narrowed(bounds), elapsedSeconds)) {
        bulk_ = bulkOf(*cells).united(narrowed(start_));
    }
    const bool polled = world.engine().cellsHeld() <= CellPoller::kMostCells;
    return bulk_ && polled && !bulk_->empty() ? bounds.intersected(*bulk_) : bounds;
}

void Follower::glide(render::Camera& camera, const render::Camera& goal, double elapsedSeconds) {
    constexpr double kLagSeconds = 0.35;
    const double share = 1 - std::exp(-elapsedSeconds / kLagSeconds);
    camera.cellSize = std::max(camera.cellSize * std::pow(goal.cellSize / camera.cellSize, share), kSmallestCellSize);

    const glm::dvec2 lag = camera.toPicture(goal.centre - camera.centre) * camera.cellSize;
    const double lagPixels = std::hypot(lag.x, lag.y);
    // A fast ship must not outrun the easing.
    const double longestLag = std::min(camera.viewport.width, camera.viewport.height) / 4.0;
    camera.centre +=
        (goal.centre - camera.centre) * std::max(share, lagPixels > longestLag ? 1 - longestLag / lagPixels : 0);
    moving_ = lagPixels > 0.5 || std::abs(goal.cellSize / camera.cellSize - 1) > 0.002;
    if (!moving_) camera.cellSize = goal.cellSize;  // Which may be whole, and so sharp.
}

void Follower::advance(render::Camera& camera, const World& world, const WideRect& bounds, const Rect& free,
                       double elapsedSeconds) {
    if (mode_ == Mode::Off || bounds.empty()) {
        moving_ = false;
    } else if (mode_ == Mode::Always) {
        render::Camera goal = camera;
        fitCamera(goal, Grid{}, bounds, free);
        // It zooms out to keep all in view, but in only when there is much room, or an oscillator would make it pump.
        const bool zooms = goal.cellSize < camera.cellSize || goal.cellSize > 2.5 * camera.cellSize;
        goal.cellSize = zooms ? 0.9 * goal.cellSize : camera.cellSize;
        glide(camera, goal, elapsedSeconds);
    } else if (isSpeck(camera, bounds)) {
        fitCamera(camera, world.grid(), bounds, free);
        moving_ = false;
    } else {
        const WideRect wanted = worthShowing(camera, world, bounds, free, elapsedSeconds);
        const WideRect withRoom = wanted.grownWithin(2, world.grid().wideRect());
        if (!moving_ && camera.shows(withRoom, free.grown(1))) return;
        glide(camera, widenedFor(camera, world.grid(), wanted, free), elapsedSeconds);
        // What grows at the speed of light must not outrun it either.
        if (!camera.shows(withRoom, free.grown(1)))
            glide(camera, widenedFor(camera, world.grid(), wanted, free), 3 * elapsedSeconds);
    }
}

}  // namespace chromalife::app
