#pragma once

#include <algorithm>
#include <cmath>

#include "ui/layout/form.hpp"

namespace chromalife::ui {

/// How much the overlay is enlarged: as the desktop asks, but more in a 4K window that it leaves unscaled, and less
/// where the overlay would not fit. It moves in quarters, because each change loads the fonts again.
///
/// In a compact form it never shrinks. It grows by up to a quarter, for fingers, while 320 of its pixels fit across.
inline float overlayScale(Size framebuffer, float contentScale, Form form) {
    if (form != Form::Desktop) {
        const float across = static_cast<float>(std::min(framebuffer.width, framebuffer.height)) / contentScale;
        return contentScale * std::clamp(std::floor(16 * across / 320) / 16, 1.0F, 1.25F);
    }
    const auto quartersOf = [&](float width, float height) {
        return std::floor(4 * std::min(framebuffer.width / width, framebuffer.height / height)) / 4;
    };
    const float wanted = std::max(contentScale, quartersOf(2560, 1440));
    return std::min(wanted, std::max(quartersOf(780, 520), 0.75F));
}

}  // namespace chromalife::ui
