// Editing, rewinding and inspecting, case by case.
#include "analysis/hue_survey.hpp"
#include "app/monkey.hpp"
#include "app/session_fixture.hpp"
#include "reference/reference_engine.hpp"

namespace chromalife::testing {
namespace {

constexpr Colour kRed{5000, 170, 255};
constexpr Colour kBlue{47000, 180, 255};

class Studio : public SessionTest {
protected:
    Studio() {
        launch({.world = {.colour = {.mode = Mode::Majority}}, .paused = true});
        send(command::Clear{});
    }
    void goTo(std::uint64_t generation) { carryOut(session(), command::GoTo{generation}); }
};

TEST_F(Studio, ABrushIsADiscInItsColourAndLeavesNoGaps) {
    send(command::BeginStroke{{0, 0}, command::Pen::Toggle, {5, kRed}});
    EXPECT_EQ(cells(), drawn({".OOO.", "OOOOO", "OOOOO", "OOOOO", ".OOO."}, {-2, -2}));
    send(command::ContinueStroke{{12, 0}});
    EXPECT_EQ(cells().cropped({-1, -2, 15, 5}).population(), 75U);
    colours().forEachCell([](Point /*cell*/, Colour colour) { ASSERT_EQ(colour, kRed); });

    // A wide brush draws even when it starts on a live cell.
    send(command::BeginStroke{{0, 0}, command::Pen::Toggle, {2, kBlue}});
    EXPECT_EQ(colours().colourAt({-1, -1}), kBlue);
    send(command::BeginStroke{{6, 0}, command::Pen::Erase, {3}});
    EXPECT_EQ(cells().cropped({4, -1, 5, 3}), drawn({"O...O", "O...O", "O...O"}, {4, -1}));
}

TEST_F(Studio, AStampAddsToWhatIsThereAndSaysWhatDidNotFit) {
    stroke({3, 3}, {3, 3});
    send(command::Stamp{glider(), {3, 3}, kBlue});
    EXPECT_EQ(cells(), drawn({"OO.", "..O", "OOO"}, {3, 3}));
    EXPECT_EQ(colours().colourAt({4, 3}), kBlue);
    send(command::Stamp{glider().painted([](Point) { return kRed; }), {18, 0}, kBlue});
    EXPECT_EQ(colours().colourAt({19, 0}), kRed);
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Warning), "2 of the cells did not fit"));
    send(command::Stamp{glider(), {500, 0}});
    EXPECT_TRUE(mentions(told(), "outside the grid"));
}

TEST_F(Studio, FillingAndClearingKeepToTheirArea) {
    send(command::Set{"density", 1.0});
    send(command::FillArea{{-100, -100, 200, 200}});
    EXPECT_EQ(cells().population(), 40U * 30U);
    send(command::ClearArea{{0, 0, 5, 4}});
    EXPECT_EQ(cells().population(), 40U * 30U - 20U);
    EXPECT_TRUE(cells().cropped({0, 0, 5, 4}).empty());

    send(command::Set{"density", 0.25});
    send(command::FillArea{{-20, -15, 40, 20}});
    EXPECT_NEAR(cells().cropped({-20, -15, 40, 20}).population(), 200, 45);
    EXPECT_EQ(cells().cropped({-20, 5, 40, 10}).population(), 400U);

    send(command::SetGrid{Grid{}});
    const Scene before = state();
    for (const Rect& vast : {kWholePlane, Rect{0, 0, 16'000'000, 1}}) {
        send(command::FillArea{vast});
        EXPECT_TRUE(mentions(told(), "too large"));
        EXPECT_EQ(state(), before);
    }
}

TEST_F(Studio, AGliderStepsBackAndTheFutureLastsUntilAnEdit) {
    send(command::Stamp{glider(), {}});
    goTo(8);
    stroke({-9, -9}, {-7, -9});
    goTo(12);
    const Scene end = state();
    send(command::SetPaused{false});
    for (int back = 0; back < 8; ++back) send(command::StepBack{});
    EXPECT_TRUE(session().time().paused());
    EXPECT_EQ(cells(), glider({1, 1}));

    // A choice that changes nothing is no edit. Playing on repeats the stroke.
    send(command::SetColour{colour()});
    send(command::Set{"interval", 100.0});
    send(command::SetPaused{false});
    play(1, 0.85);
    EXPECT_EQ(state(), end);

    goTo(4);
    send(command::Repaint{});
    EXPECT_EQ(session().document().timeline().latest(world()), 4U);
    goTo(12);
    EXPECT_EQ(cells(), glider({3, 3}));
}

TEST_F(Studio, UndoBringsBackAFutureThatAnEditDiscarded) {
    send(command::Stamp{glider(), {}});
    step(4);
    stroke({-9, -9}, {-7, -9});
    step(2);
    const Scene end = state();
    for (const app::Command& edit : {app::Command(command::ClearArea{kWholePlane}), app::Command(command::Repaint{})}) {
        goTo(1);
        send(edit);
        send(command::Undo{});
        goTo(6);
        EXPECT_EQ(state(), end);
    }
}

TEST_F(Studio, ARuleAndItsGridChangeAsOne) {
    // Larger than Life does not run on a Klein bottle.
    const std::string wide = "R2,C0,M1,S5..8,B6..7,NM";
    send(command::SetRule{"B3/S23:K24*,16"});
    send(command::SetRule{wide});
    EXPECT_TRUE(mentions(told(), "twisted"));
    step(1);
    for (const std::string& text : {wide + ":T20,20", std::string("B3/S23:K24*,16"), std::string("B3/S23:T0,24")}) {
        send(command::SetRule{text});
        EXPECT_EQ(toString(world().laws().rule) + gridSuffix(world().grid()), text);
        step(1);
    }
    EXPECT_EQ(told(), "");
    goTo(1);
    EXPECT_EQ(toString(world().laws().rule), wide);
}

TEST_F(Studio, ThePastBeginsWhereTheWorldWasOpened) {
    openText("#CXRLE Gen=40\nx = 3, y = 3\nbo$2bo$3o!");
    step(2);
    goTo(39);
    EXPECT_TRUE(mentions(told(), "only to generation 40"));
    for (int back = 0; back < 3; ++back) send(command::StepBack{});
    EXPECT_EQ(world().generation(), 40U);
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Info), "no further"));
}

TEST_F(Studio, ALinksPastBeginsWithItsSoup) {
    launch({.paused = true});
    step(9);
    const Scene ninth = state();
    step(1);
    openText(session().exportText(formats::Format::Link).value());
    send(command::StepBack{});
    play(2, 0.1);
    EXPECT_EQ(state(), ninth);
    EXPECT_TRUE(world().usersOwn());
}

TEST_F(Studio, ALongJourneyShowsProgressAndCanBeStopped) {
    send(command::Stamp{glider(), {}});
    send(command::GoTo{UINT64_MAX});
    const std::uint64_t start = world().generation();
    session().advance({});
    EXPECT_GT(world().generation(), start);
    EXPECT_EQ(session().time().seek().value().to, UINT64_MAX);
    send(command::StopGoing{});
    const std::uint64_t stop = world().generation();
    play(3, 0.1);
    EXPECT_EQ(world().generation(), stop);
    EXPECT_FALSE(session().active());
    goTo(4);
    EXPECT_EQ(cells(), glider({1, 1}));
}

TEST_F(Studio, ThePopulationIsLoggedUpToThePresentCourse) {
    send(command::Stamp{drawn({"OOOO"}), {}});
    for (int generation = 0; generation < 3; ++generation) {
        play(1, 0.1);
        step(1);
    }
    goTo(1);
    send(command::ClearArea{kWholePlane});
    const auto samples = session().document().timeline().population().samples();
    ASSERT_EQ(samples.size(), 2U);
    EXPECT_EQ(std::pair(samples[0].population, samples[1].population), std::pair(Population{4}, Population{6}));
}

TEST(PopulationLog, StaysSmallAndCoversThePastEvenly) {
    PopulationLog log;
    for (std::uint64_t generation = 0; generation <= 100'000; ++generation) log.add({generation, 2 * generation});
    EXPECT_LE(log.samples().size(), PopulationLog::kMostSamples);
    EXPECT_EQ(log.samples().front().generation, 0U);
    EXPECT_EQ(log.samples().back().population, 200'000U);
    for (std::size_t index = 1; index < log.samples().size(); ++index)
        EXPECT_LT(log.samples()[index].generation - log.samples()[index - 1].generation, 1500U);
}

class Capped : public ::testing::Test {
protected:
    /// As if each change took a second, so that a snapshot is due before every step.
    void changeAndStep(Timeline& timeline, std::size_t bytes) {
        world.repaint();
        timeline.record(world, {&World::repaint, bytes}, 1);
        seen.push_back(world.engine().checksums());
        timeline.step(world, budget, 1, 1, Timeline::Priority::Speed);
    }
    void expectExactBackTo(Timeline& timeline, std::uint64_t earliest) {
        for (std::uint64_t goal = seen.size(); goal-- > earliest;) {
            timeline.leapTowards(world, goal);
            while (world.generation() < goal)
                timeline.step(world, budget, goal - world.generation(), 1, Timeline::Priority::Rewind);
            ASSERT_EQ(world.engine().checksums(), seen[goal]) << goal;
            ASSERT_LE(timeline.bytes(), cap);
        }
    }

    const EngineFactory engines{nullptr, "reference", {}};
    const Scene scene{.grid = {Edges::Wrap, {64, 48}}, .laws = {.colour = {Mode::Majority}}, .soup = Soup{{64, 48}}};
    World world{engines, scene};
    const std::size_t cap = 6 * world.engine().memoryBytes();
    StepBudget budget;
    std::vector<Checksums> seen;
};

TEST_F(Capped, SnapshotsThinOutAndEveryGenerationIsStillExact) {
    Timeline timeline(cap);
    for (int generation = 0; generation < 60; ++generation) {
        changeAndStep(timeline, 0);
        ASSERT_LE(timeline.bytes(), cap);
    }
    EXPECT_GT(timeline.bytes(), cap / 2);
    EXPECT_EQ(timeline.earliest(world), 0U);
    expectExactBackTo(timeline, 0);
}

TEST_F(Capped, ManyLargeEditsCostTheOldestPast) {
    Timeline timeline(cap);
    for (int generation = 0; generation < 60; ++generation) changeAndStep(timeline, cap / 50);
    const std::uint64_t earliest = timeline.earliest(world);
    EXPECT_GT(earliest, 40U);
    EXPECT_LT(earliest, 58U);
    expectExactBackTo(timeline, earliest);
}

TEST_F(Capped, AWorldOverTheCapRunsWithoutAPast) {
    Timeline timeline(world.engine().memoryBytes() - 1);
    for (int generation = 0; generation < 3; ++generation) changeAndStep(timeline, 0);
    EXPECT_EQ(timeline.earliest(world), 3U);
    EXPECT_EQ(timeline.bytes(), 0U);
}

HueSurvey::Histogram surveyOf(const CellMap& cells, const Grid& grid) {
    const std::unique_ptr<Engine> engine = reference::makeEngine(grid, {.colour = {Mode::Majority}});
    engine->load(cells);
    HueSurvey survey;
    for (survey.start(cells.bounds()); survey.working();) survey.work(*engine, 0);
    return survey.histogram();
}

TEST(HueSurvey, CountsAllOfASmallOrScatteredWorld) {
    for (const int distance : {300, 900'000'000}) {
        CellMap cells = glider({-distance, -distance}).painted([](Point) { return kRed; });
        cells.add({distance, 7}, kBlue);
        HueSurvey::Histogram expected;
        expected.cells[2] = 5;   // 27 degrees.
        expected.cells[25] = 1;  // 258 degrees.
        const HueSurvey::Histogram found = surveyOf(cells, Grid{});
        EXPECT_EQ(found.cells, expected.cells);
        EXPECT_FALSE(found.sampled);
    }
}

TEST(HueSurvey, SamplesALargeWorldFairly) {
    // The left quarter is red.
    CellMap cells;
    for (int y = -512; y < 512; y += 8) {
        for (int x = -1024; x < 1024; x += 8) cells.add({x, y}, x < -512 ? kRed : kBlue);
    }
    const HueSurvey::Histogram found = surveyOf(cells, {Edges::Wrap, {2048, 1024}});
    EXPECT_TRUE(found.sampled);
    EXPECT_LT(found.cells[2] + found.cells[25], cells.population() / 4);
    EXPECT_NEAR(1.0 * found.cells[2] / (found.cells[2] + found.cells[25]), 0.25, 0.05);
}

}  // namespace
}  // namespace chromalife::testing
