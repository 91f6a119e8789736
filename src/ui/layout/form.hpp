#pragma once

#include "core/geometry.hpp"

namespace chromalife::ui {

/// How the overlay is arranged. The last two are the compact forms, for a phone and for fingers.
enum class Form { Desktop, Upright, Sideways };

/// It goes by the window's shape alone. One that is merely small keeps the desktop's form, and the overlay shrinks.
inline Form formOf(Size framebuffer, float contentScale) {
    const float width = static_cast<float>(framebuffer.width) / contentScale;
    const float height = static_cast<float>(framebuffer.height) / contentScale;
    if (width >= 300 && width < 780 && height > width) return Form::Upright;
    if (height >= 270 && height < 480 && width >= 560 && width >= 1.6F * height) return Form::Sideways;
    return Form::Desktop;
}

}  // namespace chromalife::ui
