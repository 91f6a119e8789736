#include "core/rules/range_rule.hpp"

#include <cmath>

namespace chromalife {

bool includes(const CountSpans& spans, int count) {
    return std::ranges::any_of(spans, [&](CountSpan span) { return count >= span.least && count <= span.most; });
}

int RangeRule::halfWidth(int rows) const {
    if (std::abs(rows) > range) return -1;
    switch (shape) {
        case Shape::Diamond: return range - std::abs(rows);
        case Shape::Circle: return static_cast<int>(std::sqrt(range * range + range - rows * rows));
        case Shape::Square: break;
    }
    return range;
}

int RangeRule::neighbourCount() const {
    int cells = 0;
    for (int row = -range; row <= range; ++row) cells += 2 * halfWidth(row) + 1;
    return cells - 1;
}

bool RangeRule::covers(Point offset) const {
    return std::abs(offset.x) <= halfWidth(offset.y);
}

bool RangeRule::livesNext(std::uint64_t /*generation*/, const std::function<bool(Point)>& aliveAt) const {
    int live = 0;
    forEachCellOf(Rect{0, 0, 1, 1}.grown(range),
                  [&](Point offset) { live += covers(offset) && aliveAt(offset) ? 1 : 0; });
    return aliveAt({}) ? includes(survival, live - 1) : includes(birth, live);
}

}  // namespace chromalife
