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
    /// Cells are hexagons `cellSize` wide. Each row lies half a cell left of the one above, and a little closer to it.
    bool hexagonal = false;
    double turn = 0;  ///< Degrees by which the picture is turned clockwise about its middle.
    double tilt = 0;  ///< Degrees by which the camera leans back from looking straight down.
    int depth = 0;    ///< Generations that are stacked beneath the present one.

    /// A step across the plane as the picture shows it, in widths of a cell, and the other way round.
    glm::dvec2 toPicture(glm::dvec2 step) const;
    glm::dvec2 toPlane(glm::dvec2 step) const;
    /// The room that a block of cells takes in the picture, in widths of a cell.
    glm::dvec2 extentOf(Size cells) const;
    /// The smallest block of cells that hides the whole picture. One of hexagons is slanted, and so juts out.
    Size cellsFilling() const;

    /// The point of the plane at the picture's corner. It is moved by less than a pixel to put the edges of cells
    /// between pixels, so that whole cell sizes are sharp.
    glm::dvec2 corner() const;
    glm::dvec2 pointAt(glm::dvec2 pixel) const { return corner() + toPlane(pixel / cellSize); }
    glm::dvec2 pixelOf(glm::dvec2 point) const { return toPicture(point - corner()) * cellSize; }
    Point cellAt(glm::dvec2 pixel) const;
    /// The bounds of the cells that are at least partly in view.
    Rect visibleCells() const;

    /// Keeps the point under `pixel` where it is. The size is limited to what a View allows.
    void zoomTo(double newCellSize, glm::dvec2 pixel);
    void panBy(glm::dvec2 pixels);
    /// Shows a block of cellsFilling(), with square cells lined up with the picture's corner.
    void fillWith(const Rect& area);
    /// Centres `area` in the `free` part of the picture, as large as fits up to `largestCellSize`.
    void fit(const Rect& area, const Rect& free, double largestCellSize);

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// The samples that a picture is drawn from: at least a pixel each, so that their number follows the pixels.
SampleGrid samplesFor(const Camera& camera, const Grid& grid);

}  // namespace chromalife::render
