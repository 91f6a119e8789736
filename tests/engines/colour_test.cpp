// Each colour rule, on both engines, against cases worked by hand and against the maths library.
#include <cmath>
#include <map>
#include <numbers>
#include <random>
#include <set>

#include "engines/each_engine.hpp"

namespace chromalife::testing {
namespace {

using Triple = std::array<Colour, 3>;

Colour hued(double degrees, int tone = 180, int chroma = 255) {
    return {static_cast<std::uint16_t>(std::lround(degrees / 360 * 65536)), static_cast<std::uint8_t>(tone),
            static_cast<std::uint8_t>(chroma)};
}

/// From -180 to 180.
double degreesPast(Colour colour, double degrees) {
    return std::remainder(colour.hueDegrees() - degrees, 360);
}

Colour colourOf(const CellMap& cells, Point cell) {
    return cells.colourAt(cell).value();
}

bool isVivid(Colour colour) {
    return colour.chroma == 255 && colour.lightness() > 0.6 && colour.lightness() < 0.85;
}

template <typename Item, typename Predicate>
double shareOf(const std::vector<Item>& items, Predicate holds) {
    return static_cast<double>(std::count_if(items.begin(), items.end(), holds)) / static_cast<double>(items.size());
}

std::set<std::uint32_t> distinctColours(const CellMap& cells) {
    std::set<std::uint32_t> all;
    cells.forEachCell([&](Point /*cell*/, Colour colour) { all.insert(colour.packed()); });
    return all;
}

/// Holds 3,600 blinkers that do not touch. A share of that many has a standard error of at most 0.0084.
constexpr Grid kBlinkerField{Edges::Wrap, {300, 300}};
constexpr std::size_t kBlinkers = 3600;

class Colours : public EachEngine {
protected:
    struct Turned {
        std::vector<Colour> newborn;
        std::vector<Colour> survivor;
    };

    /// Turns a blinker for each triple. Its new ends and its middle have just those three cells as their sources.
    static Turned turnBlinkers(const std::vector<Triple>& triples, const ColourSettings& settings) {
        const auto middleOf = [](std::size_t index) {
            return Point{static_cast<int>(index % 60) * 5 - 148, static_cast<int>(index / 60) * 5 - 148};
        };
        CellMap cells;
        for (std::size_t i = 0; i < triples.size(); ++i) {
            for (int x = 0; x < 3; ++x) cells.add(middleOf(i) + Point{x - 1, 0}, triples[i][x]);
        }
        cells = coloursAfter(1, loaded(cells, kBlinkerField, {Rule{}, settings}));
        Turned turned;
        for (std::size_t i = 0; i < triples.size(); ++i) {
            turned.newborn.push_back(colourOf(cells, middleOf(i) + Point{0, 1}));
            turned.survivor.push_back(colourOf(cells, middleOf(i)));
        }
        return turned;
    }
    static Turned turnMany(const Triple& triple, const ColourSettings& settings) {
        return turnBlinkers(std::vector(kBlinkers, triple), settings);
    }

    /// The colour that a cell born between just two others gets.
    static Colour childOf(Colour first, Colour second, Mode mode) {
        CellMap cells;
        cells.add({-1, 0}, first);
        cells.add({1, 0}, second);
        return colourOf(coloursAfter(1, loaded(cells, kBlinkerField, {parseRule("B2/S"), {mode}})), {0, 0});
    }

    static CellMap coloursAfter(std::uint64_t generations, const std::unique_ptr<Engine>& engine) {
        return after(generations, engine, Detail::CellsAndColours);
    }
    static CellMap soupAfter(std::uint64_t generations, const ColourSettings& settings, double density = 0.45) {
        const Grid grid{Edges::Wrap, {60, 60}};
        return coloursAfter(generations, sown(grid, {Rule{}, settings}, {grid.size, density}));
    }
};
INSTANTIATE_TEST_SUITE_P(Engines, Colours, EachEngine::names(), EachEngine::nameOfTest);

TEST_P(Colours, NeverChangeWhoLives) {
    CellMap expected = soupAfter(16, {});
    expected.dropColours();
    for (const ModeInfo& info : modes()) {
        CellMap cells = soupAfter(16, {info.mode, true, 0.3, true});
        cells.dropColours();
        EXPECT_EQ(cells, expected) << info.name;
    }
}

TEST_P(Colours, AnOptionActsJustInTheModesThatHaveIt) {
    // Persistence, mutation, spectrum. A mode that is not listed has none.
    std::map<Mode, std::array<bool, 3>> has{{Mode::Majority, {true, true, true}},
                                            {Mode::BlendWheel, {true, true, true}},
                                            {Mode::BlendSpectrum, {true, true, true}},
                                            {Mode::Generation, {true, false, true}},
                                            {Mode::Random, {true, false, false}}};
    for (const ModeInfo& info : modes()) {
        const CellMap plain = soupAfter(3, {info.mode, true, 0, false});
        const std::array acts{soupAfter(3, {info.mode, false, 0, false}) != plain,
                              soupAfter(3, {info.mode, true, 0.5, false}) != plain,
                              soupAfter(3, {info.mode, true, 0, true}) != plain};
        EXPECT_EQ(acts, has[info.mode]) << info.name;
    }
}

TEST_P(Colours, MonochromeIsOneHue) {
    const auto colours = distinctColours(soupAfter(8, {.numbers = {.hue = 123}}));
    ASSERT_EQ(colours.size(), 1U);
    EXPECT_NEAR(Colour::unpack(*colours.begin()).hueDegrees(), 123, 0.01);
    EXPECT_TRUE(isVivid(Colour::unpack(*colours.begin())));
}

TEST_P(Colours, MajorityWinsWhereverItStandsAndASurvivorVotes) {
    const Colour most = hued(30, 170, 90);
    const Colour odd = hued(30, 171, 90);
    const Turned turned =
        turnBlinkers({{most, most, odd}, {most, odd, most}, {odd, most, most}}, {Mode::Majority, false});
    EXPECT_EQ(turned.newborn, std::vector(3, most));
    EXPECT_EQ(turned.survivor, std::vector(3, most));
}

TEST_P(Colours, MajorityDrawsFairlyAmongTies) {
    const Triple tied{hued(0), hued(100), hued(200)};
    const Turned turned = turnMany(tied, {Mode::Majority});
    for (const Colour source : tied) {
        EXPECT_NEAR(shareOf(turned.newborn, [&](Colour colour) { return colour == source; }), 1.0 / 3, 0.03);
    }
}

TEST_P(Colours, HuesEitherSideOfZeroBlendTo0OnTheWheelAnd180OnTheSpectrum) {
    const Colour wheel = childOf(hued(350, 160, 200), hued(10, 200, 100), Mode::BlendWheel);
    EXPECT_NEAR(degreesPast(wheel, 0), 0, 0.2);
    EXPECT_EQ(wheel.tone, 180);
    EXPECT_EQ(wheel.chroma, 150);
    EXPECT_EQ(childOf(hued(350, 160, 200), hued(10, 200, 100), Mode::BlendSpectrum), hued(180, 180, 150));
}

TEST_P(Colours, BlendWheelIsWithinADegreeOfTheVectorSumAndLeansNeitherWay) {
    std::mt19937 random(5);
    std::vector<Triple> triples(kBlinkers);
    for (Triple& triple : triples) {
        for (Colour& colour : triple) colour = Colour::unpack(random());
    }
    const Turned turned = turnBlinkers(triples, {Mode::BlendWheel});
    double totalError = 0;
    for (std::size_t i = 0; i < kBlinkers; ++i) {
        double x = 0;
        double y = 0;
        double tone = 0;
        for (const Colour source : triples[i]) {
            x += std::cos(source.hueDegrees() * std::numbers::pi / 180);
            y += std::sin(source.hueDegrees() * std::numbers::pi / 180);
            tone += source.tone / 3.0;
        }
        if (std::hypot(x, y) < 0.05) continue;
        const double error = degreesPast(turned.newborn[i], std::atan2(y, x) * 180 / std::numbers::pi);
        ASSERT_NEAR(error, 0, 1) << i;
        ASSERT_NEAR(turned.newborn[i].tone, tone, 0.7) << i;
        totalError += error;
    }
    EXPECT_NEAR(totalError / kBlinkers, 0, 0.005);
}

TEST_P(Colours, BlendWheelTakesARandomSourceWhereHuesCancel) {
    const Triple cancelling{hued(15, 160), hued(135, 170), hued(255, 200)};
    const Turned turned = turnMany(cancelling, {Mode::BlendWheel});
    for (const Colour source : cancelling) {
        EXPECT_NEAR(shareOf(turned.newborn, [&](Colour colour) { return colour == source; }), 1.0 / 3, 0.03);
    }
}

TEST_P(Colours, BlendsDoNotDrift) {
    std::vector<Triple> alike;
    for (int i = 0; i < 1000; ++i) {
        const Colour colour = hued(i * 0.36, i % 256, i % 251);
        alike.push_back({colour, colour, colour});
    }
    for (const Mode mode : {Mode::BlendWheel, Mode::BlendSpectrum}) {
        const Turned same = turnBlinkers(alike, {mode});
        for (std::size_t i = 0; i < alike.size(); ++i) ASSERT_EQ(same.newborn[i], alike[i][0]);

        // A mean of a third must be rounded up a third of the time.
        const Turned thirds = turnMany({Colour{900, 170, 80}, {900, 170, 81}, {901, 171, 81}}, {mode});
        EXPECT_NEAR(shareOf(thirds.newborn, [](Colour colour) { return colour.tone == 171; }), 1.0 / 3, 0.03);
        EXPECT_NEAR(shareOf(thirds.newborn, [](Colour colour) { return colour.chroma == 81; }), 2.0 / 3, 0.03);
        EXPECT_NEAR(shareOf(thirds.newborn, [](Colour colour) { return colour.hue == 901; }), 1.0 / 3, 0.03);
    }
}

TEST_P(Colours, PersistenceComesBeforeMutationWhichHasItsRate) {
    const Colour grey = hued(0, 20, 0);
    const auto mutated = [&](Colour colour) { return colour != grey && isVivid(colour); };
    for (const Mode mode : {Mode::Majority, Mode::BlendWheel, Mode::BlendSpectrum}) {
        const Turned always = turnMany({grey, grey, grey}, {mode, true, 1});
        EXPECT_EQ(always.survivor, std::vector(kBlinkers, grey));
        EXPECT_EQ(shareOf(always.newborn, mutated), 1);
        const Turned sometimes = turnMany({grey, grey, grey}, {mode, false, 0.1});
        EXPECT_NEAR(shareOf(sometimes.survivor, mutated), 0.1, 0.02);
        EXPECT_NEAR(shareOf(sometimes.newborn, mutated), 0.1, 0.02);
    }
}

TEST_P(Colours, RandomIsVividAndEvenRoundTheWheel) {
    const Colour grey = hued(0, 20, 0);
    const Turned turned = turnMany({grey, grey, grey}, {Mode::Random});
    EXPECT_EQ(turned.survivor, std::vector(kBlinkers, grey));
    EXPECT_EQ(shareOf(turned.newborn, isVivid), 1);
    for (int quarter = 0; quarter < 4; ++quarter) {
        EXPECT_NEAR(shareOf(turned.newborn, [&](Colour colour) { return colour.hue / 16384 == quarter; }), 0.25, 0.03);
    }
}

TEST_P(Colours, DensityCountsTheSquareAroundACellAndClamps) {
    const auto hueAt = [](const CellMap& cells, Point cell, const Grid& grid, int radius, int generations = 0) {
        const Laws laws{Rule{}, {.mode = Mode::Density, .numbers = {.hue = 200, .densityRadius = radius}}};
        return colourOf(coloursAfter(generations, loaded(cells, grid, laws)), cell).hueDegrees();
    };
    // At radius 2, 40% of the square is 10 cells, so each is worth 10 degrees of the span of 100.
    const CellMap sparse = drawn({"O.....", "......", "..O..O", "......", "....O."}, {-2, -2});
    EXPECT_NEAR(hueAt(sparse, {0, 0}, Grid{}, 2), 230, 0.02);
    EXPECT_NEAR(hueAt(sparse, {0, 0}, Grid{}, 5), 200 + 100 * 4 / (0.4 * 121), 0.02);
    EXPECT_NEAR(hueAt(drawn({"OOOOO", "OOOOO", "OOOOO"}, {-2, -1}), {0, 0}, Grid{}, 2), 300, 0.02);
    // It is counted in the generation shown: these three have become a block of four.
    EXPECT_NEAR(hueAt(drawn({"OO", "O."}), {0, 0}, Grid{}, 2, 1), 240, 0.02);

    const CellMap corners = drawn({"O.......O", "", "", "", "", "O......O."}, {-4, -3});
    EXPECT_NEAR(hueAt(corners, {-4, -3}, {Edges::Wrap, {9, 6}}, 2), 240, 0.02);
    EXPECT_NEAR(hueAt(corners, {-4, -3}, {Edges::Dead, {9, 6}}, 2), 210, 0.02);
}

TEST_P(Colours, GenerationSweepsTheWheelAndPersistenceRecordsBirth) {
    const auto blinker = loaded(drawn({"OOO"}, {-1, 0}), kBlinkerField,
                                {Rule{}, {.mode = Mode::Generation, .numbers = {.hue = 40, .sweep = 120}}});
    const Colour first = colourOf(coloursAfter(0, blinker), {0, 0});
    for (const int generation : {1, 31, 119, 121}) {
        const CellMap cells = coloursAfter(generation - blinker->generation(), blinker);
        EXPECT_NEAR(degreesPast(colourOf(cells, {0, 1}), 40 + 3 * generation), 0, 0.02);
        EXPECT_EQ(colourOf(cells, {0, 0}), first);
    }
}

TEST_P(Colours, GenerationWithoutSpectrumIsOneRandomColourAtATime) {
    std::set<std::uint32_t> seen;
    for (std::uint64_t generation = 1; generation <= 5; ++generation) {
        const auto colours = distinctColours(soupAfter(generation, {Mode::Generation, false, 0, false}));
        ASSERT_EQ(colours.size(), 1U);
        EXPECT_TRUE(isVivid(Colour::unpack(*colours.begin())));
        seen.insert(*colours.begin());
    }
    EXPECT_EQ(seen.size(), 5U);
}

TEST_P(Colours, AgeStartsANewbornOnARampAndTakesASurvivorAStepAlongIt) {
    const auto blinker = loaded(drawn({"OOO"}, {-1, 0}), kBlinkerField,
                                {Rule{}, {.mode = Mode::Age, .numbers = {.hue = 300, .ageSpan = 200, .ageSteps = 10}}});
    for (const int generation : {1, 3, 9, 11, 41}) {
        const CellMap cells = coloursAfter(generation - blinker->generation(), blinker);
        EXPECT_NEAR(degreesPast(colourOf(cells, {0, 1}), 300), 0, 0.02);
        EXPECT_NEAR(degreesPast(colourOf(cells, {0, 0}), 300 + 20 * std::min(generation, 10)), 0, 0.1);
    }
}

TEST_P(Colours, SpectrumRunsHueAlongOneAxisAndToneAlongTheOther) {
    const auto painted = [](const ModeNumbers& numbers) {
        return soupAfter(0, {.mode = Mode::Majority, .numbers = numbers}, 1);
    };
    const CellMap once = painted({.hue = 50});
    const CellMap down = painted({.hue = 50, .vertical = true});
    const CellMap thrice = painted({.hue = 50, .repeats = 3});
    const CellMap mirrored = painted({.hue = 50, .repeats = 2, .mirrored = true});
    for (int i = 0; i < 60; ++i) {
        const Point cell{i - 30, i * 7 % 60 - 30};
        EXPECT_NEAR(degreesPast(colourOf(once, cell), 50 + 6 * i), 0, 0.02);
        EXPECT_EQ(colourOf(once, cell).tone, colourOf(once, {0, cell.y}).tone);
        EXPECT_EQ(colourOf(down, {cell.y, cell.x}), colourOf(once, cell));
        EXPECT_NEAR(degreesPast(colourOf(thrice, cell), 50 + 18 * i), 0, 0.02);
        EXPECT_NEAR(degreesPast(colourOf(mirrored, cell), 50 + 12 * std::min(i, 60 - i)), 0, 0.02);
        EXPECT_TRUE(isVivid(colourOf(once, cell)));
    }
    EXPECT_GT(colourOf(once, {0, 29}).lightness(), colourOf(once, {0, -30}).lightness() + 0.15);
}

TEST_P(Colours, WithoutSpectrumEachFirstCellHasItsOwn) {
    EXPECT_GT(distinctColours(soupAfter(0, {Mode::Majority, true, 0, false}, 1)).size(), 3590U);
}

}  // namespace
}  // namespace chromalife::testing
