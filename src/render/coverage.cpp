#include "render/coverage.hpp"

#include <bit>
#include <cmath>

namespace chromalife::render {
namespace {

/// Glow reaches this many samples into the picture from outside it.
constexpr int kGlowMargin = 12;
/// The sampled area moves in steps of this many samples, so that a slow pan seldom changes it.
constexpr int kSampleStep = 16;
/// A grid of no more samples than this is sampled whole, which keeps its trails through any pan or zoom.
constexpr std::int64_t kSmallGrid = 140'000;
/// Of the past that depth keeps, at four bytes each.
constexpr double kMostTexels = 1e8;

Rect samplesHolding(const Rect& cells, const Grid& grid, int level) {
    return latticeCover(cells.moved(-grid.anchor()), {1 << level, 1 << level});
}

SampleGrid sampleGridOf(const Rect& samples, const Grid& grid, int level) {
    return {grid.anchor() + samples.corner() * (1 << level), level, samples.size()};
}

/// Shrinks and moves `wanted` into `whole`. Along a side with a period, it may stay astride the edge.
Rect keptWithin(Rect wanted, const Rect& whole, Size period) {
    const auto keep = [](int& start, int& length, int first, int room, bool wraps) {
        length = std::min(length, room);
        if (!wraps || length == room) start = std::clamp(start, first, first + room - length);
    };
    keep(wanted.left, wanted.width, whole.left, whole.width, period.width > 0);
    keep(wanted.top, wanted.height, whole.top, whole.height, period.height > 0);
    return wanted;
}

/// Enough for a view so many samples long, with its margins, wherever it starts within a step.
int samplesToCover(double span) {
    constexpr int kCutAtEnds = 4;  // Samples partly in view, and a spare hexagon at each end.
    return (ceilDiv(static_cast<int>(std::ceil(span)) + kCutAtEnds + 2 * kGlowMargin, kSampleStep) + 1) * kSampleStep;
}

Coverage coverFlat(const Camera& camera, const Grid& grid, int level) {
    const Rect whole = samplesHolding(grid.rect(), grid, level);
    if (whole.size().area() <= kSmallGrid) return {sampleGridOf(whole, grid, level)};
    const Rect visible = samplesHolding(camera.visibleCells(), grid, level).grown(kGlowMargin);
    const Point corner = latticeCover(visible, {kSampleStep, kSampleStep}).corner() * kSampleStep;
    // The size depends on the zoom alone, so that a pan needs no new textures.
    const glm::dvec2 span =
        camera.toPlane(glm::dvec2(camera.viewport.width, camera.viewport.height)) / std::ldexp(camera.cellSize, level);
    const Rect wanted{corner.x, corner.y, samplesToCover(span.x), samplesToCover(span.y)};
    return {sampleGridOf(keptWithin(wanted, whole, {}), grid, level)};
}

/// A square about the centre, which no turn changes, so that an orbit loses neither trails nor depth. Nothing if that
/// takes too many samples of this level.
std::optional<Coverage> coverAllRound(const Camera& camera, const Grid& grid, int level) {
    const double diagonal = std::hypot(camera.viewport.width, camera.viewport.height);
    const double samplesToACell = std::ldexp(camera.toPlane({0, 1}).y, -level);
    const double toCorner = diagonal / 2 / camera.cellSize * samplesToACell;
    const double lean = std::min(camera.tilt / 60, 1.0);
    const bool seesFar = camera.tilt > 0 || camera.depth > 0;
    // Close up, seeing further costs little.
    const double wanted =
        std::max(toCorner * (seesFar ? 1.3 + 1.3 * lean : 1) + kGlowMargin, std::min(8 * toCorner, 320.0) * lean);
    const double least = toCorner * (seesFar ? 1.15 + 0.35 * lean : 1);

    // Sides and corners come in steps, so that a slow zoom or pan seldom changes them.
    const auto stepFor = [](double side) {
        return static_cast<int>(std::max(std::bit_floor(unsigned(side)) / 8, 16U));
    };
    double longest = std::max(1.4 * diagonal, 1200.0);
    if (camera.depth > 0) longest = std::min(longest, std::sqrt(kMostTexels / (camera.depth + 16)));
    const int step = stepFor(std::min(2 * wanted, longest));
    const int side = std::min(static_cast<int>(2 * wanted / step) + 2, static_cast<int>(longest / step)) * step;

    const Size period = camera.periodOf(grid);
    const Rect whole = samplesHolding(grid.rect(), grid, level);
    const double affordable = std::min(1.5 * side * side, longest * longest);
    if (static_cast<double>(whole.size().area()) <= std::max<double>(affordable, kSmallGrid)) {
        return Coverage{sampleGridOf(whole, grid, level), period};
    }
    const double reach = (side - step) / 2.0;
    if (reach < least && level < kHighestLevel) return std::nullopt;

    const Point centre =
        folded(camera.cellAt({camera.viewport.width / 2.0, camera.viewport.height / 2.0}), grid, period);
    const Point middle = samplesHolding({centre.x, centre.y, 1, 1}, grid, level).corner();
    const auto start = [&](int at) { return floorDiv(at - side / 2 + step / 2, step) * step; };
    const Rect kept = keptWithin({start(middle.x), start(middle.y), side, side}, whole, period);
    return Coverage{sampleGridOf(kept, grid, level),
                    {kept.width == whole.width ? period.width : 0, kept.height == whole.height ? period.height : 0},
                    seesFar ? std::optional(reach / samplesToACell) : std::nullopt};
}

}  // namespace

Coverage coverageOf(const Camera& camera, const Grid& grid) {
    int level = std::clamp(static_cast<int>(std::ceil(-std::log2(camera.cellSize) - 1e-9)), 0, kHighestLevel);
    if (camera.flat()) return coverFlat(camera, grid, level);
    for (;; ++level) {
        if (const std::optional<Coverage> coverage = coverAllRound(camera, grid, level)) return *coverage;
    }
}

Reprojection::Reprojection(const SampleGrid& now, const SampleGrid& earlier, const Grid& grid)
    : scale(std::ldexp(1.0, now.level - earlier.level)) {
    // A camera that crosses a wrapped world's edge comes back in at the other.
    const auto along = [&](double start, double earlierStart, int length, int earlierLength, int period) {
        const double middles = start - earlierStart + (length - earlierLength) / 2.0;
        const bool wraps = period > std::max(length, earlierLength) && grid.edges == Edges::Wrap && !grid.twisted();
        return std::ldexp(start - earlierStart - (wraps ? std::round(middles / period) * period : 0), -earlier.level);
    };
    const Rect area = now.area();
    const Rect old = earlier.area();
    offset = {along(area.left, old.left, area.width, old.width, grid.size.width),
              along(area.top, old.top, area.height, old.height, grid.size.height)};
}

}  // namespace chromalife::render
