// The matrices are those of Björn Ottosson's definition of Oklab (2020).
#include "core/oklch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace chromalife {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;

float cube(float value) {
    return value * value * value;
}

bool fitsSrgb(Oklch colour) {
    const LinearRgb rgb = toLinearRgb(colour);
    return std::min({rgb.red, rgb.green, rgb.blue}) >= 0 && std::max({rgb.red, rgb.green, rgb.blue}) <= 1;
}

std::uint8_t toByte(float share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
}

}  // namespace

float linearFromSrgb(std::uint8_t encoded) {
    static const auto table = [] {
        std::array<float, 256> lights{};
        for (std::size_t i = 0; i < lights.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            lights[i] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return lights;
    }();
    return table[encoded];
}

std::uint8_t srgbFromLinear(float light) {
    return toByte(light <= 0.0031308F ? 12.92F * light : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F);
}

Oklch toOklch(LinearRgb rgb) {
    const float l = std::cbrt(0.4122214708F * rgb.red + 0.5363325363F * rgb.green + 0.0514459929F * rgb.blue);
    const float m = std::cbrt(0.2119034982F * rgb.red + 0.6806995451F * rgb.green + 0.1073969566F * rgb.blue);
    const float s = std::cbrt(0.0883024619F * rgb.red + 0.2817188376F * rgb.green + 0.6299787005F * rgb.blue);
    const float a = 1.9779984951F * l - 2.4285922050F * m + 0.4505937099F * s;
    const float b = 0.0259040371F * l + 0.7827717662F * m - 0.8086757660F * s;
    const float turns = std::atan2(b, a) / kTurn;
    return {0.2104542553F * l + 0.7936177850F * m - 0.0040720468F * s, std::sqrt(a * a + b * b),
            turns - std::floor(turns)};
}

LinearRgb toLinearRgb(Oklch colour) {
    const float a = colour.chroma * std::cos(colour.hue * kTurn);
    const float b = colour.chroma * std::sin(colour.hue * kTurn);
    const float l = cube(colour.lightness + 0.3963377774F * a + 0.2158037573F * b);
    const float m = cube(colour.lightness - 0.1055613458F * a - 0.0638541728F * b);
    const float s = cube(colour.lightness - 0.0894841775F * a - 1.2914855480F * b);
    return {4.0767416621F * l - 3.3077115913F * m + 0.2309699292F * s,
            -1.2684380046F * l + 2.6097574011F * m - 0.3413193965F * s,
            -0.0041960863F * l - 0.7034186147F * m + 1.7076147010F * s};
}

Oklch withinSrgb(Oklch colour) {
    if (fitsSrgb(colour)) return colour;
    float fitting = 0;
    float excessive = colour.chroma;
    for (int halving = 0; halving < 12; ++halving) {
        colour.chroma = (fitting + excessive) / 2;
        (fitsSrgb(colour) ? fitting : excessive) = colour.chroma;
    }
    colour.chroma = fitting;
    return colour;
}

Colour colourFromSrgb(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    const Oklch colour = toOklch({linearFromSrgb(red), linearFromSrgb(green), linearFromSrgb(blue)});
    const std::uint8_t chroma = toByte(colour.chroma / kFullOklchChroma);
    // A grey's hue is rounding noise.
    const auto hue = static_cast<std::uint16_t>(chroma == 0 ? 0 : std::lround(colour.hue * kHueTurn));
    return {hue, toByte(colour.lightness), chroma};
}

}  // namespace chromalife
