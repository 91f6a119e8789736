#pragma once

#include "formats/images/image.hpp"

namespace chromalife::testing {

/// A PNG of 120 by 60 pixels: two squares of 40, a red one at (10, 10) and a blue one at (70, 10), on a grey.
inline std::string logoOn(std::uint8_t ground) {
    formats::Image image{{120, 60}, {}};
    forEachCellOf({0, 0, 120, 60}, [&](Point at) {
        using Bytes = std::vector<std::uint8_t>;
        const Bytes pixel = Rect{10, 10, 40, 40}.contains(at)   ? Bytes{255, 0, 0, 255}
                            : Rect{70, 10, 40, 40}.contains(at) ? Bytes{0, 0, 255, 255}
                                                                : Bytes{ground, ground, ground, 255};
        image.rgba.insert(image.rgba.end(), pixel.begin(), pixel.end());
    });
    return formats::encodePng(image);
}

// Their hues in OKLCH, as CSS Color 4 gives them.
inline constexpr double kRedHue = 29.2;
inline constexpr double kBlueHue = 264.1;

}  // namespace chromalife::testing
