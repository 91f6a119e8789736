#pragma once

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>

#include "core/geometry.hpp"

namespace chromalife::ui {

/// Where the controls window shows the picture, in its own pixels.
struct Preview {
    Rect area;
    Size picture;

    /// As large as fits in the middle of `room`, in the picture's shape. Neither is ever empty.
    static Preview fitted(Size picture, const Rect& room) {
        const double scale = std::min(1.0 * room.width / picture.width, 1.0 * room.height / picture.height);
        const auto side = [&](int length) { return std::max(static_cast<int>(std::lround(length * scale)), 1); };
        const Size size{side(picture.width), side(picture.height)};
        return {{room.left + (room.width - size.width) / 2, room.top + (room.height - size.height) / 2, size.width,
                 size.height},
                picture};
    }

    bool contains(glm::dvec2 pixel) const {
        return pixel.x >= area.left && pixel.x < area.right() && pixel.y >= area.top && pixel.y < area.bottom();
    }
    /// The picture's pixel that shows in the middle of this one of the window.
    glm::dvec2 toPicture(glm::dvec2 pixel) const { return (pixel + 0.5 - corner()) / scale(); }
    glm::dvec2 toWindow(glm::dvec2 point) const { return corner() + point * scale(); }

    glm::dvec2 corner() const { return {area.left, area.top}; }
    glm::dvec2 scale() const { return {1.0 * area.width / picture.width, 1.0 * area.height / picture.height}; }
};

}  // namespace chromalife::ui
