#include "ui/previews/cell_picture.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "render/camera.hpp"

namespace chromalife::ui {
namespace {

/// From this pitch on, cells have a pixel between them.
constexpr double kPitchWithGap = 4;

/// From the middle of a hexagon that stands on a corner: half the width of the one whose outline passes there.
double hexagonalDistance(glm::dvec2 offset) {
    offset = glm::abs(offset);
    return std::max(offset.x, (offset.x + std::numbers::sqrt3 * offset.y) / 2);
}

}  // namespace

CellFraming::CellFraming(std::span<const Point> held, bool hexagonal, Size picture, double (*finePitch)(double))
    : hexagonal_(hexagonal), picture_{0, 0, picture.width, picture.height} {
    constexpr double kFewestRows = 7;
    constexpr double kMargins = 4;
    if (held.empty()) return;
    glm::dvec2 low = placeOf(held.front());
    glm::dvec2 high = low;
    for (const Point cell : held) {
        low = glm::min(low, placeOf(cell));
        high = glm::max(high, placeOf(cell));
    }
    const glm::dvec2 room(picture.width, picture.height);
    const glm::dvec2 extent = high - low + 1.0;
    const double height = extent.y + (hexagonal ? 2 / std::numbers::sqrt3 - 1 : 0);
    const double fitting =
        std::min((room.x - kMargins) / extent.x, (room.y - kMargins) / std::max(height, kFewestRows));
    pitch_ = fitting >= 1 ? std::floor(fitting) : finePitch(fitting);
    origin_ = glm::floor((room - extent * pitch_) / 2.0) - low * pitch_;
}

glm::dvec2 CellFraming::placeOf(Point cell) const {
    return render::Camera{.hexagonal = hexagonal_}.toPicture({cell.x, cell.y});
}

void CellFraming::forEachPixelOf(Point cell, const std::function<void(Point, float)>& visit) const {
    const glm::dvec2 corner = origin_ + placeOf(cell) * pitch_;
    const int side = std::max(static_cast<int>(pitch_) - (pitch_ >= kPitchWithGap ? 1 : 0), 1);
    const Rect square{static_cast<int>(std::floor(corner.x)), static_cast<int>(std::floor(corner.y)), side, side};
    if (!hexagonal_ || pitch_ <= 1) {
        forEachCellOf(square.intersected(picture_), [&](Point pixel) { visit(pixel, 1); });
        return;
    }
    const glm::dvec2 middle = corner + pitch_ / 2;
    forEachCellOf(square.grown(2 + side / 8).intersected(picture_), [&](Point pixel) {
        const double inside = side / 2.0 - hexagonalDistance(glm::dvec2(pixel.x, pixel.y) + 0.5 - middle);
        if (inside > -0.5) visit(pixel, static_cast<float>(std::min(inside + 0.5, 1.0)));
    });
}

glm::vec3 lightOfState(int state, const Rule* rule, glm::vec3 live) {
    constexpr float kFirstDyingLight = 0.25F;
    const RuleTable* table = rule != nullptr ? rule->table() : nullptr;
    const auto own = table != nullptr && state < rule->states ? table->legend[state].colour : std::nullopt;
    if (own) return {linearFromSrgb((*own)[0]), linearFromSrgb((*own)[1]), linearFromSrgb((*own)[2])};
    if (state == 1) return live;
    if (rule != nullptr && table == nullptr && state < rule->states)
        return live *
               (kFirstDyingLight * static_cast<float>(rule->states - state) / static_cast<float>(rule->states - 2));
    // Steps of the golden angle keep any few states far apart, and those whose hues come close differ in lightness.
    const auto hue = static_cast<float>(std::fmod(0.45 + state * (2 - std::numbers::phi), 1.0));
    const float lightness = 0.62F + 0.07F * static_cast<float>(state % 4);
    return lightOf(toLinearRgb(withinSrgb({lightness, kFullOklchChroma, hue})));
}

formats::Image imageOfLight(Size size, const std::function<glm::vec3(Point)>& lightAt) {
    const glm::vec3 night(0.0015F, 0.0015F, 0.003F);
    formats::Image image{size};
    forEachCellOf({0, 0, size.width, size.height}, [&](Point pixel) {
        const glm::vec3 sum = glm::clamp(night + lightAt(pixel), 0.0F, 1.0F);
        image.rgba.insert(image.rgba.end(), {srgbFromLinear(sum.r), srgbFromLinear(sum.g), srgbFromLinear(sum.b), 255});
    });
    return image;
}

}  // namespace chromalife::ui
