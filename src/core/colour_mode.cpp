#include "core/colour_mode.hpp"

#include <array>

#include "core/text.hpp"

namespace chromalife {
namespace {

constexpr auto kModes = std::to_array<ModeInfo>({
    {Mode::Monochrome, "monochrome", "Monochrome", "One colour for the whole world", false, false, false, false},
    {Mode::Majority, "majority", "Majority", "A cell takes the commonest colour around it, so territories form", true,
     true, true, true},
    {Mode::BlendWheel, "blend-wheel", "Blend Wheel", "Neighbouring hues mix the short way round the colour wheel", true,
     true, true, true},
    {Mode::BlendSpectrum, "blend-spectrum", "Blend Spectrum",
     "Neighbouring hues mix along the spectrum, and drift towards its middle", true, true, true, true},
    {Mode::Density, "density", "Density", "Hue shows how crowded a cell's surroundings are", false, false, false,
     false},
    {Mode::Generation, "generation", "Generation", "Each generation has a colour, so hue shows when a cell was born",
     true, true, false, true},
    {Mode::Random, "random", "Random", "Every cell draws a colour of its own", true, true, false, false},
    {Mode::Age, "age", "Age", "Hue shows how long a cell has lived", true, false, false, false},
    {Mode::States, "states", "States", "Each state has a colour: the rule's own, if it names any", false, false, false,
     false},
});

}  // namespace

std::span<const ModeInfo> modes() {
    return kModes;
}

ModeInfo infoOf(const ColourMode& mode) {
    ModeInfo info = kModes[static_cast<std::size_t>(mode.portable())];
    if (const CustomMode* custom = mode.custom()) {
        info.name = info.title = custom->name;
        info.description = custom->description;
    }
    return info;
}

std::optional<Mode> modeNamed(std::string_view name) {
    for (const ModeInfo& info : kModes) {
        if (nameKey(info.name) == nameKey(name)) return info.mode;
    }
    return std::nullopt;
}

}  // namespace chromalife
