#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace chromalife::render {

enum class CellShape { Square, Rounded, Dot };

/// A preset of the drawing settings. The shares run from 0 (off) to 1; colours are sRGB as 0xRRGGBB.
struct Look {
    std::string name;
    std::string description;

    float trails = 0;       ///< How brightly the past shows.
    float trailLength = 0;  ///< From a few generations to about a thousand.
    float glow = 0;
    float ageShading = 0;  ///< How much lighter a newborn is than an old cell.
    float relief = 0;      ///< How strongly solid areas are shaded, as if they stood up from the plane.
    CellShape shape = CellShape::Square;
    float gap = 0;       ///< Between cells; 1 leaves half of each.
    bool eases = false;  ///< Births and deaths fade between generations.
    bool boost = false;  ///< Zoomed far out, whatever is sparse is drawn brighter than its share of a pixel.

    std::uint32_t background = 0x000000;
    std::uint32_t beyondEdge = 0x000000;  ///< Outside a finite grid.
    std::uint32_t gridColour = 0x303030;
    std::optional<std::uint32_t> ink;  ///< One colour for all cells, whatever their own.

    // What choosing the look sets; the user may change them afterwards.
    bool gridLines = false;
    std::optional<double> cellSize;

    bool hasHaze() const { return trails > 0 || glow > 0 || relief > 0; }
    /// Whether the picture depends on earlier generations.
    bool hasMemory() const { return trails > 0 || ageShading > 0; }

    friend bool operator==(const Look&, const Look&) = default;
};

/// The first is the default.
std::span<const Look> builtInLooks();

}  // namespace chromalife::render
