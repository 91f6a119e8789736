#include <cmath>
#include <map>
#include <random>

#include "core/hash.hpp"
#include "core/messages.hpp"
#include "core/oklch.hpp"
#include "core/text.hpp"
#include "support/cells.hpp"

namespace chromalife::testing {
namespace {

/// Point's order is reading order.
using Model = std::map<Point, Colour>;
using Listing = std::vector<std::pair<Point, Colour>>;

void expectLike(const CellMap& cells, const Model& model) {
    Listing visited;
    cells.forEachCell([&](Point cell, Colour colour) { visited.emplace_back(cell, colour); });
    ASSERT_EQ(visited, Listing(model.begin(), model.end()));
    ASSERT_EQ(cells.population(), model.size());
    ASSERT_EQ(cells.empty(), model.empty());

    Rect bounds;
    std::vector<std::pair<Point, int>> runs;
    for (const auto& [cell, colour] : model) {
        ASSERT_EQ(cells.colourAt(cell), colour);
        ASSERT_EQ(cells.contains(cell + Point{0, 1}), model.contains(cell + Point{0, 1}));
        bounds = bounds.united({cell.x, cell.y, 1, 1});
        if (!model.contains(cell - Point{1, 0})) runs.emplace_back(cell, 0);
        ++runs.back().second;
    }
    ASSERT_EQ(cells.bounds(), bounds);
    std::vector<std::pair<Point, int>> found;
    cells.forEachRun([&](Point first, int length) { found.emplace_back(first, length); });
    ASSERT_EQ(found, runs);
}

Point scattered(std::mt19937& random) {
    return {static_cast<int>(random() % 200) - 100, static_cast<int>(random() % 140) - 70};
}

void expectLikeAfterMovingAndCropping(const CellMap& cells, const Model& model, std::mt19937& random) {
    expectLike(cells, model);
    for (const Point by : {scattered(random), Point{-128, 64}}) {
        const Point corner = scattered(random);
        const Rect area{corner.x, corner.y, 1 + static_cast<int>(random() % 200), 1 + static_cast<int>(random() % 200)};
        Model kept;
        for (const auto& [cell, colour] : model) {
            if (area.contains(cell + by)) kept[cell + by] = colour;
        }
        expectLike(cells.moved(by).cropped(area), kept);
        EXPECT_EQ(cells.moved(by).moved(-by), cells);
    }
}

TEST(CellMaps, RunsAndBitsActLikeASetOfPoints) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 20; ++trial) {
        CellMap cells;
        Model model;
        for (int turn = 0; turn < trial; ++turn) {
            const Point first = scattered(random);
            const int length = static_cast<int>(random() % 150);
            cells.addRun(first, length);
            for (int x = 0; x < length; ++x) model[first + Point{x, 0}] = {};

            const Point other = scattered(random);
            const std::uint64_t bits = random() * 0x9e3779b97f4a7c15ULL;
            cells.addBits(other, bits);
            for (int x = 0; x < 64; ++x) {
                if ((bits >> x & 1U) != 0) model[other + Point{x, 0}] = {};
            }
        }
        EXPECT_FALSE(cells.coloured());
        expectLikeAfterMovingAndCropping(cells, model, random);
    }
}

TEST(CellMaps, ColoursStayWithTheirCellsInAnyOrderOfAdding) {
    std::mt19937 random(2);
    for (int trial = 1; trial <= 10; ++trial) {
        CellMap cells;
        Model model;
        for (int turn = 0; turn < 200 * trial; ++turn) {
            const Point cell = scattered(random);
            cells.add(cell, model[cell] = Colour::unpack(random()));
        }
        EXPECT_TRUE(cells.coloured());
        expectLikeAfterMovingAndCropping(cells, model, random);

        cells.dropColours();
        for (auto& [cell, colour] : model) colour = {};
        expectLike(cells, model);
    }
}

TEST(CellMaps, SpanTheWholePlaneInTwoTiles) {
    CellMap cells;
    cells.add({-kPlaneReach, -kPlaneReach});
    cells.add({kPlaneReach - 1, kPlaneReach - 1});
    EXPECT_EQ(cells.bounds(), (Rect{-1'000'000'000, -1'000'000'000, 2'000'000'000, 2'000'000'000}));
    EXPECT_EQ(cells.tiles().size(), 2U);
}

// The sRGB primaries and secondaries in OKLCH, as CSS Color 4 converts them.
TEST(Oklch, MatchesPublishedValuesBothWays) {
    struct Known {
        LinearRgb rgb;
        float lightness;
        float chroma;
        float degrees;
    };
    for (const Known& known : {Known{{1, 0, 0}, 0.62796F, 0.25768F, 29.234F},
                               {{0, 1, 0}, 0.86644F, 0.29483F, 142.495F},
                               {{0, 0, 1}, 0.45201F, 0.31321F, 264.052F},
                               {{1, 1, 0}, 0.96798F, 0.21101F, 109.769F},
                               {{1, 0, 1}, 0.70167F, 0.32249F, 328.363F}}) {
        const Oklch found = toOklch(known.rgb);
        EXPECT_NEAR(found.lightness, known.lightness, 2e-4);
        EXPECT_NEAR(found.chroma, known.chroma, 2e-4);
        EXPECT_NEAR(found.hue * 360, known.degrees, 0.05);
        const LinearRgb back = toLinearRgb({known.lightness, known.chroma, known.degrees / 360});
        EXPECT_LT(std::hypot(back.red - known.rgb.red, back.green - known.rgb.green, back.blue - known.rgb.blue), 2e-3);
    }
}

TEST(Oklch, PixelsBecomeCellColours) {
    EXPECT_NEAR(linearFromSrgb(128), 0.21586, 1e-5);
    for (int level = 0; level < 256; ++level) EXPECT_EQ(srgbFromLinear(linearFromSrgb(level)), level);
    EXPECT_EQ(colourFromSrgb(0, 0, 0), (Colour{0, 0, 0}));
    EXPECT_EQ(colourFromSrgb(128, 128, 128), (Colour{0, 153, 0}));  // Its lightness is 0.5999.
    EXPECT_EQ(colourFromSrgb(255, 255, 255), (Colour{0, 255, 0}));
    const Colour red = colourFromSrgb(255, 0, 0);
    EXPECT_NEAR(red.hueDegrees(), 29.234, 0.05);
    EXPECT_EQ(red.tone, 160);
    EXPECT_EQ(red.chroma, 255);
}

TEST(Oklch, EveryRandomColourIsVividWithinSrgb) {
    for (std::uint32_t trial = 0; trial < 2000; ++trial) {
        const Colour colour = vividColour(mixBits(trial));
        const Oklch wanted{colour.tone / 255.0F, kFullOklchChroma * colour.chroma / 255, colour.hue / 65536.0F};
        const Oklch shown = withinSrgb(wanted);
        const LinearRgb rgb = toLinearRgb(shown);
        ASSERT_GE(std::min({rgb.red, rgb.green, rgb.blue}), 0);
        ASSERT_LE(std::max({rgb.red, rgb.green, rgb.blue}), 1);
        ASSERT_EQ(shown.hue, wanted.hue);
        ASSERT_GT(shown.lightness, 0.6);
        ASSERT_GT(shown.chroma, 0.08);
    }
}

// Stored links stand on these values, so none may ever change. They were worked out from the definition by a separate
// program in unbounded integers.
TEST(GoldenValues, Hash) {
    EXPECT_EQ(mixBits(1), 0x688990c0U);
    EXPECT_EQ(mixBits(0xdeadbeef), 0xe628c683U);

    const HashKey wide = hashKey(0x0123456789abcdef, Occasion::Step, 0x100000002);
    EXPECT_EQ(wide.first, 0x3ff4a4ceU);
    EXPECT_EQ(wide.second, 0xd0025c11U);
    for (const auto& [occasion, first] : {std::pair(Occasion::Soup, 0x3594bbdaU),
                                          {Occasion::Paint, 0xb166e662U},
                                          {Occasion::Step, 0x7a5b2a23U},
                                          {Occasion::Roll, 0xd4fd7850U},
                                          {Occasion::Checksum, 0x4a0ece8dU}}) {
        EXPECT_EQ(hashKey(7, occasion).first, first);
    }
    for (const auto& [cell, hash] : {std::pair(Point{0, 0}, 0x5b9597a2U),
                                     {{1, 0}, 0x3add781eU},
                                     {{0, 1}, 0x777674b0U},
                                     {{-999'999'999, 123'456}, 0x7e2124bcU}}) {
        EXPECT_EQ(cellHash(hashKey(1, Occasion::Soup), cell), hash);
    }
    for (const auto& [purpose, bits] : {std::pair(Purpose::Mutation, 0x40a9e1b3U),
                                        {Purpose::Colour, 0xe4dbc197U},
                                        {Purpose::Source, 0xd8f60639U},
                                        {Purpose::Hue, 0xa1c9c5c0U},
                                        {Purpose::Tone, 0x443b5db4U},
                                        {Purpose::Chroma, 0x24766029U}}) {
        EXPECT_EQ(draw(12345, purpose), bits);
    }
}

TEST(GoldenValues, Rolls) {
    EXPECT_EQ(rollNumbers(1), (ModeNumbers{293, 4, true, true, 97, 5, 40, 558, 161, 36}));
    EXPECT_EQ(rollNumbers(2), (ModeNumbers{261, 1, true, false, 95, 2, 40, 1049, 222, 21}));
    EXPECT_EQ(rollNumbers(42), (ModeNumbers{29, 7, true, true, 116, 3, 40, 1404, 185, 17}));
    EXPECT_EQ(rollNumbers(~std::uint64_t{0}), (ModeNumbers{77, 8, true, false, 120, 2, 40, 927, 217, 26}));

    // The mode is left out: a link names it, and its roll depends on how many there are.
    for (const auto& [seed, rolled] : {std::pair(1, ColourSettings{Mode::Majority, true, 0, true}),
                                       {2, {Mode::Generation, false, 0, false}},
                                       {4, {Mode::Majority, false, 0.075, false}},
                                       {4, {Mode::Generation, false, 0.075, true}},
                                       {8, {Mode::BlendWheel, true, 0.003, false}}}) {
        ColourSettings expected = rolled;
        expected.numbers = rollNumbers(seed);
        EXPECT_EQ(rollColourSettings(seed, rolled.mode), expected) << seed;
    }
}

TEST(Chance, NeverAndAlwaysAreExact) {
    EXPECT_FALSE(happens(0, chanceThreshold(0)));
    EXPECT_TRUE(happens(0xffffffff, chanceThreshold(1)));
    EXPECT_EQ(below(0, 9), 0U);
    EXPECT_EQ(below(0xffffffff, 9), 8U);
}

constexpr int kRolls = 20'000;

/// The standard error is at most 0.0036.
template <typename Predicate>
double shareOfSeeds(Predicate holds) {
    int count = 0;
    for (std::uint64_t seed = 0; seed < kRolls; ++seed) count += holds(seed) ? 1 : 0;
    return 1.0 * count / kRolls;
}

TEST(Chance, NewWorldsHaveTheStatedOdds) {
    EXPECT_NEAR(shareOfSeeds([](auto seed) { return rollColourSettings(seed).persistence; }), 0.5, 0.015);
    EXPECT_NEAR(shareOfSeeds([](auto seed) { return rollColourSettings(seed).mutation > 0; }), 0.1, 0.01);
    EXPECT_NEAR(shareOfSeeds([](auto seed) { return rollColourSettings(seed, Mode::Majority).spectrum; }), 0.4, 0.015);
    EXPECT_NEAR(shareOfSeeds([](auto seed) { return rollColourSettings(seed, Mode::Generation).spectrum; }), 0.7,
                0.015);
    for (const ModeInfo& info : modes()) {
        EXPECT_NEAR(shareOfSeeds([&](auto seed) { return rollColourSettings(seed).mode == info.mode; }),
                    info.mode == Mode::States ? 0 : 0.125, 0.02)
            << info.name;
    }
}

TEST(Chance, RolledNumbersCoverTheirRanges) {
    const auto extremes = [](int ModeNumbers::*field) {
        std::pair<int, int> found{1'000'000, -1};
        for (std::uint64_t seed = 0; seed < kRolls; ++seed) {
            const int value = rollNumbers(seed).*field;
            found = {std::min(found.first, value), std::max(found.second, value)};
        }
        return found;
    };
    EXPECT_EQ(extremes(&ModeNumbers::hue), std::pair(0, 359));
    EXPECT_EQ(extremes(&ModeNumbers::repeats), std::pair(1, 15));
    EXPECT_EQ(extremes(&ModeNumbers::densitySpan), std::pair(90, 120));
    EXPECT_EQ(extremes(&ModeNumbers::densityRadius), std::pair(2, 5));
    EXPECT_EQ(extremes(&ModeNumbers::densityFull), std::pair(40, 40));
    EXPECT_EQ(extremes(&ModeNumbers::sweep), std::pair(100, 2000));
    EXPECT_EQ(shareOfSeeds([](auto seed) { return rollColourSettings(seed).mutation > 0.1; }), 0);
}

TEST(Settings, ValuesOutOfRangeAreNamed) {
    for (const auto& entry : {std::pair(ColourSettings{.mutation = 1.5}, "mutation"),
                              {{.mutation = std::nan("")}, "mutation"},
                              {{.numbers = {.hue = 360}}, "hue"},
                              {{.numbers = {.repeats = 0}}, "repeats"},
                              {{.numbers = {.densityRadius = 6}}, "radius"},
                              {{.numbers = {.densityFull = 0}}, "crowded"},
                              {{.numbers = {.sweep = 0}}, "sweep"}}) {
        EXPECT_TRUE(mentions(messageFrom([&] { checkColourSettings(entry.first); }), entry.second));
    }
}

TEST(Text, IsMadeFitForMessages) {
    EXPECT_EQ(withCommas(999), "999");
    EXPECT_EQ(withCommas(1'000'000), "1,000,000");
    EXPECT_EQ(inQuotes("a\x1b[2J\n"), "'a?[2J?'");
    EXPECT_EQ(inQuotes(std::string(59, 'x') + "\xc3\xa9"), "'" + std::string(59, 'x') + "...'");
    EXPECT_EQ(parseInteger<int>("+12"), 12);
    for (const char* text : {"", "+", "+-1", "1.5", "12 ", "2147483648"}) EXPECT_FALSE(parseInteger<int>(text)) << text;
}

}  // namespace
}  // namespace chromalife::testing
