#include "export/afterimage.hpp"

#include <algorithm>
#include <cmath>

namespace chromalife::exporting {

void Afterimage::leapFrom(const std::vector<std::uint8_t>& before) {
    difference_.assign(before.begin(), before.end());
}

void Afterimage::leapTo(const std::vector<std::uint8_t>& after) {
    for (std::size_t at = 0; at < difference_.size(); ++at)
        difference_[at] = static_cast<std::int16_t>(difference_[at] - after[at]);
}

void Afterimage::addTo(formats::Image& image, double share) const {
    if (share <= 0) return;
    for (std::size_t at = 0; at < difference_.size(); ++at) {
        if (difference_[at] == 0) continue;
        image.rgba[at] =
            static_cast<std::uint8_t>(std::clamp(image.rgba[at] + std::lrint(difference_[at] * share), 0L, 255L));
    }
}

}  // namespace chromalife::exporting
