#pragma once

#include "core/geometry.hpp"

namespace chromalife::ui {

/// How the overlay is arranged. The last two are the compact forms, for a phone and for fingers.
enum class Form { Desktop, Upright, Sideways };

/// A window that is merely small keeps the desktop's form, and the overlay shrinks. So with a mouse, only one that is
/// too narrow for that is compact.
inline Form formOf(Size framebuffer, float contentScale, bool touchScreen) {
    const float width = static_cast<float>(framebuffer.width) / contentScale;
    const float height = static_cast<float>(framebuffer.height) / contentScale;
    if (width >= 300 && width < (touchScreen ? 780.0F : 500.0F) && height > width) return Form::Upright;
    if (touchScreen && height >= 270 && height < 480 && width >= 560 && width >= 1.6F * height) return Form::Sideways;
    return Form::Desktop;
}

}  // namespace chromalife::ui
