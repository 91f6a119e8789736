// How the camera moves by itself, and what a seek leaves behind.
#include <glm/geometric.hpp>
#include <set>

#include "session_fixture.hpp"

namespace chromalife::testing {
namespace {

class Viewing : public SessionTest {
protected:
    static constexpr Rect kFree{50, 0, 500, 400};

    /// In a window of which a panel hides a part, at 30 generations a second.
    void watch(const std::string& pattern, Values flags = {}) {
        launch({.source = readSourceArgument(pattern, {}), .parameters = std::move(flags)});
        send(command::SetViewport{{800, 450}, kFree});
        if (!session().viewport().fillingCellSize()) send(command::Fit{});
    }
    render::Camera shown() { return session().viewport().shownCamera(); }
    Rect bounds() { return narrowed(world().engine().census().bounds); }
};

TEST_F(Viewing, TheCameraEasesAboutThePointOfAZoomAndThenRests) {
    send(command::SetPaused{true});
    play(2, 1);
    const glm::dvec2 point = camera().pointAt({30, 100});
    send(command::Zoom{4, {30, 100}});
    send(command::Set{"tilt", 0.0});
    EXPECT_EQ(camera().cellSize, 16);
    double size = 4;
    for (int frame = 0; frame < 10; ++frame) {
        play(1, 1.0 / 60);
        EXPECT_GT(shown().cellSize, std::exchange(size, shown().cellSize));
        EXPECT_LT(glm::distance(shown().pixelOf(point), {30, 100}), 1);
    }
    EXPECT_LT(size, 16);
    EXPECT_TRUE(session().active());
    play(11, 1.0 / 60);
    EXPECT_EQ(shown(), camera());
    EXPECT_FALSE(session().active());
}

TEST_F(Viewing, ATurnEasesTheShortWayAndADragOrANewWorldNotAtAll) {
    send(command::Set{"turn", 170.0});
    play(2, 1);
    send(command::Orbit{20, 100});
    EXPECT_EQ(camera().turn, -170);
    EXPECT_EQ(camera().tilt, 80);
    play(1, 0.02);
    EXPECT_GT(shown().turn, 170);
    send(command::NewWorld{});
    EXPECT_EQ(shown(), camera());
    play(1, 0.02);
    send(command::Pan{{9, 0}});
    EXPECT_EQ(shown(), camera());
}

TEST_F(Viewing, WhatGrowsStaysInThePartThatIsFree) {
    for (const auto& [pattern, seconds] : {std::pair{"acorn", 15}, {"persian-carpet", 3}, {"glider", 20}}) {
        watch(pattern);
        int astray = 0;
        for (int frame = 0; frame < 30 * seconds; ++frame) {
            play(1, 1.0 / 30);
            astray += shown().shows(bounds(), kFree.grown(40)) ? 0 : 1;
        }
        EXPECT_EQ(astray, 0) << pattern;
        EXPECT_FALSE(session().setup().follow);
    }
}

TEST_F(Viewing, AnAcornGrowsInManyHuesUnlessASeedOrAModeSaysOtherwise) {
    watch("acorn");
    step(300);
    std::set<int> sixths;
    colours().forEachCell([&](Point /*cell*/, Colour colour) { sixths.insert(6 * colour.hue / kHueTurn); });
    EXPECT_GE(sixths.size(), 3U);
    launch({.source = readSourceArgument("acorn", {}), .world = {.seed = 7}});
    EXPECT_EQ(colour(), rollColourSettings(7));
    launch({.source = readSourceArgument("acorn", {}), .world = {.colour = {Mode::Age}}});
    EXPECT_EQ(colour().mode, Mode::Age);
}

TEST_F(Viewing, EscapingGlidersAreLetGo) {
    watch("r-pentomino");
    send(command::Set{"interval", 5.0});
    play(750, 1.0 / 30);
    ASSERT_GT(bounds().width, 2000);
    EXPECT_GT(camera().cellSize, 1);
    EXPECT_TRUE(camera().shows({-40, -30, 110, 55}, kFree)) << "its ash";
}

TEST_F(Viewing, TheCameraIsLeftAloneForAnOscillatorAndOnceTheUserHasTakenAHand) {
    const auto stays = [&](const std::function<void()>& first) {
        first();
        const render::Camera before = camera();
        play(200, 1.0 / 30);
        return camera() == before;
    };
    EXPECT_TRUE(stays([&] { watch("pulsar"); }));
    EXPECT_TRUE(stays([&] {
        launch({.source = readSourceArgument("acorn", {}), .parameters = {{"cell-size", 7.0}}});
    }));
    EXPECT_TRUE(stays([&] { launch({.source = readSourceArgument("acorn", {}), .parameters = {{"follow", false}}}); }));
    for (const app::Command& command :
         {app::Command(command::Pan{{1, 0}}), app::Command(command::Stamp{glider(), {9, 9}})}) {
        EXPECT_TRUE(stays([&] {
            watch("acorn");
            send(command);
        }));
    }
    EXPECT_FALSE(stays([&] { send(command::Fit{}); }));
}

TEST_F(Viewing, DriftIsSlowAndLeansTowardsWhatIsBusiest) {
    // A field of blocks on the left, and on the right a gun that is fewer cells.
    CellMap cells = std::get<Pattern>(readSourceArgument("gosper-gun", {}).document.content).cells.moved({10, -5});
    forEachCellOf({0, 0, 6, 8}, [&](Point at) { cells.overlay(drawn({"OO", "OO"}, at * 4 + Point{-40, -15})); });
    send(command::SetGrid{});
    send(command::Clear{});
    send(command::Stamp{cells});
    send(command::Set{"cell-size", 2.0});
    send(command::Set{"drift", true});
    const glm::dvec2 start = camera().centre;
    play(100, 0.1);
    EXPECT_EQ(camera().turn, 0) << "it is paused";
    send(command::SetPaused{false});
    for (int frame = 0; frame < 400; ++frame) {
        const render::Camera before = camera();
        play(1, 0.1);
        ASSERT_LT(glm::distance(camera().centre, before.centre) * 2, 0.3);
        ASSERT_LT(camera().turn - before.turn, 0.13);
    }
    EXPECT_GT(camera().turn, 30);
    EXPECT_GT(camera().centre.x, start.x + 12);

    send(command::Pan{{1, 0}});
    const render::Camera held = camera();
    play(30, 0.1);
    EXPECT_EQ(camera(), held) << "it gives way to the user";
}

TEST_F(Viewing, ACameraThatWandersOverACopyComesHome) {
    send(command::Set{"tilt", 30.0});
    play(2, 1);
    send(command::Pan{{-130, 0}});
    play(1, 0.02);
    EXPECT_NEAR(camera().centre.x, 32.5 - 40, 1e-9);
    EXPECT_EQ(shown(), camera());
}

TEST_F(Viewing, FollowingToTheEdgeOfARepeatingWorldComesToRest) {
    launch({.source = readSourceArgument("block", {}),
            .world = {.size = Size{400, 400}, .shift = {197, 0}},
            .parameters = {{"tilt", 30.0}},
            .paused = true});
    send(command::SetViewport{{800, 450}, {0, 0, 300, 450}});
    play(300, 1.0 / 30);
    EXPECT_FALSE(session().active());
    EXPECT_TRUE(camera().shows(bounds(), {0, 0, 300, 450}));
}

TEST_F(Viewing, AStrokeThatCrossesIntoAnotherCopyGoesOverTheEdge) {
    send(command::Clear{});
    send(command::BeginStroke{{18, 0}, command::Pen::Toggle});
    send(command::ContinueStroke{{-19, 0}, {40, 0}});
    EXPECT_EQ(cells().points(), (std::vector<Point>{{-20, 0}, {-19, 0}, {18, 0}, {19, 0}}));
}

TEST_F(Viewing, ASeekCountsThePopulationOnItsWay) {
    openText("x = 3, y = 3\nb2o$2o$bo!");
    send(command::GoTo{1280});
    while (session().active()) play(1, 1);
    const auto samples = session().document().timeline().population().samples();
    ASSERT_GE(samples.size(), 128U);
    for (std::size_t index = 1; index < samples.size(); ++index)
        EXPECT_TRUE(PopulationLog::joins(samples[index - 1], samples[index], 1280));
    // The R-pentomino has 121 cells at generation 100, and 116 from 1,103 on.
    const auto at = [&](std::uint64_t generation) {
        return std::ranges::find(samples, generation, &PopulationLog::Sample::generation)->population;
    };
    EXPECT_EQ(at(100), 121U);
    EXPECT_EQ(at(1110), 116U);
    EXPECT_FALSE(PopulationLog::joins({0}, {1280}, 1280));
}

TEST_F(Viewing, AWitnessSeesTheGenerationsBetweenFrames) {
    std::vector<std::uint64_t> seen;
    session().advance({0.135, 1000, 0, [&](const World& witnessed) { seen.push_back(witnessed.generation()); }});
    EXPECT_EQ(seen, (std::vector<std::uint64_t>{0, 1, 2, 3}));
    EXPECT_EQ(world().generation(), 4U);
    session().advance({1, 1000, 0, [&](const World& witnessed) { seen.push_back(witnessed.generation()); }});
    EXPECT_EQ(seen.size(), world().generation()) << "a late frame skips none";
}

TEST_F(Viewing, ALinkCarriesTurnTiltAndDepthAndUndoBringsBackThoseBefore) {
    for (const auto& [name, value] : {std::pair{"turn", -12.5}, {"tilt", 40.0}, {"depth", 9.0}})
        send(command::Set{name, value});
    const render::Camera saved = camera();
    const std::string link = session().exportText(formats::Format::Link).value();
    launch({});
    openText(link);
    EXPECT_EQ(camera(), saved);
    send(command::Undo{});
    EXPECT_TRUE(camera().flat());
}

}  // namespace
}  // namespace chromalife::testing
