#pragma once

#include <glm/vec2.hpp>

#include "core/grid.hpp"
#include "core/samples.hpp"

namespace chromalife::render {

/// Maps between the plane, where cell (0, 0) spans 0 to 1, and pixels, counted from the picture's top-left corner.
struct Camera {
    glm::dvec2 centre{0, 0};
    double cellSize = 4;  ///< Pixels.
    Size viewport;

    /// The point of the plane at the picture's corner. It is moved by less than a pixel to put the edges of cells
    /// between pixels, so that whole cell sizes are sharp.
    glm::dvec2 corner() const;
    glm::dvec2 pointAt(glm::dvec2 pixel) const { return corner() + pixel / cellSize; }
    glm::dvec2 pixelOf(glm::dvec2 point) const { return (point - corner()) * cellSize; }
    Point cellAt(glm::dvec2 pixel) const;
    /// The cells that are at least partly in view.
    Rect visibleCells() const;

    /// Keeps the point under `pixel` where it is. The size is limited to what a View allows.
    void zoomTo(double newCellSize, glm::dvec2 pixel);
    void panBy(glm::dvec2 pixels);
    /// Centres `area` in the `free` part of the picture, as large as fits up to `largestCellSize`.
    void fit(const Rect& area, const Rect& free, double largestCellSize);

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// The samples that a picture is drawn from: at least a pixel each, so that their number follows the pixels.
SampleGrid samplesFor(const Camera& camera, const Grid& grid);

}  // namespace chromalife::render
