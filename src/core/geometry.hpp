#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace chromalife {

/// Coordinates run from minus this to just short of it, so that every width fits 32 bits. It is a multiple of 64,
/// so the plane is a whole number of tiles.
inline constexpr int kPlaneReach = 1'000'000'000;

/// x grows right and y grows down.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
    /// Reading order: by row, then by column.
    friend constexpr bool operator<(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

struct PointHash {
    std::size_t operator()(Point point) const noexcept {
        const std::uint64_t both =
            std::uint64_t{static_cast<std::uint32_t>(point.y)} << 32U | static_cast<std::uint32_t>(point.x);
        const std::uint64_t spread = (both ^ both >> 29U) * 0x9e3779b97f4a7c15ULL;
        return static_cast<std::size_t>(spread ^ spread >> 32U);
    }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    /// `right` and `bottom` are exclusive, here and below.
    static constexpr Rect fromEdges(int left, int top, int right, int bottom) {
        return right > left && bottom > top ? Rect{left, top, right - left, bottom - top} : Rect{};
    }
    /// Placed as Golly places a grid: the top-left corner is (-floor(width / 2), -floor(height / 2)).
    static constexpr Rect centred(Size size) {
        return {-(size.width / 2), -(size.height / 2), size.width, size.height};
    }

    constexpr int right() const { return left + width; }
    constexpr int bottom() const { return top + height; }
    constexpr Point corner() const { return {left, top}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return p.x >= left && p.x < right() && p.y >= top && p.y < bottom(); }
    constexpr bool contains(const Rect& other) const { return other.empty() || intersected(other) == other; }
    constexpr Rect moved(Point by) const { return {left + by.x, top + by.y, width, height}; }
    constexpr Rect grown(int by) const { return {left - by, top - by, width + 2 * by, height + 2 * by}; }

    constexpr Rect intersected(const Rect& other) const {
        return fromEdges(std::max(left, other.left), std::max(top, other.top), std::min(right(), other.right()),
                         std::min(bottom(), other.bottom()));
    }
    constexpr Rect united(const Rect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return fromEdges(std::min(left, other.left), std::min(top, other.top), std::max(right(), other.right()),
                         std::max(bottom(), other.bottom()));
    }
    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

inline constexpr Rect kWholePlane = Rect::fromEdges(-kPlaneReach, -kPlaneReach, kPlaneReach, kPlaneReach);

/// In reading order.
template <typename Visit>
constexpr void forEachCellOf(const Rect& area, Visit visit) {
    for (int y = area.top; y < area.bottom(); ++y) {
        for (int x = area.left; x < area.right(); ++x) visit(Point{x, y});
    }
}

/// Division and remainder that round towards minus infinity. The divisor is positive.
constexpr int floorDiv(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}
constexpr int floorMod(int value, int divisor) {
    return value % divisor + (value % divisor < 0 ? divisor : 0);
}
constexpr int ceilDiv(int value, int divisor) {
    return -floorDiv(-value, divisor);
}

/// The squares or oblongs of a lattice that `area` touches, in units of `unit`.
constexpr Rect latticeCover(const Rect& area, Size unit) {
    if (area.empty()) return {};
    return Rect::fromEdges(floorDiv(area.left, unit.width), floorDiv(area.top, unit.height),
                           ceilDiv(area.right(), unit.width), ceilDiv(area.bottom(), unit.height));
}

}  // namespace chromalife
