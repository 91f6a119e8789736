#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace chromalife {

/// The longest side of a finite grid. Memory is usually the tighter limit.
inline constexpr int kMaxGridSide = 1 << 20;

enum class Edges { Wrap, Dead, Infinite };

std::string_view nameOf(Edges edges);
std::optional<Edges> edgesNamed(std::string_view name);

/// The space that a world lives in.
struct Grid {
    Edges edges = Edges::Infinite;
    Size size;  ///< 0x0 on the infinite plane.

    constexpr bool finite() const { return edges != Edges::Infinite; }
    constexpr Rect rect() const { return finite() ? Rect::centred(size) : kWholePlane; }
    friend constexpr bool operator==(const Grid&, const Grid&) = default;
};

/// Throws InputError unless both sides are from 1 to kMaxGridSide.
void checkGridSize(Size size);

/// Throws MachineError if life is about to spread to a cell beyond the plane's reach.
void requireOnPlane(Point cell);

/// Reads what follows the colon of a rule, such as "T64,48". Throws InputError for a grid that we do not run.
Grid parseGridSuffix(std::string_view suffix);

/// ":T64,48", ":P64,48", or nothing for the infinite plane.
std::string gridSuffix(const Grid& grid);

}  // namespace chromalife
