#include "render/camera.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "core/scene.hpp"

namespace chromalife::render {
namespace {

/// Glow reaches this many samples into the picture from outside it.
constexpr int kGlowMargin = 12;
/// The sampled area moves in steps of this many samples, so that a slow pan seldom changes it.
constexpr int kSampleStep = 16;
/// A grid of no more samples than this is sampled whole, which keeps its trails through any pan or zoom.
constexpr std::int64_t kSmallGrid = 140'000;
constexpr int kHighestLevel = 22;
/// From one row of hexagons to the next. shaders/draw/hexagons.glsl has it too.
constexpr double kRowPitch = std::numbers::sqrt3 / 2;

int cellOf(double coordinate) {
    return static_cast<int>(std::floor(std::clamp<double>(coordinate, -kPlaneReach, kPlaneReach)));
}

glm::dvec2 middleOf(const Rect& area) {
    return {area.left + area.width / 2.0, area.top + area.height / 2.0};
}

glm::dvec2 withinPlane(glm::dvec2 point) {
    return {std::clamp<double>(point.x, -kPlaneReach, kPlaneReach),
            std::clamp<double>(point.y, -kPlaneReach, kPlaneReach)};
}

/// Enough for a view so many samples long, with its margins, wherever it starts within a step.
int samplesToCover(double span) {
    constexpr int kCutAtEnds = 4;  // Samples partly in view, and a spare hexagon at each end.
    return (ceilDiv(static_cast<int>(std::ceil(span)) + kCutAtEnds + 2 * kGlowMargin, kSampleStep) + 1) * kSampleStep;
}

}  // namespace

glm::dvec2 Camera::toPicture(glm::dvec2 step) const {
    return hexagonal ? glm::dvec2(step.x - step.y / 2, step.y * kRowPitch) : step;
}

glm::dvec2 Camera::toPlane(glm::dvec2 step) const {
    return hexagonal ? glm::dvec2(step.x + step.y / kRowPitch / 2, step.y / kRowPitch) : step;
}

glm::dvec2 Camera::extentOf(Size cells) const {
    if (!hexagonal) return {cells.width, cells.height};
    return {cells.width + cells.height / 2.0, (cells.height + 1.0 / 3) * kRowPitch};
}

Size Camera::cellsFilling() const {
    // A spare hexagon at each end keeps the zigzag of the edge out of sight.
    const glm::dvec2 span = toPlane(glm::dvec2(viewport.width, viewport.height) / cellSize) + (hexagonal ? 2.0 : 0.0);
    const auto cells = [](double length) {
        return static_cast<int>(std::clamp<double>(std::ceil(length - 1e-9), 1, kMaxGridSide));
    };
    return {cells(span.x), cells(span.y)};
}

glm::dvec2 Camera::corner() const {
    const glm::dvec2 pixels = toPicture(centre) * cellSize - glm::dvec2(viewport.width, viewport.height) / 2.0;
    return toPlane(glm::dvec2(std::floor(pixels.x + 0.5), std::floor(pixels.y + 0.5)) / cellSize);
}

Point Camera::cellAt(glm::dvec2 pixel) const {
    const glm::dvec2 point = pointAt(pixel);
    const Point under{cellOf(point.x), cellOf(point.y)};
    if (!hexagonal) return under;
    const auto distanceTo = [&](Point cell) {
        const glm::dvec2 step = toPicture(point - middleOf({cell.x, cell.y, 1, 1}));
        return std::hypot(step.x, step.y);
    };
    const std::array candidates{under, under + Point{1, 0}, under - Point{1, 0}, under + Point{0, 1},
                                under - Point{0, 1}};
    return *std::ranges::min_element(candidates, {}, distanceTo);
}

Rect Camera::visibleCells() const {
    const Point first = cellAt({0, 0});
    const Point last = cellAt({viewport.width - 1e-3, viewport.height - 1e-3});
    return Rect::fromEdges(first.x, first.y, last.x + 1, last.y + 1).grown(hexagonal ? 1 : 0).intersected(kWholePlane);
}

void Camera::zoomTo(double newCellSize, glm::dvec2 pixel) {
    newCellSize = std::clamp(newCellSize, kSmallestCellSize, kLargestCellSize);
    const glm::dvec2 fromMiddle = pixel - glm::dvec2(viewport.width, viewport.height) / 2.0;
    centre = withinPlane(centre + toPlane(fromMiddle / cellSize - fromMiddle / newCellSize));
    cellSize = newCellSize;
}

void Camera::panBy(glm::dvec2 pixels) {
    centre = withinPlane(centre - toPlane(pixels / cellSize));
}

void Camera::fillWith(const Rect& area) {
    const glm::dvec2 toMiddle = glm::dvec2(viewport.width, viewport.height) / 2.0 / cellSize;
    centre = hexagonal ? middleOf(area) : glm::dvec2(area.left, area.top) + toMiddle;
}

void Camera::fit(const Rect& area, const Rect& free, double largestCellSize) {
    if (area.empty() || free.empty()) return;
    const glm::dvec2 extent = extentOf(area.size());
    const double fitting = std::min(free.width / extent.x, free.height / extent.y);
    cellSize = std::clamp(fitting >= 2 ? std::floor(fitting) : fitting, kSmallestCellSize, largestCellSize);
    centre = middleOf(area);
    panBy(middleOf(free) - glm::dvec2(viewport.width, viewport.height) / 2.0);
}

SampleGrid samplesFor(const Camera& camera, const Grid& grid) {
    const int level = std::clamp(static_cast<int>(std::ceil(-std::log2(camera.cellSize) - 1e-9)), 0, kHighestLevel);
    const Size sample{1 << level, 1 << level};
    const Point anchor = grid.anchor();
    const Rect whole = latticeCover(grid.rect().moved(-anchor), sample);

    Rect wanted = whole;
    if (whole.size().area() > kSmallGrid) {
        const Rect visible = latticeCover(camera.visibleCells().moved(-anchor), sample).grown(kGlowMargin);
        const Point corner = latticeCover(visible, {kSampleStep, kSampleStep}).corner() * kSampleStep;
        // The size depends on the zoom alone, so that a pan needs no new textures.
        const glm::dvec2 span = camera.toPlane(glm::dvec2(camera.viewport.width, camera.viewport.height)) /
                                std::ldexp(camera.cellSize, level);
        wanted.width = std::min(samplesToCover(span.x), whole.width);
        wanted.height = std::min(samplesToCover(span.y), whole.height);
        wanted.left = std::clamp(corner.x, whole.left, whole.right() - wanted.width);
        wanted.top = std::clamp(corner.y, whole.top, whole.bottom() - wanted.height);
    }
    return {anchor + wanted.corner() * sample.width, level, wanted.size()};
}

}  // namespace chromalife::render
