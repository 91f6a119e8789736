#pragma once

#include <cstdint>

#include "core/colour.hpp"

namespace chromalife {

/// The OKLCH chroma that a cell's full chroma stands for, before it is reduced to fit sRGB.
inline constexpr float kFullOklchChroma = 0.22F;

struct LinearRgb {
    float red = 0;
    float green = 0;
    float blue = 0;
};

struct Oklch {
    float lightness = 0;
    float chroma = 0;
    float hue = 0;  ///< In turns, from 0 to 1.
};

float linearFromSrgb(std::uint8_t encoded);
std::uint8_t srgbFromLinear(float light);

Oklch toOklch(LinearRgb rgb);
/// May lie outside the sRGB gamut; see withinSrgb.
LinearRgb toLinearRgb(Oklch colour);
/// The same lightness and hue, with the chroma reduced until sRGB can show it.
Oklch withinSrgb(Oklch colour);

/// The cell colour that is drawn most like an sRGB pixel.
Colour colourFromSrgb(std::uint8_t red, std::uint8_t green, std::uint8_t blue);

}  // namespace chromalife
