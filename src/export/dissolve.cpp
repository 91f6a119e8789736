#include "export/dissolve.hpp"

#include <algorithm>
#include <cmath>

#include "render/screen.hpp"

namespace chromalife::exporting {

void mixInto(formats::Image& image, const formats::Image& other, float share) {
    for (std::size_t at = 0; at < image.rgba.size(); ++at) {
        const float from = image.rgba[at];
        const float to = other.rgba[at];
        image.rgba[at] =
            static_cast<std::uint8_t>(std::lrint(std::sqrt(from * from + (to * to - from * from) * share)));
    }
}

CalmLoop::CalmLoop(int frames, int fps)
    : framesLeft_(frames), mostChange_(static_cast<int>(std::ceil(255 * render::Screen::kCalmRate / fps))) {}

void CalmLoop::restrain(formats::Image& image) {
    if (first_.rgba.empty()) first_ = last_ = image;
    const int reach = mostChange_ * std::min(framesLeft_--, 255);
    for (std::size_t at = 0; at < image.rgba.size(); ++at) {
        const int level = std::clamp<int>(image.rgba[at], first_.rgba[at] - reach, first_.rgba[at] + reach);
        image.rgba[at] = last_.rgba[at] =
            static_cast<std::uint8_t>(std::clamp(level, last_.rgba[at] - mostChange_, last_.rgba[at] + mostChange_));
    }
}

}  // namespace chromalife::exporting
