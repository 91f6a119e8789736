// Noticing that a world has settled or become dull, and what is then done about it.
#include "analysis/dullness_detector.hpp"
#include "analysis/settle_detector.hpp"
#include "app/session_fixture.hpp"
#include "library/library.hpp"
#include "reference/reference_engine.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

CellMap patterns(std::initializer_list<std::pair<const char*, Point>> placed) {
    CellMap all;
    for (const auto& [name, corner] : placed) {
        for (const Point cell : library::find(name)->pattern.cells.points()) all.add(cell + corner);
    }
    return all;
}

bool settles(const CellMap& cells, const Grid& grid = {Edges::Wrap, {128, 128}}) {
    const std::unique_ptr<Engine> engine = reference::makeEngine(grid, {});
    engine->load(cells);
    SettleDetector detector;
    detector.watch(*engine);
    bool settled = false;
    while (detector.watching()) settled = detector.work(1);
    EXPECT_EQ(engine->generation(), 0U);
    return settled;
}

TEST(SettleDetector, SeesThroughBlinkersAndCirclingGliders) {
    EXPECT_TRUE(settles({}));
    EXPECT_TRUE(settles(patterns({{"block", {0, 0}}, {"beehive", {10, 0}}})));
    EXPECT_TRUE(settles(patterns({{"blinker", {0, 0}}, {"pulsar", {20, 0}}, {"pentadecathlon", {-30, 0}}})));
    EXPECT_TRUE(settles(patterns({{"glider", {0, 0}}, {"blinker", {40, 0}}, {"block", {-40, 0}}})));
    EXPECT_TRUE(settles(patterns({{"tumbler", {0, 0}}, {"pulsar", {20, 0}}})));  // Periods 14 and 3.
}

TEST(SettleDetector, IsNotFooledByAGunOrByChaos) {
    EXPECT_FALSE(settles(patterns({{"gosper-gun", {0, 0}}}), Grid{}));
    EXPECT_FALSE(settles(patterns({{"gosper-gun", {0, 0}}}), {Edges::Wrap, {320, 180}}));
    EXPECT_FALSE(settles(patterns({{"acorn", {0, 0}}})));
}

constexpr Grid kSmallTorus{Edges::Wrap, {128, 96}};

bool provesDull(const Engine& engine) {
    DullnessDetector detector;
    detector.watch(engine, kSmallTorus.size);
    bool dull = false;
    while (detector.watching()) dull = detector.work(1);
    return dull;
}

bool dullAsCells(const CellMap& cells, const char* rule = "life") {
    const std::unique_ptr<Engine> engine = reference::makeEngine(kSmallTorus, {parseRule(rule)});
    engine->load(cells);
    return provesDull(*engine);
}

bool dullAsSoup(const char* rule, double density, std::uint64_t generation) {
    const std::unique_ptr<Engine> engine = reference::makeEngine(kSmallTorus, {parseRule(rule)});
    engine->sow({kSmallTorus.size, density});
    engine->step(generation);
    return provesDull(*engine);
}

TEST(DullnessDetector, FindsAshAndAFewGlidersDullThoughTheyHaveNotSettled) {
    EXPECT_TRUE(dullAsCells({}));
    EXPECT_TRUE(dullAsCells(patterns({{"pulsar", {20, -30}}, {"glider", {0, 0}}, {"glider", {-30, 10}}})));
    const CellMap dying = patterns({{"diehard", {0, 0}}});
    EXPECT_TRUE(dullAsCells(dying));
    EXPECT_FALSE(settles(dying));
}

TEST(DullnessDetector, FindsFrozenWorldsAndPlainNoiseDull) {
    EXPECT_TRUE(dullAsSoup("maze", 0.4, 100));
    EXPECT_TRUE(dullAsSoup("replicator", 0.5, 0));
}

TEST(DullnessDetector, LeavesLivelyWorldsAndSlowStartersAlone) {
    EXPECT_FALSE(dullAsSoup("life", 0.4, 0));
    EXPECT_FALSE(dullAsSoup("life", 0.4, 200));
    EXPECT_FALSE(dullAsSoup("star-wars", 0.3, 100));
    EXPECT_FALSE(dullAsCells(patterns({{"r-pentomino", {0, 0}}})));
}

TEST(DullnessDetector, CountsAChangeFromOneDyingStateToAnother) {
    const Rect area{0, 0, 20, 20};
    CellMap before;
    forEachCellOf(area, [&](Point cell) { before.add(cell); });
    CellMap after = before;
    EXPECT_TRUE(isDull(before, after, area));
    forEachCellOf(area, [&](Point cell) {
        before.setState(cell, 2);
        after.setState(cell, 3);
    });
    EXPECT_FALSE(isDull(before, after, area));
}

using DullnessOnAGpu = GlTest;

TEST_F(DullnessOnAGpu, IsFoundWithoutMovingTheWorld) {
    const EngineFactory engines(&device(), "auto", {});
    for (const Grid& grid : {kSmallTorus, Grid{}}) {
        for (const double density : {0.004, 0.4}) {
            const World world(engines, {.grid = grid,
                                        .laws = {.colour = {Mode::Majority}},
                                        .soup = Soup{kSmallTorus.size, density, SoupShape::Carpet}});
            EXPECT_EQ(provesDull(world.engine()), density < 0.1);
            EXPECT_EQ(world.generation(), 0U);
        }
    }
}

class Ambient : public SessionTest {
protected:
    /// A soup that is empty from the start.
    void launchDead(const char* ambient, double intervalMs = kDefaultIntervalMs) {
        launch({.world = {.density = 0}, .parameters = {{"interval", intervalMs}}});
        send(command::Set{"ambient", ambient});
    }
    /// Whether the world was replaced in so many seconds.
    bool renewedWithin(int seconds) {
        const std::uint64_t before = world().id();
        for (int frame = 0; frame < 30 * seconds && world().id() == before; ++frame) play(1, 1.0 / 30);
        return world().id() != before;
    }
};

TEST_F(Ambient, RenewsASettledSoupWithACrossfadeAtAnySpeed) {
    for (const double intervalMs : {kDefaultIntervalMs, 4000.0}) {
        launchDead("until-touched", intervalMs);
        EXPECT_FALSE(session().motion(0).fadesIn);
        EXPECT_TRUE(renewedWithin(28));
        EXPECT_TRUE(session().motion(0).fadesIn);
        EXPECT_NE(world().laws().seed, 1U);
    }
}

TEST_F(Ambient, LeavesPlainNoiseWithinTenSeconds) {
    launch({.world = {.rule = GivenRule{"replicator"}, .size = Size{97, 83}, .density = 0.5},
            .parameters = {{"ambient", "always"}}});
    EXPECT_FALSE(renewedWithin(5));
    EXPECT_TRUE(renewedWithin(5));
}

TEST_F(Ambient, ARuleThatStartsFromASquareIsNotTheUsersDrawing) {
    send(command::NewWorld{.rule = parseRule("persian-carpet")});
    EXPECT_EQ(cells().population(), 4U);
    EXPECT_FALSE(world().usersOwn());
}

TEST_F(Ambient, LeavesATouchedSoupAloneUnlessAlwaysOn) {
    launchDead("until-touched");
    send(command::Repaint{});
    EXPECT_FALSE(renewedWithin(40));
    send(command::Set{"ambient", "always"});
    EXPECT_TRUE(renewedWithin(28));
    EXPECT_TRUE(session().document().canUndo());
}

TEST_F(Ambient, NeverDiscardsWhatWasDrawnOrImportedOrPaused) {
    launchDead("always");
    const std::string link = session().exportText(formats::Format::Link).value();
    send(command::SetPaused{true});
    EXPECT_FALSE(renewedWithin(40));
    send(command::SetPaused{false});
    stroke({0, 0}, {2, 0});
    EXPECT_FALSE(renewedWithin(40));
    openText("2o$2o!");
    EXPECT_FALSE(renewedWithin(40));
    openText(link);
    EXPECT_FALSE(renewedWithin(40));
}

TEST_F(Ambient, RenewalsLeaveNothingBehind) {
    launch({.world = {.size = Size{4, 4}, .density = 0}, .parameters = {{"interval", 4000.0}, {"ambient", "always"}}});
    for (int renewal = 0; renewal < 100; ++renewal) ASSERT_TRUE(renewedWithin(28));
    EXPECT_FALSE(session().document().canUndo());
}

}  // namespace
}  // namespace chromalife::testing
