// Where the GPU's cells and the reference's differ, in words and as a picture.
#pragma once

#include <optional>
#include <string>

#include "core/engine.hpp"
#include "formats/images/image.hpp"

namespace chromalife {

struct Difference {
    /// The first in reading order. Unset if the cells agree but the GPU's own checksums or census do not.
    std::optional<Point> cell;
    std::optional<Cell> onGpu;  ///< Unset for a dead cell.
    std::optional<Cell> inReference;
    std::uint64_t count = 0;  ///< Of the cells that differ.
    std::string kernel;       ///< Which way of stepping went wrong.
};

/// The cells of one generation as each engine has them.
struct CellPair {
    CellMap onGpu;
    CellMap inReference;
    bool coloursCount = true;  ///< Not in a mode of the user's own, which the reference cannot run.
};

/// In a mode of the user's own, only those of the cells count.
inline bool checksumsAgree(const Checksums& onGpu, const Checksums& inReference, const Laws& laws) {
    return laws.colour.mode.custom() != nullptr ? onGpu.cells == inReference.cells : onGpu == inReference;
}

/// A wrong cell also changes the colours around it in Density, so a difference in life comes before one in colour.
std::optional<Difference> differenceIn(const CellPair& cells);

/// "dead", "alive with hue 10.000, tone 0.700, chroma 1.000", "in state 2 with hue …".
std::string describe(const std::optional<Cell>& cell);

/// Kills a cell that is not dead, and brings a dead one to life.
void flipCell(Engine& engine, Point cell);

/// A square of this side around `middle`, moved or shrunk to lie within the grid.
Rect squareAround(Point middle, int side, const Grid& grid);

// The difference picture, as 0xRRGGBB.
inline constexpr std::uint32_t kAgreeingColour = 0x3d4152;
inline constexpr std::uint32_t kOnlyOnGpuColour = 0xff5470;
inline constexpr std::uint32_t kOnlyInReferenceColour = 0x4cc9ff;
inline constexpr std::uint32_t kOtherValueColour = 0xffd75e;

/// The GPU's cells, the reference's and their difference, from left to right, each with `pitch` pixels to a cell and
/// `gap` pixels from the next. `marked` is ringed in all three. It is drawn on the CPU, as the GPU is under suspicion.
formats::Image drawSideBySide(const CellPair& cells, const Rect& area, int pitch, int gap, std::optional<Point> marked);

}  // namespace chromalife
