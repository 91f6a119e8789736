// The neighbourhoods that a Larger than Life or HROT rule may name after N.
#pragma once

#include <span>
#include <string_view>

#include "core/rules/range_rule.hpp"

namespace chromalife {

struct RangeShape {
    enum Trait : unsigned {
        Solid = 1,      ///< It has no gaps, so that eight straight lines from the middle are a fair sample of it.
        Hexagonal = 2,  ///< Its cells are hexagons.
        Weighted = 4,   ///< Its places differ in weight, and the cell's own may have one.
    };

    char letter;
    std::string_view noun;  ///< With its article.
    unsigned traits;
    /// Of a place within the radius. Null if the rule spells the weights out.
    int (*weight)(int x, int y, int radius);
    int largestRadius = RangeRule::kLargestRadius;

    bool solid() const { return (traits & Solid) != 0; }
    bool hexagonal() const { return (traits & Hexagonal) != 0; }
    bool weighted() const { return (traits & Weighted) != 0; }
    bool spelledOut() const { return weight == nullptr; }
};

/// In the order of RangeRule::Shape.
std::span<const RangeShape> rangeShapes();
const RangeShape& shapeOf(const RangeRule& rule);

}  // namespace chromalife
