#include "reference/colouring.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace chromalife::reference {
namespace {

constexpr int kHalfTurn = kHueTurn / 2;
constexpr int kQuarterTurn = kHueTurn / 4;
constexpr int kUnit = 32768;  // The length of one hue vector.

Colour vividWithHue(int hue) {
    return {static_cast<std::uint16_t>(hue), kMiddleTone, kFullChroma};
}

/// Rounds up with a probability equal to the fraction, so that repeated means do not drift.
template <typename Field>
Field fairMean(std::span<const Colour> sources, Field Colour::*field, std::uint32_t bits) {
    const auto count = static_cast<std::uint32_t>(sources.size());
    std::uint32_t sum = below(bits, count);
    for (const Colour source : sources) sum += source.*field;
    return static_cast<Field>(sum / count);
}

Colour withMeanToneAndChroma(int hue, std::span<const Colour> sources, std::uint32_t hash) {
    return {static_cast<std::uint16_t>(hue), fairMean(sources, &Colour::tone, draw(hash, Purpose::Tone)),
            fairMean(sources, &Colour::chroma, draw(hash, Purpose::Chroma))};
}

/// kUnit times the sine, by an odd polynomial over the first quarter turn. Any angle will do.
int sine(int angle) {
    angle = floorMod(angle, kHueTurn);
    if (angle >= kHalfTurn) return -sine(angle - kHalfTurn);
    if (angle > kQuarterTurn) angle = kHalfTurn - angle;

    const std::int64_t t = 2 * angle;
    const std::int64_t square = t * t / kUnit;
    std::int64_t factor = 2602 - 142 * square / kUnit;
    factor = 21165 - factor * square / kUnit;
    factor = 51472 - factor * square / kUnit;
    return static_cast<int>(factor * t / kUnit);
}

/// The angle of (x, y), from -kHalfTurn to kHalfTurn, within a tenth of a degree.
int direction(int x, int y) {
    if (y < 0) return -direction(x, -y);
    if (x < 0) return kHalfTurn - direction(-x, y);
    if (y > x) return kQuarterTurn - direction(y, x);

    constexpr std::int64_t kOne = 8192;
    const std::int64_t slope = y * kOne / x;
    const std::int64_t bulge = (kOne - slope) * (2552 + 691 * slope / kOne) / kOne;
    return static_cast<int>(slope * (kOne + bulge) / kOne);
}

Colour majority(std::span<const Colour> sources, std::uint32_t hash) {
    // Tied colours occur equally often, so a fair draw among their cells is a fair draw among the colours.
    std::array<Colour, 9> leaders{};
    std::uint32_t leaderCount = 0;
    std::ptrdiff_t mostVotes = 0;
    for (const Colour source : sources) {
        const std::ptrdiff_t votes = std::count(sources.begin(), sources.end(), source);
        if (votes > mostVotes) {
            mostVotes = votes;
            leaderCount = 0;
        }
        if (votes == mostVotes) leaders[leaderCount++] = source;
    }
    return leaders[below(draw(hash, Purpose::Source), leaderCount)];
}

Colour blendWheel(std::span<const Colour> sources, std::uint32_t hash) {
    // Angles are measured from a random source. Rounding then favours no hue and no direction round the wheel.
    const Colour pivot = sources[below(draw(hash, Purpose::Source), static_cast<std::uint32_t>(sources.size()))];
    int x = 0;
    int y = 0;
    for (const Colour source : sources) {
        x += sine(source.hue - pivot.hue + kQuarterTurn);
        y += sine(source.hue - pivot.hue);
    }
    const bool cancel = std::max(std::abs(x), std::abs(y)) < kUnit / 32;
    return cancel ? pivot : withMeanToneAndChroma(pivot.hue + direction(x, y), sources, hash);
}

Colour blendSpectrum(std::span<const Colour> sources, std::uint32_t hash) {
    return withMeanToneAndChroma(fairMean(sources, &Colour::hue, draw(hash, Purpose::Hue)), sources, hash);
}

Colour colourOfGeneration(const ColourSettings& settings, std::uint64_t generation, HashKey key) {
    if (!settings.usesSpectrum()) return vividColour(draw(key.first, Purpose::Colour));
    const int sweep = settings.numbers.sweep;
    const auto stepsIntoTurn = static_cast<int>(generation % static_cast<std::uint64_t>(sweep));
    return vividWithHue(hueFromDegrees(settings.numbers.hue) + stepsIntoTurn * kHueTurn / sweep);
}

/// A colour that is not on the ramp, left by another mode or other numbers, counts as its start.
Colour aged(const ModeNumbers& numbers, std::optional<Colour> previous) {
    const int start = hueFromDegrees(numbers.hue);
    const int step = hueFromDegrees(numbers.ageSpan) / numbers.ageSteps;
    const auto atAge = [&](int age) { return vividWithHue(start + std::min(age, numbers.ageSteps) * step); };
    if (!previous) return atAge(0);
    const int age = floorMod(previous->hue - start, kHueTurn) / step;
    return atAge(*previous == atAge(age) ? age + 1 : 1);
}

/// How far along one repeat of the gradient a cell lies, from 0 to 65535.
int gradientPosition(int offset, int length, const ModeNumbers& numbers) {
    const std::int64_t perCell = (std::int64_t{numbers.repeats} << 31) / length;
    const std::int64_t travelled = offset * perCell >> 15;  // Marks may lie before the gradient's start.
    const auto position = static_cast<int>(travelled & 65535);
    const bool backwards = numbers.mirrored && (travelled >> 16) % 2 != 0;
    return backwards ? 65535 - position : position;
}

}  // namespace

Inheritance::Inheritance(const Laws& laws, std::uint64_t generation)
    : mode_(laws.colour.mode.portable()),
      numbers_(laws.colour.numbers),
      persists_(laws.colour.persists()),
      mutationThreshold_(chanceThreshold(laws.colour.mutationRate())),
      key_(hashKey(laws.seed, Occasion::Step, generation)),
      generationColour_(colourOfGeneration(laws.colour, generation, key_)) {}

Colour Inheritance::colourOf(Point cell, std::span<const Colour> sources, std::optional<Colour> previous) const {
    const std::uint32_t hash = cellHash(key_, cell);
    if (!happens(draw(hash, Purpose::Mutation), mutationThreshold_)) {
        if (mode_ == Mode::Generation) return generationColour_;
        if (mode_ == Mode::Age) return aged(numbers_, previous);
        if (mode_ == Mode::Majority && !sources.empty()) return majority(sources, hash);
        if (mode_ == Mode::BlendWheel && !sources.empty()) return blendWheel(sources, hash);
        if (mode_ == Mode::BlendSpectrum && !sources.empty()) return blendSpectrum(sources, hash);
    }
    return vividColour(draw(hash, Purpose::Colour));
}

Colour firstColour(const Laws& laws, const Rect& span, Point cell) {
    const ColourSettings& settings = laws.colour;
    if (settings.mode == Mode::Age) return aged(settings.numbers, std::nullopt);
    if (!settings.usesSpectrum()) {
        return vividColour(cellHash(hashKey(laws.seed, Occasion::Paint, settings.repaints), cell));
    }
    const ModeNumbers& numbers = settings.numbers;
    const int across = gradientPosition(cell.x - span.left, span.width, numbers);
    const int down = gradientPosition(cell.y - span.top, span.height, numbers);
    const int hue = gradientStart(laws) + (numbers.vertical ? down : across);
    const int tone = kDarkestVividTone + (numbers.vertical ? across : down) * kVividTones / 65536;
    return {static_cast<std::uint16_t>(hue), static_cast<std::uint8_t>(tone), kFullChroma};
}

Colour monochromeColour(const ModeNumbers& numbers) {
    return vividWithHue(hueFromDegrees(numbers.hue));
}

Colour densityColour(const ModeNumbers& numbers, int liveInSquare) {
    const int side = 2 * numbers.densityRadius + 1;
    const int crowdedHundredths = side * side * numbers.densityFull;
    const int liveHundredths = std::min(100 * liveInSquare, crowdedHundredths);
    return vividWithHue(hueFromDegrees(numbers.hue) +
                        hueFromDegrees(numbers.densitySpan) * liveHundredths / crowdedHundredths);
}

}  // namespace chromalife::reference
