#include "render/camera.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "core/scene.hpp"

namespace chromalife::render {
namespace {

/// From one row of hexagons to the next. shaders/draw/lattice.glsl has it too.
constexpr double kRowPitch = std::numbers::sqrt3 / 2;
/// As a share of the centre's distance. The bottom of the picture is further off than this at any tilt.
constexpr double kNearest = 0.2;
/// Near the horizon a pixel is so much of the plane that a drag or a zoom there would fling the camera away.
constexpr double kFarthestGrip = 3;

/// What lies beyond kWholePlane stays just beyond it.
int cellOf(double coordinate) {
    return static_cast<int>(std::floor(std::clamp<double>(coordinate, -kPlaneReach - 1, kPlaneReach)));
}

glm::dvec2 middleOfPicture(Size viewport) {
    return {viewport.width / 2.0, viewport.height / 2.0};
}

std::array<glm::dvec2, 4> cornersOf(const WideRect& area) {
    return {
        {{area.left, area.top}, {area.right(), area.top}, {area.right(), area.bottom()}, {area.left, area.bottom()}}};
}

glm::dvec2 withinPlane(glm::dvec2 point) {
    return nearestIn(kWidePlane, point);
}

/// Clockwise, since y grows down.
glm::dvec2 turned(glm::dvec2 step, double degrees) {
    const double sine = std::sin(glm::radians(degrees));
    const double cosine = std::cos(glm::radians(degrees));
    return {cosine * step.x - sine * step.y, sine * step.x + cosine * step.y};
}

/// The centre's distance over that of the plane at a pixel: 0 on the horizon.
double nearnessAt(const Camera& camera, glm::dvec2 pixel) {
    return 1 + (pixel.y - camera.viewport.height / 2.0) * std::tan(glm::radians(camera.tilt)) / camera.focalLength();
}

/// From the centre to what a pixel shows, in cells. A pixel that shows further than `farthest` is first moved down.
/// shaders/draw/lens.glsl does the same.
glm::dvec2 stepTo(const Camera& camera, glm::dvec2 pixel, double farthest) {
    glm::dvec2 offset = pixel - middleOfPicture(camera.viewport);
    double nearness = nearnessAt(camera, pixel);
    if (nearness < 1 / farthest) {
        offset.y *= (1 / farthest - 1) / (nearness - 1);
        nearness = 1 / farthest;
    }
    offset.y /= std::cos(glm::radians(camera.tilt));
    return camera.fromGround(offset / (nearness * camera.cellSize));
}

/// A point to the right of and towards the camera, in pixels as they are at the centre.
glm::dvec2 groundOf(const Camera& camera, glm::dvec2 point) {
    return turned(camera.toPicture(point - camera.centre), camera.turn) * camera.cellSize;
}

/// As a share of the centre's.
double distanceOf(const Camera& camera, glm::dvec2 point) {
    return 1 - groundOf(camera, point).y * std::sin(glm::radians(camera.tilt)) / camera.focalLength();
}

void centreIn(Camera& camera, const WideRect& area, const Rect& free) {
    camera.centre = withinPlane(middleOf(area) - stepTo(camera, middleOf(free), kFarthestGrip));
}

}  // namespace

bool Camera::flat() const {
    return std::fmod(turn, 360) == 0 && tilt == 0 && depth == 0 && !gliding;
}

Size Camera::periodOf(const Grid& grid) const {
    if (flat() || grid.edges != Edges::Wrap || grid.twisted()) return {};
    if (tilt > 0 || depth > 0) return grid.size;
    const Size filling = cellsFilling();
    return grid.rect().width >= filling.width && grid.rect().height >= filling.height ? grid.size : Size{};
}

glm::dvec2 Camera::toPicture(glm::dvec2 step) const {
    return hexagonal ? glm::dvec2(step.x - step.y / 2, step.y * kRowPitch) : step;
}

glm::dvec2 Camera::toPlane(glm::dvec2 step) const {
    return hexagonal ? glm::dvec2(step.x + step.y / kRowPitch / 2, step.y / kRowPitch) : step;
}

glm::dvec2 Camera::fromGround(glm::dvec2 step) const {
    return toPlane(turned(step, -turn));
}

glm::dvec2 Camera::extentOf(const WideRect& cells) const {
    const glm::dvec2 sides(cells.width, cells.height);
    return hexagonal ? glm::dvec2(sides.x + sides.y / 2, (sides.y + 1.0 / 3) * kRowPitch) : sides;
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
    const glm::dvec2 pixels = toPicture(centre) * cellSize - middleOfPicture(viewport);
    return toPlane(glm::dvec2(std::floor(pixels.x + 0.5), std::floor(pixels.y + 0.5)) / cellSize);
}

bool Camera::seesPlaneAt(glm::dvec2 pixel) const {
    return tilt == 0 || nearnessAt(*this, pixel) >= 1 / kFarthest;
}

glm::dvec2 Camera::pointAt(glm::dvec2 pixel) const {
    return flat() ? corner() + toPlane(pixel / cellSize) : centre + stepTo(*this, pixel, kFarthest);
}

glm::dvec2 Camera::pixelOf(glm::dvec2 point) const {
    if (flat()) return toPicture(point - corner()) * cellSize;
    const glm::dvec2 ground = groundOf(*this, point) * glm::dvec2(1, std::cos(glm::radians(tilt)));
    return middleOfPicture(viewport) + ground / std::max(distanceOf(*this, point), kNearest);
}

std::vector<glm::dvec2> Camera::project(const std::vector<glm::dvec2>& outline) const {
    std::vector<glm::dvec2> pixels;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const glm::dvec2 from = outline[index];
        const glm::dvec2 to = outline[(index + 1) % outline.size()];
        const double before = distanceOf(*this, from) - kNearest;
        const double after = distanceOf(*this, to) - kNearest;
        if (before >= 0) pixels.push_back(pixelOf(from));
        if (before * after < 0) pixels.push_back(pixelOf(from + (to - from) * (before / (before - after))));
    }
    return pixels;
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
    Rect bounds;
    for (const glm::dvec2 pixel : cornersOf({0, 0, viewport.width, viewport.height})) {
        const Point cell =
            cellAt({std::min(pixel.x, viewport.width - 1e-3), std::min(pixel.y, viewport.height - 1e-3)});
        bounds = bounds.united({cell.x, cell.y, 1, 1});
    }
    return bounds.grown(hexagonal ? 1 : 0).intersected(kWholePlane);
}

bool Camera::shows(const WideRect& area, const Rect& pixels) const {
    return std::ranges::all_of(cornersOf(area), [&](glm::dvec2 point) {
        const glm::dvec2 pixel = pixelOf(point);
        return pixel.x >= pixels.left && pixel.x <= pixels.right() && pixel.y >= pixels.top &&
               pixel.y <= pixels.bottom() && distanceOf(*this, point) <= kFarthestGrip;
    });
}

void Camera::zoomTo(double newCellSize, glm::dvec2 pixel) {
    const glm::dvec2 before = stepTo(*this, pixel, kFarthestGrip);
    cellSize = std::clamp(newCellSize, kSmallestCellSize, kLargestCellSize);
    centre = withinPlane(centre + (before - stepTo(*this, pixel, kFarthestGrip)));
}

void Camera::panBy(glm::dvec2 pixels) {
    drag(middleOfPicture(viewport), middleOfPicture(viewport) + pixels);
}

void Camera::drag(glm::dvec2 from, glm::dvec2 to) {
    centre = withinPlane(centre + (stepTo(*this, from, kFarthestGrip) - stepTo(*this, to, kFarthestGrip)));
}

void Camera::fillWith(const Rect& area) {
    centre = hexagonal ? middleOf(area) : glm::dvec2(area.left, area.top) + middleOfPicture(viewport) / cellSize;
}

void Camera::fit(const WideRect& area, Rect free, double largestCellSize) {
    if (area.empty() || free.empty()) return;
    if (depth > 0) free.height -= static_cast<int>(0.5 * free.height * std::sin(glm::radians(tilt)));  // For the past.
    const glm::dvec2 extent = extentOf(area);
    const double fitting = std::min(free.width / extent.x, free.height / extent.y) * (flat() ? 1 : 3);
    cellSize = std::clamp(fitting >= 2 ? std::floor(fitting) : fitting, kSmallestCellSize, largestCellSize);
    centreIn(*this, area, free);
    // Under a turn or a tilt it starts too near and backs away. By steps, so that an orbit seldom changes the size.
    constexpr double kStep = 0.94;
    while (!flat() && !shows(area, free) &&
           cellSize * kStep > std::max(std::min(fitting, largestCellSize) / 24, kSmallestCellSize)) {
        cellSize *= kStep;
        centreIn(*this, area, free);
    }
}

glm::dvec2 middleOf(const WideRect& area) {
    return glm::dvec2(area.left, area.top) + glm::dvec2(area.width, area.height) / 2.0;
}

glm::dvec2 nearestIn(const WideRect& area, glm::dvec2 point) {
    return glm::clamp(point, glm::dvec2(area.left, area.top), glm::dvec2(area.right(), area.bottom()));
}

Point folded(Point cell, const Grid& grid, Size period) {
    const auto along = [](int at, int first, int length) {
        return length > 0 ? first + floorMod(at - first, length) : at;
    };
    return {along(cell.x, grid.anchor().x, period.width), along(cell.y, grid.anchor().y, period.height)};
}

}  // namespace chromalife::render
