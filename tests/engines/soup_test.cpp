// The shapes of soup: the same on every engine, as symmetric as they claim, and the same in every release.
#include <fmt/core.h>

#include <set>

#include "engines/pair.hpp"
#include "engines/specimens.hpp"
#include "support/cells.hpp"

namespace chromalife::testing {
namespace {

const auto kShaped = std::span(kSoupShapes).subspan(1);

Grid gridFrom(std::string_view suffix) {
    return suffix.empty() ? Grid{} : parseGridSuffix(suffix);
}

std::unique_ptr<Engine> sownOnCpu(const Grid& grid, const Laws& laws, Size size, SoupShape shape,
                                  double density = 0.4) {
    std::unique_ptr<Engine> engine = reference::makeEngine(grid, laws);
    engine->sow({size, density, shape});
    return engine;
}

using Soups = EachStage;

TEST_P(Soups, EveryShapeAgreesOnEveryKindOfGrid) {
    std::uint64_t seed = 0;
    for (const SoupShapeInfo& info : kShaped) {
        for (const char* suffix : {"T1,1", "T2,3", "T150,71", "P131,68", "", "T0,41"}) {
            for (const char* rule : {"B3/S23", "B2/S34H"}) {
                SCOPED_TRACE(fmt::format("{} {}:{}", info.name, rule, suffix));
                ++seed;
                const ColourSettings colour{.mode = seed % 3 == 0 ? Mode::BlendSpectrum : Mode::Majority,
                                            .spectrum = seed % 5 != 0,
                                            .numbers = rollNumbers(seed)};
                const Grid grid = gridFrom(suffix);
                Pair pair(device(), grid, {parseRule(rule), colour, seed}, GetParam());
                pair.both([&](Engine& engine) { engine.sow({soupSizeOn(grid), 0.6, info.shape}); });
                ASSERT_TRUE(pair.agree());
            }
        }
    }
}

// Only a step reads the spare bits at the end of a torus's rows.
TEST_P(Soups, AShapeGoesOnAcrossTheSeamOfATorus) {
    for (const SoupShape shape : {SoupShape::Carpet, SoupShape::Islands}) {
        Pair pair(device(), gridFrom("T150,71"), {}, GetParam());
        pair.both([&](Engine& engine) { engine.sow({{150, 71}, 0.4, shape}); });
        pair.step(9);
        EXPECT_TRUE(pair.agree());
    }
}

// The reference works in 64 bits. The longest soups are too slow for it, so these lay cells where theirs would be.
TEST_P(Soups, RegionsAgreeFarFromTheMiddleOfTheLargestSoup) {
    constexpr int kEdge = kMaxGridSide / 2;
    CellMap cells;
    for (const Point corner : {Point{kEdge - 9, kEdge - 9}, Point{-kEdge, kEdge - 9}, Point{-kEdge - 5, 77},
                               Point{kPlaneReach - 999, 999 - kPlaneReach}}) {
        forEachCellOf({corner.x, corner.y, 18, 18}, [&](Point cell) { cells.add(cell); });
    }
    for (const SoupShape shape : {SoupShape::Islands, SoupShape::Mandala, SoupShape::Pinwheel}) {
        for (const char* rule : {"B3/S23", "B2/S34H"}) {
            Pair pair(device(), {}, {parseRule(rule), {.mode = Mode::BlendWheel}}, GetParam());
            pair.both([&](Engine& engine) {
                engine.load(cells);
                engine.paintAs({{kMaxGridSide, kMaxGridSide - 1}, 0.4, shape});
            });
            EXPECT_TRUE(pair.agree()) << infoOf(shape).name << ' ' << rule;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Soups, EachStage::stages(), EachStage::nameOfTest);

using Motion = std::function<Point(Point)>;

/// What leaves each kind of soup on squares unchanged.
std::vector<Motion> motionsOf(Symmetry symmetry, Size size, bool gridIsSquare) {
    // An even side has its middle between cells -1 and 0.
    const Point middle{size.width % 2 - 1, size.height % 2 - 1};
    const Motion across = [=](Point p) { return Point{middle.x - p.x, p.y}; };
    const Motion down = [=](Point p) { return Point{p.x, middle.y - p.y}; };
    const Motion diagonal = [](Point p) { return Point{p.y, p.x}; };
    const Motion halfTurn = [=](Point p) { return middle - p; };
    const Motion quarterTurn = [=](Point p) { return across(diagonal(p)); };
    if (symmetry == Symmetry::Turns) return {gridIsSquare ? quarterTurn : halfTurn};
    if (symmetry == Symmetry::Kaleidoscope && gridIsSquare) return {across, down, diagonal};
    return {across, down};
}

void expectUnchangedBy(const std::vector<Motion>& motions, Engine& engine) {
    const CellMap first = engine.read(kWholePlane, Detail::CellsAndColours);
    engine.step(20);
    const CellMap later = engine.read(kWholePlane, Detail::Cells);
    ASSERT_GT(later.population(), 20U);
    for (const Motion& motion : motions) {
        EXPECT_EQ(first.mapped(motion), first);
        EXPECT_EQ(later.mapped(motion), later);
    }
}

TEST(SoupSymmetry, LastsOnOddAndEvenGrids) {
    for (const SoupShapeInfo& info : kShaped) {
        if (info.symmetry == Symmetry::None) continue;
        for (const char* suffix : {"T80,80", "P81,81", "T101,70", "P90,71", "T96,64"}) {
            SCOPED_TRACE(fmt::format("{} on {}", info.name, suffix));
            const Grid grid = gridFrom(suffix);
            const Laws laws{.colour = {.mode = Mode::Majority, .spectrum = grid.size.width % 2 == 0}, .seed = 3};
            expectUnchangedBy(motionsOf(info.symmetry, grid.size, grid.size.width == grid.size.height),
                              *sownOnCpu(grid, laws, grid.size, info.shape));
        }
    }
}

TEST(SoupSymmetry, AMandalaHasAllOfItsOwnOnThePlaneWhateverTheSoupsSides) {
    const Laws laws{.colour = {.mode = Mode::Majority}};
    expectUnchangedBy(motionsOf(Symmetry::Kaleidoscope, {120, 80}, true),
                      *sownOnCpu({}, laws, {120, 80}, SoupShape::Mandala));
}

TEST(SoupSymmetry, OnHexagonsIsThatOfTheHoneycomb) {
    const Motion across = [](Point p) { return Point{p.y - p.x, p.y}; };
    const Motion halfTurn = [](Point p) { return -p; };
    const Motion sixthTurn = [](Point p) { return Point{p.x - p.y, p.x}; };
    const Laws laws{.rule = parseRule("B2/S34H"), .colour = {.mode = Mode::Majority}};
    expectUnchangedBy({across, halfTurn}, *sownOnCpu({}, laws, {120, 81}, SoupShape::Mirror));
    expectUnchangedBy({across, sixthTurn}, *sownOnCpu({}, laws, {120, 90}, SoupShape::Mandala));
    expectUnchangedBy({sixthTurn}, *sownOnCpu({}, laws, {91, 91}, SoupShape::Pinwheel));
    const Grid torus = gridFrom("T120,80");
    expectUnchangedBy({[&](Point p) { return torus.cellAt(-p).value(); }},
                      *sownOnCpu(torus, laws, torus.size, SoupShape::Lace));
}

TEST(SoupShapes, LeaveEmptySpace) {
    constexpr Size kWindow{320, 180};
    for (const SoupShapeInfo& info : kShaped) {
        if (info.figure == Figure::Whole) continue;
        const auto engine = sownOnCpu({Edges::Wrap, kWindow}, {}, kWindow, info.shape, 1);
        const double share = static_cast<double>(engine->census().population) / static_cast<double>(kWindow.area());
        EXPECT_GT(share, 0.2) << info.name;
        EXPECT_LT(share, 0.7) << info.name;
    }
}

TEST(SoupShapes, AreNotEmptyOnASmallGrid) {
    for (const SoupShapeInfo& info : kShaped) {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const auto engine = sownOnCpu({Edges::Wrap, {40, 30}}, {.seed = seed}, {40, 30}, info.shape);
            EXPECT_GT(engine->census().population, 20U) << info.name << ' ' << seed;
        }
    }
}

TEST(SoupShapes, HueSpansAboutHalfTheWheelWithNoSeamEvenInBlendSpectrum) {
    constexpr Size kWindow{240, 135};
    const Grid torus{Edges::Wrap, kWindow};
    for (const SoupShapeInfo& info : kShaped) {
        const Laws laws{.colour = {.mode = Mode::BlendSpectrum, .numbers = {.hue = 300}}};
        const auto engine = sownOnCpu(torus, laws, kWindow, SoupShape::Uniform, 1);
        engine->paintAs({kWindow, 1, info.shape});
        const CellMap cells = engine->read(kWholePlane, Detail::CellsAndColours);
        std::set<double> hues;
        double steepest = 0;
        cells.forEachCell([&](Point cell, Colour colour) {
            hues.insert(colour.hueDegrees());
            for (const Point step : {Point{1, 0}, Point{0, 1}}) {
                const Colour beside = cells.colourAt(torus.cellAt(cell + step).value()).value();
                steepest = std::max(steepest, std::abs(beside.hueDegrees() - colour.hueDegrees()));
                ASSERT_EQ(beside.tone, colour.tone);
            }
        });
        EXPECT_LT(steepest, 15) << info.name;
        EXPECT_GT(*hues.rbegin() - *hues.begin(), 150) << info.name;
        EXPECT_LE(*hues.rbegin() - *hues.begin(), 240) << info.name;
    }
}

// Links hold only the recipe. These were recorded when the shapes were released, and must never be recorded again.
TEST(SoupShapes, AreAsTheyWereReleased) {
    struct Released {
        std::string_view shape;
        std::uint64_t squares;
        std::uint64_t hexagons;
    };
    constexpr auto kColourChecksums = std::to_array<Released>({
        {"uniform", 0xe286438866c46d06, 0x550673cc6aaff4d5},
        {"islands", 0xc5f3ae96811e4196, 0x101a40c6f4620e87},
        {"ribbons", 0x3dffef69d7ad6683, 0x62c6eabe70bc4d2b},
        {"mirror", 0xbafbc20e2ed81134, 0x67abc21c5ce0bccc},
        {"mandala", 0x993a35090a8f6b8d, 0x69c411b9aeb6c7d7},
        {"pinwheel", 0x7d0a88f62607a749, 0x808bf39af21f3754},
        {"bloom", 0xa3178911b8cbc9de, 0xfd14b9604d509bba},
        {"lace", 0xd5708c7a3e46c0cf, 0xc32d74e92e602d85},
        {"tiles", 0x63b96bbad77290a8, 0x68938687321766f8},
        {"carpet", 0x4bb453d7a45b81f4, 0x7b77345a6c10318c},
    });
    static_assert(kColourChecksums.size() == kSoupShapes.size());
    for (const Released& released : kColourChecksums) {
        const auto checksumUnder = [&](const char* rule, const ColourSettings& colour, Size size) {
            return sownOnCpu({Edges::Wrap, size}, {parseRule(rule), colour, 7}, size,
                             soupShapeNamed(released.shape).value())
                ->checksums()
                .colours;
        };
        const ModeNumbers numbers = rollNumbers(7);
        EXPECT_EQ(checksumUnder("B3/S23", {.mode = Mode::BlendWheel, .numbers = numbers}, {320, 180}), released.squares)
            << released.shape;
        EXPECT_EQ(
            checksumUnder("B2/S34H", {.mode = Mode::BlendSpectrum, .spectrum = false, .numbers = numbers}, {161, 90}),
            released.hexagons)
            << released.shape;
    }
}

}  // namespace
}  // namespace chromalife::testing
