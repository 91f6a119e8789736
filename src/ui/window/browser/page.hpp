// The web page around the program: src/web/page/page.js says what it offers.
#pragma once

#include <emscripten/val.h>

#include <optional>

#include "ui/window/input.hpp"

namespace chromalife::ui {

const emscripten::val& page();

/// For one of the page's events, which events.d.ts describes. Nothing for a key that the program does not know.
std::optional<InputEvent> inputOf(const emscripten::val& event);

}  // namespace chromalife::ui
