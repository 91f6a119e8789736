// The recipe of a soup. docs/soups.md describes the shapes. A link holds only the recipe, so what a shape makes of a
// seed and a size must never change.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/geometry.hpp"

namespace chromalife {

inline constexpr double kDefaultSoupDensity = 0.45;

enum class SoupShape { Uniform, Islands, Ribbons, Mirror, Mandala, Pinwheel, Bloom, Lace, Tiles, Carpet };

/// Which cells of a soup are copies of one another. On hexagons the last two are sixfold.
enum class Symmetry {
    None,
    Mirrors,      ///< Left to right, and top to bottom.
    Turns,        ///< Quarter turns about the middle.
    Kaleidoscope  ///< Both, and so about the diagonals too.
};

/// The part of a soup that is sown. Each has a file in shaders/world/soups.
enum class Figure { Whole, Islands, Ribbons, Rings, Spiral, Petals, Veins, Medallions };

struct SoupShapeInfo {
    SoupShape shape;
    std::string_view name;  ///< As typed after --soup.
    std::string_view title;
    std::string_view description;
    Symmetry symmetry;
    Figure figure;
};

// clang-format off
/// In the order of SoupShape.
inline constexpr auto kSoupShapes = std::to_array<SoupShapeInfo>({
    {SoupShape::Uniform, "uniform", "Uniform", "Random cells from edge to edge", Symmetry::None, Figure::Whole},
    {SoupShape::Islands, "islands", "Islands", "Islands of life in an empty sea", Symmetry::None, Figure::Islands},
    {SoupShape::Ribbons, "ribbons", "Ribbons", "Bands that weave from side to side", Symmetry::None, Figure::Ribbons},
    {SoupShape::Mirror, "mirror", "Mirror", "An ink blot, mirrored left to right and top to bottom",
     Symmetry::Mirrors, Figure::Islands},
    {SoupShape::Mandala, "mandala", "Mandala", "A disc of scalloped rings, mirrored about the diagonals too",
     Symmetry::Kaleidoscope, Figure::Rings},
    {SoupShape::Pinwheel, "pinwheel", "Pinwheel", "Spiral arms, the same after every quarter turn",
     Symmetry::Turns, Figure::Spiral},
    {SoupShape::Bloom, "bloom", "Bloom", "Rows of petals that open out to the edges",
     Symmetry::Kaleidoscope, Figure::Petals},
    {SoupShape::Lace, "lace", "Lace", "Winding threads, seen through a kaleidoscope",
     Symmetry::Kaleidoscope, Figure::Veins},
    {SoupShape::Tiles, "tiles", "Tiles", "A wallpaper of medallions", Symmetry::Mirrors, Figure::Medallions},
    {SoupShape::Carpet, "carpet", "Carpet", "Random cells from edge to edge, seen through a kaleidoscope",
     Symmetry::Kaleidoscope, Figure::Whole},
});
// clang-format on

constexpr const SoupShapeInfo& infoOf(SoupShape shape) {
    return kSoupShapes[static_cast<std::size_t>(shape)];
}

constexpr std::optional<SoupShape> soupShapeNamed(std::string_view name) {
    for (const SoupShapeInfo& info : kSoupShapes) {
        if (info.name == name) return info.shape;
    }
    return std::nullopt;
}

/// Random cells in a centred rectangle, decided by the world's seed. On a finite grid it has the grid's size.
struct Soup {
    Size size;
    double density = kDefaultSoupDensity;  ///< Within the shape's figure.
    SoupShape shape = SoupShape::Uniform;

    friend bool operator==(const Soup&, const Soup&) = default;
};

}  // namespace chromalife
