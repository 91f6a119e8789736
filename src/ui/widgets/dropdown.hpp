#pragma once

#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// A button that shows `shown`, and opens a list of `choices`. Returns the one that was picked. All may be users' text.
std::optional<std::size_t> dropdown(const char* id, std::string_view shown, std::span<const std::string> choices,
                                    const Tip& tip, float width = 0);

}  // namespace chromalife::ui
