#pragma once

namespace chromalife::ui {

/// What there is to be moved, which decides what some keys mean. A key for a selection serves a ghost too.
enum class InHand { Nothing, Selection, Ghost };

}  // namespace chromalife::ui
