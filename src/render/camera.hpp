#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "core/grid.hpp"

namespace chromalife::render {

/// Maps between the plane, where cell (0, 0) spans 0 to 1, and pixels, counted from the picture's top-left corner.
///
/// It is a pinhole that looks at `centre` from the distance at which a cell there is `cellSize` wide. From straight
/// above, the plane is then simply scaled, and only what lies beneath it shows perspective.
struct Camera {
    /// Tilted, the plane is lost in fog at this many times the distance of the centre.
    static constexpr double kFarthest = 16;

    glm::dvec2 centre{0, 0};
    double cellSize = 4;  ///< Pixels.
    Size viewport;
    /// Cells are hexagons `cellSize` wide. Each row lies half a cell left of the one above, and a little closer to it.
    bool hexagonal = false;
    double turn = 0;  ///< Degrees by which the picture is turned clockwise about its middle.
    double tilt = 0;  ///< Degrees by which the camera leans back from looking straight down.
    int depth = 0;    ///< Generations that are stacked beneath the present one.
    /// It is in a slow move, which must not jerk from one whole pixel to the next, as a flat camera does to stay sharp.
    bool gliding = false;

    /// Whether it is neither turned nor tilted nor gliding, and shows no depth.
    bool flat() const;
    /// In pixels.
    double focalLength() const { return 1.1 * viewport.height; }
    /// How far apart the copies of a wrapped world lie, or 0 along a side on which it is shown once. It repeats
    /// wherever the camera would otherwise uncover an edge that a flat one does not.
    Size periodOf(const Grid& grid) const;

    /// A step across the plane as a flat picture shows it, in widths of a cell, and the other way round.
    glm::dvec2 toPicture(glm::dvec2 step) const;
    glm::dvec2 toPlane(glm::dvec2 step) const;
    /// As toPlane(), for a step to the right of and towards this camera as it is turned.
    glm::dvec2 fromGround(glm::dvec2 step) const;
    /// The room that a block of cells takes in a flat picture, in widths of a cell.
    glm::dvec2 extentOf(const WideRect& cells) const;
    /// The smallest block of cells that hides a flat picture. One of hexagons is slanted, and so juts out.
    Size cellsFilling() const;

    /// The point of the plane at a flat picture's corner. It is moved by less than a pixel to put the edges of cells
    /// between pixels, so that whole cell sizes are sharp.
    glm::dvec2 corner() const;
    /// False for the sky and the fog, where pointAt() gives the farthest point below the pixel.
    bool seesPlaneAt(glm::dvec2 pixel) const;
    glm::dvec2 pointAt(glm::dvec2 pixel) const;
    /// What lies behind the camera is put far outside the picture.
    glm::dvec2 pixelOf(glm::dvec2 point) const;
    /// The pixels of a convex outline on the plane, less any part that lies behind the camera.
    std::vector<glm::dvec2> project(const std::vector<glm::dvec2>& outline) const;
    /// It lies outside kWholePlane if the pixel does.
    Point cellAt(glm::dvec2 pixel) const;
    /// The bounds of the cells that are at least partly in view.
    Rect visibleCells() const;
    /// Whether all of `area` lies in that part of the picture.
    bool shows(const WideRect& area, const Rect& pixels) const;

    /// Keeps the point under `pixel` where it is. The size is limited to what a View allows.
    void zoomTo(double newCellSize, glm::dvec2 pixel);
    /// Moves what is at the middle of the picture by so many pixels.
    void panBy(glm::dvec2 pixels);
    /// Brings what is under one pixel to another.
    void drag(glm::dvec2 from, glm::dvec2 to);
    /// Shows a block of cellsFilling(), with square cells lined up with the picture's corner.
    void fillWith(const Rect& area);
    /// Centres `area` in the `free` part of the picture, as large as fits up to `largestCellSize`.
    void fit(const WideRect& area, Rect free, double largestCellSize);

    friend bool operator==(const Camera&, const Camera&) = default;
};

glm::dvec2 middleOf(const WideRect& area);
glm::dvec2 nearestIn(const WideRect& area, glm::dvec2 point);

/// The cell of the grid that a cell of one of its copies stands for. `period` is from Camera::periodOf().
Point folded(Point cell, const Grid& grid, Size period);

}  // namespace chromalife::render
