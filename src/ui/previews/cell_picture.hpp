// What small pictures of cells have in common. All of it is done on the CPU, on any thread.
#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "core/oklch.hpp"
#include "core/rules/rule.hpp"
#include "formats/images/image.hpp"

namespace chromalife::ui {

/// Where cells fall in a picture: squares, or hexagons in slanted rows as the world shows them.
class CellFraming {
public:
    /// Centres the cells that are `held`, as large as they fit. A pitch of a pixel or more is whole, so that cells are
    /// sharp and all alike; `finePitch` is given any smaller one that fits, and returns the one to take.
    CellFraming(std::span<const Point> held, bool hexagonal, Size picture, double (*finePitch)(double fitting));

    /// Pixels from one cell of a row to the next.
    double pitch() const { return pitch_; }
    /// Visits the pixels of a cell that lie in the picture, with the share of each that it covers.
    void forEachPixelOf(Point cell, const std::function<void(Point pixel, float share)>& visit) const;

private:
    /// In widths of a cell.
    glm::dvec2 placeOf(Point cell) const;

    bool hexagonal_;
    Rect picture_;
    double pitch_ = 1;
    glm::dvec2 origin_{0, 0};  ///< The pixel at the top left of cell (0, 0).
};

inline glm::vec3 lightOf(LinearRgb colour) {
    return {colour.red, colour.green, colour.blue};
}

/// The linear light of a cell in a state from 1 on, where `live` is what a plain live cell would have. Dying states
/// fade, and any others each have a colour of their own. `rule` is null if it is not known.
glm::vec3 lightOfState(int state, const Rule* rule, glm::vec3 live);

/// Opaque: the linear light of each pixel, over the night that pictures have for a ground.
formats::Image imageOfLight(Size size, const std::function<glm::vec3(Point pixel)>& lightAt);

}  // namespace chromalife::ui
