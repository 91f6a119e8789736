#include "app/view/drift.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>

namespace chromalife::app {
namespace {

constexpr double kRestSeconds = 4;
constexpr double kStartingSeconds = 3;
constexpr double kDegreesASecond = 1.2;
/// In heights of the picture a second.
constexpr double kFastestDrift = 0.022;
/// The time in which it would reach a place that is near, and in which its speed follows.
constexpr double kArrivalSeconds = 10;
constexpr double kInertiaSeconds = 4;
constexpr int kBlockSide = 16;

/// Some way beyond what a flat picture shows.
Rect areaToWatch(const render::Camera& camera, const Grid& grid) {
    constexpr int kFarthest = 1000;
    const int reach =
        static_cast<int>(std::min<double>(0.7 * camera.viewport.width / camera.cellSize + kBlockSide, kFarthest));
    const glm::dvec2 near = render::nearestIn(kWholePlane, camera.centre);
    const Point centre{static_cast<int>(near.x), static_cast<int>(near.y)};
    return Rect{centre.x, centre.y, 1, 1}.grown(reach).intersected(grid.rect());
}

}  // namespace

std::optional<glm::dvec2> busiestPlace(const CellMap& earlier, const CellMap& later) {
    constexpr int kBlocks = CellMap::kTileSide / kBlockSide;
    static const CellMap::Rows kNone{};
    std::map<Point, int> changes;
    for (const auto& [position, tile] : later.tiles()) {
        const auto old = earlier.tiles().find(position);
        const CellMap::Rows& before = old != earlier.tiles().end() ? old->second.rows : kNone;
        forEachCellOf({0, 0, kBlocks, kBlocks}, [&, &rows = tile.rows, first = position * kBlocks](Point block) {
            int count = 0;
            for (int y = block.y * kBlockSide; y < (block.y + 1) * kBlockSide; ++y)
                count += std::popcount(static_cast<std::uint16_t>((rows[y] ^ before[y]) >> (block.x * kBlockSide)));
            // Squared, so that a field of blinkers does not count as much as one upheaval.
            if (count > 0) changes[first + block] = count * count;
        });
    }
    std::optional<glm::dvec2> busiest;
    int most = 0;
    for (const auto& [block, own] : changes) {
        int around = own;
        forEachCellOf(Rect{block.x, block.y, 1, 1}.grown(1), [&](Point near) {
            if (const auto found = changes.find(near); found != changes.end()) around += found->second;
        });
        if (around <= most) continue;
        most = around;
        busiest = (glm::dvec2(block.x, block.y) + 0.5) * double{kBlockSide};
    }
    return busiest;
}

void Drift::giveWay() {
    sinceDisturbedSeconds_ = 0;
    velocity_ = {0, 0};
    forget();
}

void Drift::forget() {
    poller_.restart();
    earlier_.reset();
    goal_.reset();
}

glm::dvec2 Drift::pullOn(const render::Camera& camera, const World& world, double elapsedSeconds) {
    // Readings come in pairs, of one area.
    if (!earlier_ && !poller_.waiting()) watched_ = areaToWatch(camera, world.grid());
    if (std::optional<CellMap> cells = poller_.poll(world.engine(), watched_, elapsedSeconds)) {
        if (earlier_) goal_ = busiestPlace(*earlier_, *cells);
        earlier_ = earlier_ ? std::nullopt : std::move(cells);
    }
    if (!goal_) return {0, 0};
    glm::dvec2 way = *goal_ - camera.centre;
    const Size period = camera.periodOf(world.grid());
    if (period.width > 0) way.x = std::remainder(way.x, period.width);
    if (period.height > 0) way.y = std::remainder(way.y, period.height);
    const glm::dvec2 pull = way * (camera.cellSize / camera.viewport.height / kArrivalSeconds);
    return pull * std::min(kFastestDrift / std::max(glm::length(pull), 1e-9), 1.0);
}

void Drift::advance(render::Camera& camera, const World& world, bool pans, double elapsedSeconds) {
    sinceDisturbedSeconds_ += elapsedSeconds;
    const double seconds = std::min(elapsedSeconds, 0.25) *
                           glm::smoothstep(kRestSeconds, kRestSeconds + kStartingSeconds, sinceDisturbedSeconds_);
    if (seconds <= 0) return;
    camera.turn = std::remainder(camera.turn + kDegreesASecond * seconds, 360);
    if (!pans) return;
    velocity_ += (pullOn(camera, world, elapsedSeconds) - velocity_) * (1 - std::exp(-seconds / kInertiaSeconds));
    camera.centre += velocity_ * (seconds * camera.viewport.height / camera.cellSize);
}

}  // namespace chromalife::app
