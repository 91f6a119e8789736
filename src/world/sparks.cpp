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
constexpr double kHueStep = 0.381966 * kHueTurn;

/// From -0.5 to 0.5.
double offsetFrom(std::uint32_t bits) {
    return bits / 4294967296.0 - 0.5;
}

/// A place, in half cells from the middle of a soup, is taken to (xx x + xy y, yx x + yy y).
struct Isometry {
    int xx, xy, yx, yy;
};

/// Those that leave the world's soup as it is, so that sparks do not spoil a kaleidoscope.
std::vector<Isometry> symmetriesOf(const World& world) {
    std::vector<Isometry> all{{1, 0, 0, 1}};
    const Symmetry symmetry = infoOf(world.shape()).symmetry;
    if (symmetry == Symmetry::None || world.laws().rule.hexagonal()) return all;
    const Size size = world.origin().value().size;
    // Otherwise a quarter turn would put cells between cells.
    const bool turns = symmetry != Symmetry::Mirrors && (size.width - size.height) % 2 == 0;
    all.push_back({-1, 0, 0, -1});
    if (symmetry != Symmetry::Turns) all.insert(all.end(), {{-1, 0, 0, 1}, {1, 0, 0, -1}});
    if (turns) all.insert(all.end(), {{0, -1, 1, 0}, {0, 1, -1, 0}});
    if (turns && symmetry == Symmetry::Kaleidoscope) all.insert(all.end(), {{0, 1, 1, 0}, {0, -1, -1, 0}});
    return all;
}

CellMap withCopies(const CellMap& cells, const World& world, const std::vector<Isometry>& symmetries) {
    const Rect soup = Rect::centred(world.origin().value_or(Soup{}).size);
    const Point sum{soup.left + soup.right() - 1, soup.top + soup.bottom() - 1};
    CellMap all;
    for (const Isometry& by : symmetries) {
        all.overlay(cells.mapped([&](Point cell) {
            const Point half = cell * 2 - sum;
            return Point{(by.xx * half.x + by.xy * half.y + sum.x) / 2, (by.yx * half.x + by.yy * half.y + sum.y) / 2};
        }));
    }
    return all.cropped(world.grid().rect());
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
    const int hue = hueFromDegrees(laws.colour.numbers.hue) + static_cast<int>(kHueStep * (serial % 1000));

    CellMap cells;
    const std::vector<Isometry> symmetries = symmetriesOf(world);
    const int count = static_cast<int>(
        std::ceil(std::clamp(amount, 0.0, 1.0) * kMostSparks / static_cast<double>(symmetries.size())));
    for (int spark = 0; spark < count; ++spark) {
        const std::uint32_t bits = cellHash(key, {spark, -1});
        const glm::dvec2 offset(offsetFrom(draw(bits, Purpose::Hue)), offsetFrom(draw(bits, Purpose::Tone)));
        const glm::dvec2 pixel = viewport / 2.0 + 0.9 * offset * spread;
        const Point middle = render::folded(camera.cellAt(pixel), grid, camera.periodOf(grid));
        if (!kWholePlane.grown(-radius).contains(middle)) continue;
        const Colour colour{static_cast<std::uint16_t>(hue + below(bits, 64) * kHueTurn / 512), kMiddleTone,
                            kFullChroma};
        const CellMap square =
            randomCells(brushSquare(middle, 2 * radius + 1).intersected(grid.rect()), density, key, colour, laws.rule);
        cells.overlay(square.filtered([&](Point cell, Cell /*what*/) {
            return std::hypot(cell.x - middle.x, cell.y - middle.y) <= radius + 0.3;
        }));
    }
    if (symmetries.size() > 1) cells = withCopies(cells, world, symmetries);
    const std::size_t bytes = bytesOf(cells);
    return {[cells = std::move(cells)](World& sown) {
                const bool own = sown.usersOwn();
                if (!cells.empty()) sown.put(cells);
                if (!own) sown.disown();
            },
            bytes};
}

}  // namespace chromalife
