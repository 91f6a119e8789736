#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace chromalife {

/// The longest side of a finite grid. Memory is usually the tighter limit.
inline constexpr int kMaxGridSide = 1 << 20;

enum class Edges { Wrap, Dead, Infinite, KleinBottle, CrossSurface, Sphere };

std::string_view nameOf(Edges edges);
std::optional<Edges> edgesNamed(std::string_view name);

/// The space that a world lives in. Its edges are joined as Golly joins them: see docs/rules.md.
struct Grid {
    Edges edges = Edges::Infinite;
    Size size;  ///< 0x0 on the infinite plane. With Wrap or Dead, one side of 0 is endless.
    /// What crossing the top or bottom adds to x, and crossing a side to y. At most one is not 0, and only on a torus
    /// or the mirrored axis of a Klein bottle.
    Point shift;
    bool mirrorsX = false;  ///< A Klein bottle that mirrors x at its top and bottom, and not y at its sides.

    /// Endless one way only: a tube if it wraps, else a strip.
    constexpr bool tube() const { return edges != Edges::Infinite && (size.width == 0) != (size.height == 0); }
    constexpr bool finite() const { return edges != Edges::Infinite && !tube(); }
    /// Whether edges are joined in any way but straight across.
    constexpr bool twisted() const { return edges > Edges::Infinite || shift != Point{}; }
    /// The corner along each side that has one, and 0 along an endless one.
    constexpr Point anchor() const { return Rect::centred(size).corner(); }
    constexpr Rect rect() const {
        const auto side = [](int length) { return length == 0 ? 2 * kPlaneReach : length; };
        return finite() ? Rect::centred(size) : Rect::centred({side(size.width), side(size.height)});
    }
    /// The same, but the infinite plane is the wide one.
    constexpr WideRect wideRect() const { return edges == Edges::Infinite ? kWidePlane : WideRect(rect()); }
    /// The cell that is found at a position, which may lie beyond an edge. Nothing beyond a dead one.
    std::optional<Point> cellAt(Point position) const;
    /// The same kind of grid in another size, as near as that can be.
    Grid resized(Size newSize) const;

    friend constexpr bool operator==(const Grid&, const Grid&) = default;
};

/// Throws InputError unless both sides are from 1 to kMaxGridSide.
void checkGridSize(Size size);

/// Throws MachineError if life is about to spread to a cell beyond the plane's reach.
void requireOnPlane(Point cell);

/// Reads what follows the colon of a rule, such as "T64,48". Throws InputError, naming the mistake.
Grid parseGridSuffix(std::string_view suffix);

/// Such as ":T64,48", or nothing for the infinite plane.
std::string gridSuffix(const Grid& grid);

}  // namespace chromalife
