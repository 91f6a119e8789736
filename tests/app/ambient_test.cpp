// Noticing that a world has settled, and what is then done about it.
#include "analysis/settle_detector.hpp"
#include "app/session_fixture.hpp"
#include "library/library.hpp"
#include "reference/reference_engine.hpp"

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
