#include "core/placement.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

bool fitsIn(Size inner, Size outer) {
    return inner.width <= outer.width && inner.height <= outer.height;
}

/// Golly centres a box that fits, and starts any other (one of size 0, too) in the grid's corner.
Point cornerOfBox(Size box, const Grid& grid) {
    const bool centred = box.width > 0 && box.height > 0 && fitsIn(box, grid.rect().size());
    return centred ? Rect::centred(box).corner() : grid.anchor();
}

bool withinPlane(std::int64_t first, std::int64_t length) {
    return first >= -kPlaneReach && first + length <= kPlaneReach;
}

/// The shortest side of a centred grid that covers first to end - 1.
std::int64_t sideCovering(std::int64_t first, std::int64_t end) {
    return std::max<std::int64_t>({-2 * first, 2 * end - 1, 1});
}

/// `shifted` is where the cells' bounds lie after the user's shift, before any centring.
std::string sizeRemedy(const Rect& shifted, std::optional<Size> box) {
    const auto side = [](int first, int end, std::optional<int> boxSide) {
        if (!boxSide) return sideCovering(first, end);
        return std::max<std::int64_t>(*boxSide, sideCovering(std::int64_t{first} - *boxSide / 2, end - *boxSide / 2));
    };
    const bool staysInCorner = box && (box->width <= 0 || box->height <= 0);
    if (staysInCorner && (shifted.left < 0 || shifted.top < 0)) return "--edges infinite";
    const std::int64_t width =
        staysInCorner ? shifted.right()
                      : side(shifted.left, shifted.right(), box ? std::optional(box->width) : std::nullopt);
    const std::int64_t height =
        staysInCorner ? shifted.bottom()
                      : side(shifted.top, shifted.bottom(), box ? std::optional(box->height) : std::nullopt);
    if (std::max(width, height) > kMaxGridSide) return "--edges infinite";
    return fmt::format("--size {}x{}", width, height);
}

}  // namespace

Placement place(CellMap cells, std::optional<Size> box, const Grid& grid, Point shift) {
    if (cells.empty()) return {};
    const Rect original = cells.bounds();
    const Point corner = box && grid.edges != Edges::Infinite ? cornerOfBox(*box, grid) : Point{};
    if (!withinPlane(std::int64_t{original.left} + corner.x + shift.x, original.width) ||
        !withinPlane(std::int64_t{original.top} + corner.y + shift.y, original.height)) {
        throw InputError(fmt::format("the pattern would lie more than {} cells from the origin, beyond the plane",
                                     withCommas(kPlaneReach)));
    }
    const Point offset = corner + shift;
    if (offset != Point{}) cells = cells.moved(offset);
    if (grid.rect().contains(original.moved(offset))) return {std::move(cells), std::nullopt};

    CellMap kept = cells.cropped(grid.rect());
    const std::uint64_t dropped = cells.population() - kept.population();
    std::string remedy = sizeRemedy(original.moved(shift), box);
    if (fitsIn(original.size(), grid.rect().size())) {
        const Point centring = Rect::centred(original.size()).corner() - original.corner() - corner;
        remedy += fmt::format(" or --shift {},{}", centring.x, centring.y);
    }
    return {std::move(kept),
            fmt::format("{} {} outside the {}x{} grid and {} dropped", withCommas(dropped),
                        dropped == 1 ? "cell lies" : "cells lie", grid.size.width, grid.size.height,
                        dropped == 1 ? "was" : "were"),
            fmt::format("{} would keep {}", remedy, dropped == 1 ? "it" : "them")};
}

}  // namespace chromalife
