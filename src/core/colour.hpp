#pragma once

#include <cstdint>

namespace chromalife {

inline constexpr int kHueTurn = 65536;
/// Hues that are each this far from the last differ clearly from all the recent ones.
inline constexpr int kGoldenAngle = 25033;

constexpr int hueFromDegrees(int degrees) {
    return (degrees * kHueTurn + 180) / 360;
}

/// A live cell's colour. In memory and on the GPU it is one 32-bit word: hue lowest, then tone, then chroma.
struct Colour {
    std::uint16_t hue = 0;    ///< kHueTurn is a whole turn.
    std::uint8_t tone = 0;    ///< OKLCH lightness; 255 is white.
    std::uint8_t chroma = 0;  ///< 255 is full; less only in imported images.

    constexpr std::uint32_t packed() const { return hue | std::uint32_t{tone} << 16U | std::uint32_t{chroma} << 24U; }
    static constexpr Colour unpack(std::uint32_t word) {
        return {static_cast<std::uint16_t>(word), static_cast<std::uint8_t>(word >> 16U),
                static_cast<std::uint8_t>(word >> 24U)};
    }
    constexpr double hueDegrees() const { return hue * 360.0 / kHueTurn; }
    constexpr double lightness() const { return tone / 255.0; }
    friend constexpr bool operator==(Colour, Colour) = default;
};

// Random colours and gradients keep to these tones, where sRGB holds strong colour at every hue.
inline constexpr std::uint8_t kDarkestVividTone = 160;
inline constexpr std::uint8_t kVividTones = 48;
inline constexpr std::uint8_t kMiddleTone = kDarkestVividTone + kVividTones / 2;
inline constexpr std::uint8_t kFullChroma = 255;

/// The vivid colour that 32 random bits stand for.
constexpr Colour vividColour(std::uint32_t bits) {
    const std::uint32_t tone = kDarkestVividTone + ((bits >> 16U) * kVividTones >> 16U);
    return {static_cast<std::uint16_t>(bits), static_cast<std::uint8_t>(tone), kFullChroma};
}

}  // namespace chromalife
