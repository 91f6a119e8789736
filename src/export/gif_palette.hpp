#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace chromalife::exporting {

/// Encoded sRGB.
using Rgb = std::array<std::uint8_t, 3>;

/// A squared distance, weighted for the eye: a step of 1 in all three channels gives 9.
constexpr int distanceBetween(Rgb one, Rgb other) {
    const int red = one[0] - other[0];
    const int green = one[1] - other[1];
    const int blue = one[2] - other[2];
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

struct IndexedPixels {
    std::vector<Rgb> palette;
    std::vector<std::uint8_t> indices;  ///< One for each pixel.
};

/// Finds at most `mostColours`, up to 256, that suit the pixels. If they have no more than that, and any two differ by
/// 4 or more in some channel, the result is exact.
IndexedPixels reduceColours(std::span<const Rgb> pixels, std::size_t mostColours);

}  // namespace chromalife::exporting
