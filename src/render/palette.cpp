#include "render/palette.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace chromalife::render {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr float kMiddleLightness = kMiddleTone / 255.0F;

/// A ramp and its way back, so that hues on either side of zero are drawn alike.
std::vector<std::uint32_t> thereAndBack(std::vector<std::uint32_t> stops) {
    for (std::size_t i = stops.size() - 2; i > 0; --i) stops.push_back(std::uint32_t{stops[i]});
    return stops;
}

/// The middle tone gives the palette's own lightness; the others run from there to black and to white.
float lightnessAt(float tone, float own) {
    if (tone < kMiddleLightness) return own * tone / kMiddleLightness;
    return std::lerp(own, 1.0F, (tone - kMiddleLightness) / (1 - kMiddleLightness));
}

}  // namespace

LinearRgb linearFromHex(std::uint32_t rgb) {
    const auto channel = [&](unsigned shift) { return linearFromSrgb(static_cast<std::uint8_t>(rgb >> shift)); };
    return {channel(16), channel(8), channel(0)};
}

Oklch Palette::at(float hue) const {
    if (stops.empty()) return {kMiddleLightness, kFullOklchChroma, hue};
    const float position = (hue - std::floor(hue)) * static_cast<float>(stops.size());
    const auto index = static_cast<std::size_t>(position);
    const float share = position - static_cast<float>(index);
    const Oklch from = toOklch(linearFromHex(stops[index % stops.size()]));
    const Oklch to = toOklch(linearFromHex(stops[(index + 1) % stops.size()]));
    const std::complex<float> mixed =
        std::polar(from.chroma * (1 - share), from.hue * kTurn) + std::polar(to.chroma * share, to.hue * kTurn);
    return {std::lerp(from.lightness, to.lightness, share), std::abs(mixed), std::arg(mixed) / kTurn};
}

std::uint32_t Palette::swatch(float hue) const {
    const LinearRgb rgb = toLinearRgb(withinSrgb(at(hue)));
    return std::uint32_t{srgbFromLinear(rgb.red)} << 16U | std::uint32_t{srgbFromLinear(rgb.green)} << 8U |
           srgbFromLinear(rgb.blue);
}

std::span<const Palette> builtInPalettes() {
    static const std::vector<Palette> palettes{
        {"wheel", "Every hue, all equally bright (OKLCH)", {}},
        {"hsv",
         "The classic HSV wheel, with its bright yellows and dark blues",
         {0xff0000, 0xff8000, 0xffff00, 0x80ff00, 0x00ff00, 0x00ff80, 0x00ffff, 0x0080ff, 0x0000ff, 0x8000ff, 0xff00ff,
          0xff0080}},
        {"aurora", "Green through teal to violet", thereAndBack({0x5cf08a, 0x1fd6b8, 0x2fa8f0, 0x8a7cff, 0xe06ae0})},
        {"sunset", "Gold through coral to purple", thereAndBack({0xffcf4a, 0xff8a45, 0xff5a78, 0xd557c4, 0x8a6af5})},
        {"neon", "Magenta, electric blue and cyan", thereAndBack({0xff3fa4, 0xc45cff, 0x5c86ff, 0x16e0f0})},
        {"ember", "A narrow range: crimson to gold", thereAndBack({0xe8323c, 0xff6a22, 0xffa526, 0xffd964})},
        {"ocean", "A narrow range: deep blue to sea green", thereAndBack({0x3f74f2, 0x1ea2ee, 0x16c8d8, 0x5cebc0})},
        {"forest", "A narrow range: pine to young leaf", thereAndBack({0x19a075, 0x3dbd54, 0x8fd13c, 0xdbdc55})},
        {"orchid", "A narrow range: violet to pink", thereAndBack({0x8b68ff, 0xbe66f5, 0xf06ccb, 0xff9cb4})},
        {"pastel", "Every hue, softly", {0xf7a1a8, 0xf2b880, 0xd3d07e, 0x8fdcac, 0x7bd6e6, 0xa3bcfa, 0xdba9ec}},
        {"silver", "Greys alone", thereAndBack({0x858a92, 0xf0f2f5})},
        {"blue-gold", "Safe for red-green colour blindness: blue to gold",
         thereAndBack({0x2f6fe8, 0x74aef5, 0xd8cfa6, 0xffd52e})},
        {"teal-rose", "Safe for blue-yellow colour blindness: red to pale teal",
         thereAndBack({0xe0304e, 0xf2849a, 0xa9ccd0, 0x7df0f0})},
        {"glacier", "Safe for every kind of colour blindness: lightness carries the hue",
         thereAndBack({0x5c55c8, 0x3d8fc4, 0x52c2a4, 0xb8e07a, 0xfff6c2})},
        {"prism",
         "Every hue, each as light as it is at its purest",
         {0xff4f9a, 0xff5a52, 0xff9030, 0xffd23a, 0x9cec48, 0x2ee89a, 0x18dcdc, 0x2cb0ff, 0x5c84ff, 0x9c68ff,
          0xe058f0}},
        {"peacock", "Gold through emerald to royal blue",
         thereAndBack({0xffd84a, 0x7ce860, 0x14d8b0, 0x20a4f8, 0x7468ff})},
        {"flame", "Violet through red to pale gold", thereAndBack({0x8458ff, 0xdc48d0, 0xff4c64, 0xff9430, 0xffe878})},
        {"reef", "Coral through violet to turquoise", thereAndBack({0xff9a50, 0xff5890, 0xb068ff, 0x40a0ff, 0x28ecd0})},
    };
    return palettes;
}

LinearRgb PaletteTable::lightOf(Colour colour) const {
    const auto tone = std::lround(std::max(colour.lightness(), 0.34 + 0.42 * colour.lightness()) * (kTones - 1));
    const auto chroma = std::lround(colour.chroma / 255.0 * (kChromas - 1));
    const auto hue = std::lround(colour.hueDegrees() / 360 * kHues) % kHues;
    const float* texel = &texels[4 * static_cast<std::size_t>((chroma * kTones + tone) * kHues + hue)];
    return {texel[0], texel[1], texel[2]};
}

PaletteTable tabulate(const Palette& palette) {
    constexpr int kHues = PaletteTable::kHues;
    constexpr int kTones = PaletteTable::kTones;
    constexpr int kChromas = PaletteTable::kChromas;
    PaletteTable table{std::vector<float>(std::size_t{4} * kHues * kTones * kChromas, 1.0F)};
    for (int hue = 0; hue < kHues; ++hue) {
        const Oklch own = palette.at(static_cast<float>(hue) / kHues);
        for (int tone = 0; tone < kTones; ++tone) {
            const float lightness = lightnessAt(static_cast<float>(tone) / (kTones - 1), own.lightness);
            const float mostChroma = withinSrgb({lightness, own.chroma, own.hue}).chroma;
            for (int chroma = 0; chroma < kChromas; ++chroma) {
                const float wanted = own.chroma * static_cast<float>(chroma) / (kChromas - 1);
                const LinearRgb rgb = toLinearRgb({lightness, std::min(wanted, mostChroma), own.hue});
                float* texel = &table.texels[std::size_t{4} * ((chroma * kTones + tone) * kHues + hue)];
                texel[0] = std::max(rgb.red, 0.0F);
                texel[1] = std::max(rgb.green, 0.0F);
                texel[2] = std::max(rgb.blue, 0.0F);
            }
        }
    }
    return table;
}

}  // namespace chromalife::render
