#include "reference/soup_curves.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace chromalife::reference {
namespace {

Wide eased(Wide share) {
    return share * share / kOne * (3 * kOne - 2 * share) / kOne;
}

Place foldedSquare(const SoupFrame& frame, Point cell) {
    const Rect& area = frame.area;
    Place place{2 * cell.x + 1 - area.left - area.right(), 2 * cell.y + 1 - area.top - area.bottom()};
    if (frame.symmetry == Symmetry::Turns) {
        for (int turns = 0; turns < 3 && (place.x <= 0 || place.y < 0); ++turns) place = {place.y, -place.x};
        return place;
    }
    place = {std::abs(place.x), std::abs(place.y)};
    if (frame.symmetry == Symmetry::Kaleidoscope && place.y > place.x) std::swap(place.x, place.y);
    return place;
}

Place foldedHexagon(Symmetry symmetry, Point cell) {
    if (symmetry != Symmetry::Mirrors) {
        while (cell != Point{} && (cell.y < 0 || cell.y >= cell.x)) cell = {cell.y, cell.y - cell.x};
    }
    if (symmetry == Symmetry::Kaleidoscope) cell.y = std::min(cell.y, cell.x - cell.y);
    return {std::abs(2 * Wide{cell.x} - cell.y), std::abs(Wide{cell.y}) * 111 / 64};
}

}  // namespace

Place placeOf(const SoupFrame& frame, Point cell) {
    constexpr int kFurthest = 1 << 19;
    if (frame.symmetry == Symmetry::None) {
        const Point within = cell - frame.area.corner();
        return {2 * Wide{floorMod(within.x, frame.area.width)}, 2 * Wide{floorMod(within.y, frame.area.height)}};
    }
    cell = {std::clamp(cell.x, -kFurthest, kFurthest), std::clamp(cell.y, -kFurthest, kFurthest)};
    return frame.hexagonal ? foldedHexagon(frame.symmetry, cell) : foldedSquare(frame, cell);
}

Wide zigzag(Wide phase) {
    const Wide within = (phase % kOne + kOne) % kOne;
    return 2 * std::min(within, kOne - within);
}

Wide wave(Wide phase) {
    return eased(zigzag(phase));
}

Wide between(Wide from, Wide to, Wide share) {
    return (from * kOne + (to - from) * share) / kOne;
}

Wide shareAt(HashKey key, Wide x, Wide y) {
    return cellHash(key, Place{x, y}.point()) * kOne >> 32U;
}

Part partOf(Wide at, Wide period, Wide pitch) {
    const Wide parts = std::max<Wide>((period + pitch / 2) / pitch, 1);
    const auto startOf = [&](Wide part) { return part * (period / parts) + std::min(part, period % parts); };
    const Wide index = std::max(at / (period / parts + 1), (at - period % parts) / (period / parts));
    return {index, (index + 1) % parts, (at - startOf(index)) * kOne / (startOf(index + 1) - startOf(index))};
}

Wide noiseAt(const SoupFrame& frame, HashKey key, Place place, Wide pitch) {
    const Part column = partOf(place.x, frame.period.width, pitch);
    const Part row = partOf(place.y, frame.period.height, pitch);
    key.second += static_cast<std::uint32_t>(pitch);
    const auto along = [&](Wide y) {
        return between(shareAt(key, column.index, y), shareAt(key, column.next, y), eased(column.phase));
    };
    return between(along(row.index), along(row.next), eased(row.phase));
}

Polar::Polar(Place place) {
    // Each is the arctangent of the next power of a half.
    constexpr auto kTurns = std::to_array({8192, 4836, 2555, 1297, 651, 326, 163, 81, 41, 20, 10, 5});
    constexpr Wide kFineness = 128;
    Place arm{place.x * kFineness, place.y * kFineness};
    for (std::size_t i = 0; i < kTurns.size(); ++i) {
        const Place part{arm.x >> i, arm.y >> i};
        angle += arm.y >= 0 ? kTurns[i] : -kTurns[i];
        arm = arm.y >= 0 ? Place{arm.x + part.y, arm.y - part.x} : Place{arm.x - part.y, arm.y + part.x};
    }
    radius = arm.x / kFineness * 311 / 512;
}

Wide Polar::phaseRound(Wide count) const {
    constexpr Wide kTurn = 65536;
    return (angle + kTurn) * count % kTurn * kOne / kTurn;
}

}  // namespace chromalife::reference
