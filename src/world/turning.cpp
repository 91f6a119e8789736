#include "world/turning.hpp"

#include "core/error.hpp"

namespace chromalife {

Orientation Orientation::of(Turn turn, bool hexagonal) {
    const int slant = hexagonal ? 1 : 0;
    switch (turn) {
        case Turn::Clockwise: return {{slant, 1}, {-1, 0}};
        case Turn::Anticlockwise: return {{0, -1}, {1, slant}};
        case Turn::FlipAcross: return {{-1, 0}, {slant, 1}};
        case Turn::FlipDown: break;
    }
    return {{1, 0}, {-slant, -1}};
}

Orientation Orientation::then(const Orientation& next) const {
    return {next(right), next(down)};
}

TurnInPlace::TurnInPlace(const WideRect& box, const Orientation& orientation) : orientation_(orientation) {
    WideRect turned;
    for (const std::int64_t y : {box.top, box.bottom() - 1}) {
        for (const std::int64_t x : {box.left, box.right() - 1}) {
            const WidePoint corner = orientation(WidePoint{x, y});
            turned = turned.united({corner.x, corner.y, 1, 1});
        }
    }
    const auto middle = [](const WideRect& area) { return area.corner() + WidePoint{area.width / 2, area.height / 2}; };
    shift_ = middle(box) - middle(turned);
    box_ = turned.moved(shift_);
}

CellMap TurnInPlace::operator()(const CellMap& cells, WidePoint by) const {
    return cells.mapped([&](Point cell) {
        const WidePoint to = orientation_(WidePoint(cell)) + shift_ + by;
        if (!WideRect(kWholePlane).contains(to)) throw InputError("turned, the cells would lie beyond the plane");
        return Point{static_cast<int>(to.x), static_cast<int>(to.y)};
    });
}

}  // namespace chromalife
