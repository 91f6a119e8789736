#pragma once

#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// A state's number on a patch of the colour that the mode States gives it, in the middle of the last item.
void drawStateSwatch(const Host& host, int state);

/// A button for each of the rule's states but 0, under the name of the chosen one.
void drawStatePicker(const Host& host, int& chosen, int columns);

}  // namespace chromalife::ui
