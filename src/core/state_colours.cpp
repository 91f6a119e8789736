#include "core/state_colours.hpp"

#include "core/oklch.hpp"

namespace chromalife {
namespace {

/// Rounded to what a picture shows of it, so that a checksum hardly depends on the last bit of a system's cube root.
Colour colourOf(const StateLegend::Srgb& srgb) {
    constexpr unsigned kHueStep = 64;
    Colour colour = colourFromSrgb(srgb[0], srgb[1], srgb[2]);
    colour.hue = colour.chroma == 0 ? 0 : static_cast<std::uint16_t>((colour.hue + kHueStep / 2) / kHueStep * kHueStep);
    return colour;
}

}  // namespace

std::vector<Colour> stateColours(const Rule& rule, int hue) {
    const RuleTable* table = rule.table();
    // Dying cells run along a ramp. A table's states are in no order, and should all differ.
    const int step = table != nullptr ? kGoldenAngle : kHueTurn * 2 / 5 / std::max(rule.states - 2, 1);
    std::vector<Colour> colours(static_cast<std::size_t>(rule.states));
    for (int state = 1; state < rule.states; ++state) {
        const auto own = table != nullptr ? table->legend[state].colour : std::nullopt;
        const auto turned = static_cast<std::uint16_t>(hueFromDegrees(hue) + (state - 1) * step);
        colours[state] = own ? colourOf(*own) : Colour{turned, kMiddleTone, kFullChroma};
    }
    return colours;
}

}  // namespace chromalife
