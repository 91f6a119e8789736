#include "world/making/world_roll.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/dice.hpp"
#include "world/making/rolling.hpp"
#include "world/making/suited_soups.hpp"

namespace chromalife {
namespace {

enum class Choice {
    Mode,
    Persistence,
    Mutates,
    Mutation,
    Spectrum,
    Shape,
    Palette,
    Hue,
    Way,
    Radius,
    Full,
    Sweep,
    Age
};
using ChoiceDice = Dice<Choice>;

/// All odds are in per cent, or are weights that add up to about a hundred.
struct ModeOdds {
    Mode mode;
    int weight;
    int persistence;
};
constexpr auto kModeOdds = std::to_array<ModeOdds>({{Mode::BlendWheel, 28, 50},
                                                    {Mode::Majority, 22, 50},
                                                    {Mode::BlendSpectrum, 20, 50},
                                                    {Mode::Age, 8, 50},
                                                    {Mode::Density, 8, 50},
                                                    // Without persistence all its cells are alike at any one time.
                                                    {Mode::Generation, 6, 85},
                                                    {Mode::Random, 4, 85},
                                                    {Mode::Monochrome, 4, 50},
                                                    // It is never rolled, but any mode may be pinned.
                                                    {Mode::States, 0, 50}});
constexpr int kSpectrumOdds = 85;
constexpr int kMutationOdds = 10;

struct ShapeOdds {
    SoupShape shape;
    int weight;
    int weightWithoutRegions;  ///< Without regions of hue, mirrors must make the picture, from edge to edge.
};
constexpr auto kShapeOdds = std::to_array<ShapeOdds>({{SoupShape::Uniform, 3, 0},
                                                      {SoupShape::Islands, 8, 0},
                                                      {SoupShape::Ribbons, 8, 0},
                                                      {SoupShape::Mirror, 16, 36},
                                                      {SoupShape::Mandala, 11, 0},
                                                      {SoupShape::Pinwheel, 14, 0},
                                                      {SoupShape::Bloom, 13, 24},
                                                      {SoupShape::Lace, 12, 22},
                                                      {SoupShape::Tiles, 10, 17},
                                                      {SoupShape::Carpet, 6, 1}});

struct PaletteOdds {
    std::string_view name;
    int weight;
    int weightWithoutRegions;  ///< These modes show little of the wheel at once, so a long ramp must magnify it.
    int weightAtRandom;        ///< Random hues side by side add up to grey, unless the palette's are all akin.
};
constexpr auto kPaletteOdds = std::to_array<PaletteOdds>({{"prism", 22, 0, 0},
                                                          {"wheel", 3, 0, 0},
                                                          {"aurora", 13, 15, 0},
                                                          {"sunset", 12, 15, 15},
                                                          {"neon", 12, 10, 30},
                                                          {"peacock", 11, 20, 0},
                                                          {"flame", 11, 20, 0},
                                                          {"reef", 13, 20, 0},
                                                          {"ember", 1, 0, 20},
                                                          {"ocean", 1, 0, 20},
                                                          {"orchid", 1, 0, 15}});

/// At least one row has some weight.
template <typename Rows, typename WeightOf>
const auto& drawRow(const ChoiceDice& dice, Choice choice, const Rows& rows, WeightOf weightOf) {
    const auto add = [&](int sum, const auto& row) { return sum + std::invoke(weightOf, row); };
    int ticket = dice.roll(choice, {1, std::accumulate(rows.begin(), rows.end(), 0, add)});
    return *std::ranges::find_if(rows, [&](const auto& row) { return (ticket -= std::invoke(weightOf, row)) <= 0; });
}

bool keepsRegions(const ColourSettings& colour) {
    const Mode mode = colour.mode.portable();
    return mode == Mode::Majority || mode == Mode::BlendWheel || mode == Mode::BlendSpectrum;
}

ColourSettings rollOptions(const ChoiceDice& dice, const ColourChoices& pinned) {
    const ModeOdds& odds = pinned.mode ? *std::ranges::find(kModeOdds, pinned.mode->portable(), &ModeOdds::mode)
                                       : drawRow(dice, Choice::Mode, kModeOdds, &ModeOdds::weight);
    // Any more would wipe out the regions within seconds.
    const double mutation = dice.roll(Choice::Mutation, {2, 10}) / 10'000.0;
    return pinned.appliedTo({.mode = odds.mode,
                             .persistence = dice.chance(Choice::Persistence, odds.persistence),
                             .mutation = dice.chance(Choice::Mutates, kMutationOdds) ? mutation : 0,
                             .spectrum = dice.chance(Choice::Spectrum, kSpectrumOdds)});
}

SoupShape rollShape(const ChoiceDice& dice, const Rule& rule, const ColourSettings& colour) {
    return drawRow(dice, Choice::Shape, kShapeOdds,
                   [&](const ShapeOdds& odds) {
                       if (!suits(odds.shape, rule)) return 0;
                       return keepsRegions(colour) ? odds.weight : odds.weightWithoutRegions;
                   })
        .shape;
}

const render::Palette& rollPalette(const ChoiceDice& dice, const ColourSettings& colour) {
    const bool atRandom = colour.mode == Mode::Random || (colour.mode == Mode::Generation && !colour.spectrum);
    const auto weight = atRandom               ? &PaletteOdds::weightAtRandom
                        : keepsRegions(colour) ? &PaletteOdds::weight
                                               : &PaletteOdds::weightWithoutRegions;
    const std::string_view name = drawRow(dice, Choice::Palette, kPaletteOdds, weight).name;
    return *std::ranges::find(render::builtInPalettes(), name, &render::Palette::name);
}

/// Whether the palette runs one way over half of the wheel, and back over the other half.
bool isRamp(const render::Palette& palette) {
    const std::vector<std::uint32_t>& stops = palette.stops;
    return !stops.empty() && std::equal(stops.begin() + 1, stops.end(), stops.rbegin());
}

/// A span of hue shows most of a ramp if it has one of the ramp's two runs in its middle.
int rollHue(const ChoiceDice& dice, const ColourSettings& colour, const render::Palette& palette) {
    if (!isRamp(palette) || colour.mode == Mode::Monochrome) return dice.roll(Choice::Hue, ModeNumbers::kHue);
    if (colour.mode == Mode::BlendSpectrum) return 0;  // Its hues never cross zero.
    const int run = dice.chance(Choice::Way, 50) ? 0 : 180;
    if (colour.mode == Mode::Density) return run + dice.roll(Choice::Hue, {10, 50});
    return colour.mode == Mode::Age ? run : (run + 345) % 360;
}

ModeNumbers rollSuitedNumbers(const ChoiceDice& dice, ModeNumbers numbers, int hue) {
    numbers.hue = hue;
    // A uniform soup's gradient runs there and back, which leaves no seam of tone where a torus joins.
    numbers.repeats = 2;
    numbers.mirrored = true;
    numbers.densitySpan = ModeNumbers::kDensitySpan.most;
    numbers.densityRadius = dice.roll(Choice::Radius, {3, 5});
    numbers.densityFull = dice.roll(Choice::Full, {42, 50});
    // Few cells of a lively world are more than some generations old, so hue must change within those.
    numbers.sweep = dice.roll(Choice::Sweep, {100, 130});
    numbers.ageSpan = 180;
    numbers.ageSteps = dice.roll(Choice::Age, {3, 4});
    return numbers;
}

}  // namespace

WorldRoll rollWorld(std::uint64_t seed, const Rule& rule, const RollPins& pins) {
    const ChoiceDice dice(hashKey(seed, Occasion::Roll, 1));
    ColourSettings colour = rollOptions(dice, pins.colour);
    if (rule.table() != nullptr && !pins.colour.mode) colour.mode = Mode::States;
    // The first palette shows colours as they are.
    const bool ownColours = rule.table() != nullptr && colour.mode == Mode::States;
    const render::Palette& rolled = ownColours ? render::builtInPalettes().front() : rollPalette(dice, colour);
    const render::Palette& palette = pins.palette ? *pins.palette : rolled;
    colour.numbers = rollSuitedNumbers(dice, rollNumbers(seed), rollHue(dice, colour, palette));
    const SoupShape shape = pins.shape ? *pins.shape : rollShape(dice, rule, colour);
    return {.shape = shape,
            .density = pins.density.value_or(suitedDensity(rule, shape)),
            .palette = pins.palette ? std::nullopt : std::optional(palette),
            .colour = pins.colour.appliedTo(colour)};
}

WorldRoll worldOfSeed(std::uint64_t seed, const Rule& rule, const RollPins& pins) {
    const SoupShape shape = pins.shape.value_or(SoupShape::Uniform);
    return {.shape = shape,
            .density = pins.density.value_or(suitedDensity(rule, shape)),
            .colour = rolledColour(seed, pins.colour)};
}

}  // namespace chromalife
