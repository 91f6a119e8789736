// Where the overlay's bars and panel go. Constants are in pixels of a 96-dpi screen, and rectangles in those of the
// framebuffer.
#pragma once

#include "core/geometry.hpp"
#include "ui/layout/form.hpp"

namespace chromalife::ui {

inline constexpr float kToolStripWidth = 40;
/// With one line.
inline constexpr float kTransportBarHeight = 48;
inline constexpr float kSidePanelWidth = 324;

enum class Showing { Nothing, Bars, BarsAndPanel };

/// A part that is not shown is empty.
struct Layout {
    Rect tools;  ///< On the desktop the strip is only as tall as its buttons, in the middle of this.
    Rect bar;
    Rect panel;
    Rect free;   ///< What those leave to the world.
    Rect cards;  ///< The same less a margin, for cards, prompts and notices.
};

Layout layOut(Size display, Form form, float scale, Showing showing);

}  // namespace chromalife::ui
