#include "core/soup_plan.hpp"

#include "core/dice.hpp"

namespace chromalife {
namespace {

enum class Measure { Pitch, Lobes, Phase, HueSpan, HuePhase };

/// Bands much narrower than ten cells die at once, so a small soup has fewer features and not finer ones. A large one
/// has more, so that any part of it that fills a window looks like a whole.
constexpr Range kScale{2 * 120, 2 * 200};
/// Further than any cell is from the middle of the largest soup.
constexpr int kEndless = 1 << 22;

/// In hundredths of the scale, in the order of Figure.
constexpr auto kPitches =
    std::to_array<Range>({{1, 1}, {13, 18}, {34, 48}, {13, 18}, {20, 28}, {17, 23}, {13, 18}, {50, 50}});

int shortSideOf(const Soup& soup) {
    return std::min(soup.size.width, soup.size.height);
}

int scaleOf(const Soup& soup) {
    // A tiny soup does get finer features, or it might lie wholly between two of them and be empty.
    constexpr int kFinest = 32;
    const int side = shortSideOf(soup);
    return std::clamp(3 * side, kFinest, std::clamp(2 * side, kScale.least, kScale.most));
}

}  // namespace

SoupFrame frameOf(const Soup& soup, const Laws& laws) {
    const Symmetry symmetry = infoOf(soup.shape).symmetry;
    const bool folded = symmetry != Symmetry::None;
    return {.area = Rect::centred(soup.size),
            .symmetry = symmetry,
            .hexagonal = folded && laws.rule.hexagonal(),
            .period = folded ? Size{kEndless, kEndless} : Size{2 * soup.size.width, 2 * soup.size.height},
            .scale = scaleOf(soup)};
}

FigurePlan planFigure(const Soup& soup, const Laws& laws) {
    const SoupFrame frame = frameOf(soup, laws);
    const Dice<Measure> dice(hashKey(laws.seed, Occasion::Soup, 1));
    const Range pitches = kPitches[static_cast<std::size_t>(infoOf(soup.shape).figure)];
    return {.key = hashKey(laws.seed, Occasion::Soup, 2),
            // Whole cells, so that a mirror at any multiple of half of it maps cells to cells.
            .pitch = frame.scale * dice.roll(Measure::Pitch, pitches) / 200 * 2,
            .reach = frame.hexagonal ? (shortSideOf(soup) - 1) * 6 / 7 : shortSideOf(soup),
            .lobes = frame.hexagonal ? 6 : 4 * dice.roll(Measure::Lobes, {1, 2}),
            .phase = dice.roll(Measure::Phase, {0, kSoupUnit - 1})};
}

RegionPlan planRegions(const Soup& soup, const Laws& laws) {
    const SoupFrame frame = frameOf(soup, laws);
    const HashKey key = hashKey(laws.seed, Occasion::Paint, laws.colour.repaints);
    const Dice<Measure> dice(hashKey(laws.seed, Occasion::Soup, 3 + std::uint64_t{laws.colour.repaints}));
    const int scatter = laws.colour.usesSpectrum() ? 0 : hueFromDegrees(50);
    const int span = hueFromDegrees(dice.roll(Measure::HueSpan, {190, 240})) - scatter;
    // Blend Spectrum would mix the hues on either side of zero into a stripe of their opposite.
    const int starts = laws.colour.mode == Mode::BlendSpectrum ? kHueTurn - span - scatter : kHueTurn;
    // A mandala ends at the nearest edge, where the other shapes go on into the corners.
    const int swing = frame.scale * (soup.shape == SoupShape::Mandala ? 3 : 6) / 4;
    return {.key = key,
            .start = gradientStart(laws) % starts,
            .span = span,
            .scatter = scatter,
            .swing = swing,
            .phase = dice.roll(Measure::HuePhase, {0, 1}) * kSoupUnit / 2};
}

}  // namespace chromalife
