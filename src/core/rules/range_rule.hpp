#pragma once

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

/// Larger than Life and HROT: a rule that counts the live cells of a wide neighbourhood.
struct RangeRule {
    /// On the infinite plane a cell's neighbours must lie in the tiles beside its own.
    static constexpr int kLargestRadius = 64;
    enum class Shape { Square, Diamond, Circle };

    int range = 1;
    Shape shape = Shape::Square;
    CountSpans birth;  ///< Both count the neighbours without the cell itself.
    CountSpans survival;

    /// How far the neighbourhood extends to either side, `rows` above or below the cell; -1 beyond its end.
    int halfWidth(int rows) const;
    int neighbourCount() const;

    // What every family offers: see Rule.
    int radius() const { return range; }
    bool covers(Point offset) const;
    static bool alternates() { return false; }
    bool livesNext(std::uint64_t generation, const std::function<bool(Point)>& aliveAt) const;

    friend bool operator==(const RangeRule&, const RangeRule&) = default;
};

}  // namespace chromalife
