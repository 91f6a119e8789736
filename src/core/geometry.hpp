#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace chromalife {

/// Coordinates run from minus this to just short of it, so that every width fits 32 bits. It is a multiple of 64,
/// so the plane is a whole number of tiles.
inline constexpr int kPlaneReach = 1'000'000'000;
/// A quadtree goes further: its coordinates stay short of this both ways, so that every width fits 64 bits.
inline constexpr std::int64_t kWideReach = std::int64_t{1} << 62U;

/// x grows right and y grows down.
template <typename Int>
struct BasicPoint {
    Int x = 0;
    Int y = 0;

    template <std::same_as<std::int64_t> Wider>
    constexpr operator BasicPoint<Wider>() const {
        return {x, y};
    }
    friend constexpr bool operator==(BasicPoint, BasicPoint) = default;
    friend constexpr BasicPoint operator+(BasicPoint a, BasicPoint b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr BasicPoint operator-(BasicPoint a, BasicPoint b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr BasicPoint operator-(BasicPoint a) { return {-a.x, -a.y}; }
    friend constexpr BasicPoint operator*(BasicPoint a, Int factor) { return {a.x * factor, a.y * factor}; }
    /// Reading order: by row, then by column.
    friend constexpr bool operator<(BasicPoint a, BasicPoint b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};
using Point = BasicPoint<int>;
using WidePoint = BasicPoint<std::int64_t>;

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

template <typename Int>
struct BasicRect {
    Int left = 0;
    Int top = 0;
    Int width = 0;
    Int height = 0;

    /// `right` and `bottom` are exclusive, here and below.
    static constexpr BasicRect fromEdges(Int left, Int top, Int right, Int bottom) {
        return right > left && bottom > top ? BasicRect{left, top, right - left, bottom - top} : BasicRect{};
    }
    /// Placed as Golly places a grid: the top-left corner is (-floor(width / 2), -floor(height / 2)).
    static constexpr BasicRect centred(Size size) {
        return {-(size.width / 2), -(size.height / 2), size.width, size.height};
    }

    template <std::same_as<std::int64_t> Wider>
    constexpr operator BasicRect<Wider>() const {
        return {left, top, width, height};
    }

    constexpr Int right() const { return left + width; }
    constexpr Int bottom() const { return top + height; }
    constexpr BasicPoint<Int> corner() const { return {left, top}; }
    constexpr Size size() const requires std::same_as<Int, int> { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(BasicPoint<Int> p) const {
        return p.x >= left && p.x < right() && p.y >= top && p.y < bottom();
    }
    constexpr bool contains(const BasicRect& other) const { return other.empty() || intersected(other) == other; }
    constexpr BasicRect moved(BasicPoint<Int> by) const { return {left + by.x, top + by.y, width, height}; }
    constexpr BasicRect grown(Int by) const { return {left - by, top - by, width + 2 * by, height + 2 * by}; }

    /// As grown() and then intersected(), but with no overflow between the two.
    constexpr BasicRect grownWithin(Int by, const BasicRect& limit) const {
        return fromEdges(std::max(left - by, limit.left), std::max(top - by, limit.top),
                         std::min(right() + by, limit.right()), std::min(bottom() + by, limit.bottom()));
    }

    constexpr BasicRect intersected(const BasicRect& other) const {
        return fromEdges(std::max(left, other.left), std::max(top, other.top), std::min(right(), other.right()),
                         std::min(bottom(), other.bottom()));
    }
    constexpr BasicRect united(const BasicRect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return fromEdges(std::min(left, other.left), std::min(top, other.top), std::max(right(), other.right()),
                         std::max(bottom(), other.bottom()));
    }
    friend constexpr bool operator==(const BasicRect&, const BasicRect&) = default;
};
using Rect = BasicRect<int>;
using WideRect = BasicRect<std::int64_t>;

inline constexpr Rect kWholePlane = Rect::fromEdges(-kPlaneReach, -kPlaneReach, kPlaneReach, kPlaneReach);
inline constexpr WideRect kWidePlane = WideRect::fromEdges(1 - kWideReach, 1 - kWideReach, kWideReach, kWideReach);

/// The part that lies within kWholePlane.
constexpr Rect narrowed(const WideRect& area) {
    const WideRect part = area.intersected(kWholePlane);
    return {static_cast<int>(part.left), static_cast<int>(part.top), static_cast<int>(part.width),
            static_cast<int>(part.height)};
}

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
