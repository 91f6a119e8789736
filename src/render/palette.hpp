#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/oklch.hpp"

namespace chromalife::render {

/// Says what each hue is drawn as. It changes the picture, never a cell's colour.
struct Palette {
    std::string name;
    std::string description;
    /// sRGB colours as 0xRRGGBB, evenly spaced round the wheel and joined in a loop. None means the OKLCH wheel itself.
    std::vector<std::uint32_t> stops;

    /// What a cell of middle tone and full chroma is drawn as, before it is made to fit sRGB. `hue` is in turns.
    Oklch at(float hue) const;
    /// The same as 0xRRGGBB, for swatches.
    std::uint32_t swatch(float hue) const;

    friend bool operator==(const Palette&, const Palette&) = default;
};

/// The first is the default.
std::span<const Palette> builtInPalettes();

/// Linear RGBA for every hue, tone and chroma, hue varying fastest.
struct PaletteTable {
    static constexpr int kHues = 96;   ///< Entry i is at i / kHues of a turn.
    static constexpr int kTones = 33;  ///< From 0 to 1 inclusive, as are the chromas.
    static constexpr int kChromas = 5;

    std::vector<float> texels;

    /// The nearest entry, with dark tones lifted as in shaders/draw/palette.glsl.
    LinearRgb lightOf(Colour colour) const;
};
PaletteTable tabulate(const Palette& palette);

LinearRgb linearFromHex(std::uint32_t rgb);

}  // namespace chromalife::render
