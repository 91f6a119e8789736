#include "ui/canvas/key_hints.hpp"

#include <algorithm>

#include "core/clock.hpp"

namespace chromalife::ui {

KeyHints::KeyHints(bool wanted) {
    if (!wanted) return;
    left_ = {{"Enter", "New world", "new-world"}, {"1 – 9", "Colours", "mode"}, {"Tab", "Controls", "toggle-overlay"}};
}

void KeyHints::update(double now) {
    if (!fadesAt_) fadesAt_ = now + kStaySeconds;
    opacity_ = static_cast<float>(std::clamp(1 - (now - *fadesAt_) / kFadeSeconds, 0.0, 1.0));
    if (opacity_ <= 0) left_.clear();
}

void KeyHints::noteUse(std::string_view actionOrParameter) {
    std::erase_if(left_, [&](const Hint& hint) { return hint.works == actionOrParameter; });
}

double KeyHints::nextChange() const {
    return left_.empty() ? kNoTimeLimit : fadesAt_.value_or(0);
}

}  // namespace chromalife::ui
