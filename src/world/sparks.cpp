#include "world/sparks.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "core/rules/named_rules.hpp"
#include "world/editing.hpp"

namespace chromalife {
namespace {

constexpr int kMostSparks = 12;
/// On the plane they keep so near to the camera's centre. A camera that keeps the cells in view would otherwise back
/// away from its own sparks for ever.
constexpr int kReachOnThePlane = 200;
constexpr double kGoldenAngle = 0.381966 * kHueTurn;

/// From -0.5 to 0.5.
double offsetFrom(std::uint32_t bits) {
    return bits / 4294967296.0 - 0.5;
}

}  // namespace

Change sparksFor(const World& world, const render::Camera& camera, double amount, std::uint64_t serial) {
    const Laws& laws = world.laws();
    const Grid& grid = world.grid();
    const HashKey key = hashKey(laws.seed, Occasion::Sparks, serial);
    const glm::dvec2 viewport(camera.viewport.width, camera.viewport.height);
    const glm::dvec2 spread = grid.finite() ? viewport : glm::min(viewport, 2 * kReachOnThePlane * camera.cellSize);
    // Large enough to catch under the rule, and to be seen from afar.
    const int radius = static_cast<int>(std::clamp(std::min(spread.x, spread.y) / camera.cellSize / 28, 3.0, 16.0)) +
                       std::min(laws.rule.radius() - 1, 32);
    const double density = std::max(suitedDensity(laws.rule), 0.35);
    const int hue = hueFromDegrees(laws.colour.numbers.hue) + static_cast<int>(kGoldenAngle * (serial % 1000));

    CellMap cells;
    const int count = static_cast<int>(std::ceil(std::clamp(amount, 0.0, 1.0) * kMostSparks));
    for (int spark = 0; spark < count; ++spark) {
        const std::uint32_t bits = cellHash(key, {spark, -1});
        const glm::dvec2 offset(offsetFrom(draw(bits, Purpose::Hue)), offsetFrom(draw(bits, Purpose::Tone)));
        const glm::dvec2 pixel = viewport / 2.0 + 0.9 * offset * spread;
        const Point middle = render::folded(camera.cellAt(pixel), grid, camera.periodOf(grid));
        if (!kWholePlane.grown(-radius).contains(middle)) continue;
        const Colour colour{static_cast<std::uint16_t>(hue + below(bits, 64) * kHueTurn / 512), kMiddleTone,
                            kFullChroma};
        const CellMap square =
            randomCells(brushSquare(middle, 2 * radius + 1).intersected(grid.rect()), density, key, colour);
        cells.overlay(square.filtered([&](Point cell, Cell /*what*/) {
            return std::hypot(cell.x - middle.x, cell.y - middle.y) <= radius + 0.3;
        }));
    }
    const std::size_t bytes = bytesOf(cells);
    return {[cells = std::move(cells)](World& sown) {
                const bool own = sown.usersOwn();
                if (!cells.empty()) sown.put(cells);
                if (!own) sown.disown();
            },
            bytes};
}

}  // namespace chromalife
