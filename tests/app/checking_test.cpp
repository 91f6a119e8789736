// Identifying a pattern, and comparing the GPU with the reference.
#include "analysis/comparison.hpp"
#include "analysis/identification.hpp"
#include "core/messages.hpp"
#include "library/library.hpp"
#include "reference/reference_engine.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

using Kind = Identity::Kind;

Identity identityOf(const CellMap& cells, Grid grid = {}, std::uint64_t limit = 400, std::uint64_t lead = 0) {
    const auto engine = reference::makeEngine(grid, {});
    engine->load(cells);
    engine->step(lead);
    Identification identification(*engine, limit);
    std::optional<Identity> identity;
    while (!identity) identity = identification.advance(0);
    EXPECT_EQ(engine->generation(), lead);
    return *identity;
}

const CellMap& builtIn(const char* name) {
    return library::find(name)->pattern.cells;
}

TEST(Identifying, FindsWhatIsPublishedOfTheClassics) {
    for (const auto& [name, description] : std::initializer_list<std::pair<const char*, const char*>>{
             {"beehive", "still life"},
             {"blinker", "oscillator of period 2"},
             {"pentadecathlon", "oscillator of period 15"},
             {"gabriels-p138", "oscillator of period 138"},
             {"glider", "spaceship of speed c/4 diagonal, period 4"},
             {"lightweight-spaceship", "spaceship of speed c/2 orthogonal, period 4"},
             {"weekender", "spaceship of speed 2c/7 orthogonal, period 7"},
             {"sir-robin", "spaceship of speed (2,1)c/6 oblique, period 6"},
             {"diehard", "dies out after 130 generations"},
             {"gosper-gun", "no repeat found in 400 generations"}}) {
        EXPECT_EQ(describe(identityOf(builtIn(name))), description) << name;
    }
    EXPECT_EQ(identityOf(glider()).travel, (Point{1, 1}));
    EXPECT_EQ(describe(identityOf({})), "empty");
}

TEST(Identifying, SaysHowLongAPatternTakesToSettle) {
    EXPECT_EQ(describe(identityOf(drawn({"OO", "O."}))), "becomes a still life after 1 generation");
    // The T-tetromino is traffic lights from generation 9.
    EXPECT_EQ(identityOf(drawn({"OOO", ".O."})), (Identity{Kind::Oscillator, 2, {}, 9}));
}

TEST(Identifying, KeepsToItsLimit) {
    EXPECT_EQ(identityOf(builtIn("pentadecathlon"), {}, 15).period, 15U);
    EXPECT_EQ(identityOf(builtIn("pentadecathlon"), {}, 14).kind, Kind::Unknown);
    EXPECT_EQ(identityOf(builtIn("diehard"), {}, 260).kind, Kind::Empty);
}

TEST(Identifying, AShipHasOneSpeedWhereverItIsOnATorus) {
    for (std::uint64_t lead = 0; lead < 80; lead += 3) {
        const Identity found = identityOf(glider(), {Edges::Wrap, {20, 20}}, 400, lead);
        EXPECT_EQ(found, (Identity{Kind::Spaceship, 4, {1, 1}, found.after})) << lead;
    }
}

TEST(Identifying, APartIsTakenOnItsOwn) {
    const auto engine = reference::makeEngine({Edges::Dead, {12, 12}}, {});
    engine->load(drawn({"OO...O.", "OO....O", "....OOO"}, {-3, 0}));
    const auto kindIn = [&](const Rect& area) {
        return Identification(*partOnItsOwn(*engine, area)).advance(600).value().kind;
    };
    EXPECT_EQ(kindIn({-3, 0, 3, 3}), Kind::StillLife);
    EXPECT_EQ(kindIn({0, 0, 5, 5}), Kind::Spaceship);
    EXPECT_EQ(kindIn({-6, -6, 2, 2}), Kind::Empty);
}

CellMap coloured(std::initializer_list<std::pair<Point, std::uint16_t>> hues) {
    CellMap cells;
    for (const auto& [at, hue] : hues) cells.add(at, {hue, 180, 255});
    return cells;
}

TEST(Differences, LifeComesBeforeColourAndEachKindHasItsMark) {
    const CellPair cells{coloured({{{0, 0}, 1}, {{1, 0}, 2}, {{3, 0}, 4}}),
                         coloured({{{0, 0}, 1}, {{1, 0}, 9}, {{2, 0}, 3}})};
    const Difference difference = differenceIn(cells).value();
    EXPECT_EQ(difference.cell, (Point{2, 0}));
    EXPECT_EQ(describe(difference.onGpu), "dead");
    EXPECT_EQ(difference.count, 3U);
    EXPECT_EQ(differenceIn({cells.onGpu, cells.inReference, false}).value().count, 2U);
    EXPECT_FALSE(differenceIn({cells.onGpu, cells.onGpu}));

    const formats::Image image = drawSideBySide(cells, {0, 0, 4, 1}, 1, 0, std::nullopt);
    ASSERT_EQ(image.size, (Size{12, 1}));
    const auto pixel = [&](int x) -> std::uint32_t {
        return image.rgba[4 * x] << 16 | image.rgba[4 * x + 1] << 8 | image.rgba[4 * x + 2];
    };
    EXPECT_EQ(pixel(2), pixel(7)) << "dead on the GPU, and dead in the reference";
    EXPECT_NE(pixel(2), pixel(3));
    EXPECT_EQ((std::vector{pixel(8), pixel(9), pixel(10), pixel(11)}),
              (std::vector{kAgreeingColour, kOtherValueColour, kOnlyInReferenceColour, kOnlyOnGpuColour}));
}

class Comparing : public GlTest {
protected:
    static World worldOf(const Scene& scene) { return {EngineFactory(&device(), "auto", {}), scene}; }
    static void settle(Comparison& comparison) {
        while (comparison.busy()) comparison.advance(0, 1);
    }
};

TEST_F(Comparing, CountsTheGenerationsThatAgreeAndLeavesTheWorldAlone) {
    for (const Mode mode : {Mode::Density, Mode::Majority}) {
        World world =
            worldOf({.grid = {Edges::Wrap, {70, 50}}, .laws = {.colour = {.mode = mode}}, .soup = Soup{{70, 50}}});
        world.engine().step(7);
        Comparison comparison(world, {1000, 0}, 20);
        // With no time at all, it still gets there.
        while (comparison.agreeing() < 5 && !comparison.difference()) comparison.advance(1, 0);
        settle(comparison);
        comparison.advance(30 - comparison.agreeing(), 600);
        settle(comparison);
        EXPECT_FALSE(comparison.difference());
        EXPECT_EQ(comparison.agreeing(), 30U);
        EXPECT_EQ(world.generation(), 7U);

        world.engine().step(30);
        const Comparison::View& view = comparison.view();
        EXPECT_EQ(view.area, (Rect{15, -10, 20, 20}));
        EXPECT_EQ(view.cells.onGpu, world.engine().read(view.area, Detail::CellsAndColours));
        EXPECT_EQ(view.cells.inReference, view.cells.onGpu);
    }
}

TEST_F(Comparing, StopsAtAPlantedFaultAndGoesToIt) {
    const World world = worldOf({.cells = glider()});
    Comparison comparison(world, {-500, 70}, 100);
    comparison.advance(12, 600);
    comparison.plantFault();
    comparison.advance(100, 600);
    settle(comparison);
    ASSERT_TRUE(comparison.difference());
    EXPECT_EQ(comparison.generation(), 12U);
    EXPECT_EQ(comparison.difference()->cell, (Point{-500, 70}));
    EXPECT_TRUE(comparison.difference()->onGpu && !comparison.difference()->inReference);
    EXPECT_EQ(comparison.view().area, (Rect{-512, 58, 25, 25}));
    EXPECT_EQ(comparison.view().cells.onGpu.population(), 1U);
    EXPECT_EQ(world.engine().census().population, 5U);
}

TEST_F(Comparing, RefusesAWorldThatWouldHoldUpTheWindow) {
    const World world = worldOf({.grid = {Edges::Dead, {8192, 4097}}});
    EXPECT_TRUE(mentions(messageFrom([&] { Comparison(world, {}, 10); }), "too large"));
}

}  // namespace
}  // namespace chromalife::testing
