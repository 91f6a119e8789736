#pragma once

#include "core/geometry.hpp"

namespace chromalife::ui {

/// The corner for a card that lies within `area` and, if there is any room for that, clear of `subject`: below it and
/// to its right, or else on the other side.
inline Point placeBeside(const Rect& subject, Size card, const Rect& area) {
    const auto along = [](int subjectStart, int subjectEnd, int length, int start, int end) {
        const int wanted = subjectEnd + length <= end ? subjectEnd : subjectStart - length;
        return std::max(std::min(wanted, end - length), start);
    };
    return {along(subject.left, subject.right(), card.width, area.left, area.right()),
            along(subject.top, subject.bottom(), card.height, area.top, area.bottom())};
}

}  // namespace chromalife::ui
