#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/geometry.hpp"

namespace chromalife {

/// The numbers from `least` to `most`.
struct CountSpan {
    int least = 0;
    int most = 0;

    friend constexpr bool operator==(CountSpan, CountSpan) = default;
};

/// In rising order, with a gap between each and the next.
using CountSpans = std::vector<CountSpan>;

bool includes(const CountSpans& spans, int count);

/// Larger than Life and HROT: a rule that counts the cells of a wide neighbourhood. Every neighbourhood is a square of
/// weights, and a cell's *count* is the sum, over that square, of each place's weight times that of the state in it.
struct RangeRule {
    /// On the infinite plane a cell's neighbours must lie within two tiles of its own.
    static constexpr int kLargestRadius = 128;
    /// For birth, and again for survival. It bounds the length of a rule's text.
    static constexpr std::size_t kMostSpans = 10'000;
    /// Each has a row in range_shapes.cpp.
    enum class Shape {
        Square,
        Diamond,
        Circle,
        Euclidean,
        Checkerboard,
        AlignedCheckerboard,
        Cross,
        Saltire,
        Star,
        Hash,
        Hexagon,
        Asterisk,
        Tripod,
        Gaussian,
        Custom,
        Weighted
    };

    int range = 1;
    Shape shape = Shape::Square;
    CountSpans birth;
    CountSpans survival;
    /// For the two shapes that a rule spells out: the weights of the square in reading order, and whether its cells
    /// are hexagons.
    std::vector<std::int8_t> weights;
    bool onHexagons = false;
    /// One for each state, or none if only live cells count.
    std::vector<std::uint8_t> stateWeights;

    /// 0 beyond the radius. The cell itself has a weight only in the Gaussian and Weighted shapes.
    int weightAt(Point offset) const;
    int weightOfState(int state) const { return stateWeights.empty() ? (state == 1 ? 1 : 0) : stateWeights[state]; }
    /// The places with a weight, but for the cell's own.
    int neighbourCount() const;
    int largestCount() const;
    /// That of a dead cell among dead cells.
    int emptyCount() const;
    bool hexagonal() const;
    /// As livesNext(), but it sees dying cells too, which matters where they have a weight.
    bool livesAmong(const std::function<int(Point)>& stateAt) const;

    /// Where a cell looks for a colour to inherit, nearest first, for each cell of its 3x3 block in reading order: in
    /// that direction, and in the middle at itself. In each list the first live cell is a source.
    std::array<std::vector<Point>, 9> sourceCandidates() const;

    // What every family offers: see Rule.
    int radius() const { return range; }
    bool covers(Point offset) const;
    static bool alternates() { return false; }
    bool livesNext(std::uint64_t generation, const std::function<bool(Point)>& aliveAt) const;

    friend bool operator==(const RangeRule&, const RangeRule&) = default;
};

}  // namespace chromalife
