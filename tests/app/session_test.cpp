// What the keys and the overlay do to a running world, without a window.
#include <set>

#include "app/session_fixture.hpp"
#include "world/making/world_roll.hpp"

namespace chromalife::testing {
namespace {

using Switching = SessionTest;

TEST_F(Switching, LeavesTheCellsAndRepaintsJustWhenItShould) {
    const auto isWorkedOut = [](Mode mode) {
        return mode == Mode::Monochrome || mode == Mode::Density || mode == Mode::States;
    };
    const auto isPlain = [](Mode mode) { return mode == Mode::Monochrome || mode == Mode::States; };
    for (const ModeInfo& from : modes()) {
        for (const ModeInfo& to : modes()) {
            // Age paints every cell with the start of its ramp, which is also the colour of those two under Life.
            if (from.mode == to.mode || (isPlain(from.mode) && (isPlain(to.mode) || to.mode == Mode::Age))) continue;
            SCOPED_TRACE(std::string(from.name) + " to " + std::string(to.name));
            launch({.world = {.colour = {.mode = from.mode}}});
            step(5);
            const CellMap cellsBefore = cells();
            const CellMap coloursBefore = colours();
            setMode(to.mode);
            EXPECT_EQ(cells(), cellsBefore);
            EXPECT_EQ(world().generation(), 5U);
            const bool showsAtOnce = isWorkedOut(from.mode) || isWorkedOut(to.mode) || to.mode == Mode::Random;
            EXPECT_EQ(colours() != coloursBefore, showsAtOnce);
        }
    }
}

TEST_F(Switching, OptionsActFromTheNextGeneration) {
    launch({.world = {.colour = {Mode::BlendWheel, kPlainOptions}}});
    step(3);
    const CellMap before = colours();
    World unchanged = world().clone();
    set(&ColourSettings::persistence, false);
    set(&ColourSettings::mutation, 0.5);
    set(&ColourSettings::spectrum, false);
    EXPECT_EQ(colours(), before);
    step(1);
    unchanged.engine().step(1);
    EXPECT_EQ(world().engine().checksums().cells, unchanged.engine().checksums().cells);
    EXPECT_NE(world().engine().checksums().colours, unchanged.engine().checksums().colours);
}

TEST_F(Switching, EachRepaintDiffersInEveryMode) {
    for (const ModeInfo& info : modes()) {
        for (const bool spectrum : {false, true}) {
            launch({.world = {.colour = {info.mode, {{"spectrum", spectrum}}}}});
            const CellMap before = cells();
            std::set<std::uint64_t> seen{world().engine().checksums().colours};
            for (int press = 0; press < 5; ++press) {
                send(command::Repaint{});
                seen.insert(world().engine().checksums().colours);
            }
            EXPECT_EQ(seen.size(), 6U) << info.name;
            EXPECT_EQ(cells(), before);
        }
    }
}

TEST_F(Switching, TheGradientSpansASoupsGridButAPatternsBounds) {
    const auto degreesApart = [&](Point first, Point second) {
        const int turn = colours().colourAt(second).value().hue - colours().colourAt(first).value().hue;
        return floorMod(turn, kHueTurn) * 360.0 / kHueTurn;
    };
    launch({.world = {
                .density = 0,
                .colour = {
                    Mode::Majority,
                    {{"spectrum", true}, {"hue", 0.0}, {"repeats", 1.0}, {"mirrored", false}, {"vertical", false}}}}});
    stroke({0, 0}, {3, 0});
    send(command::Repaint{});
    EXPECT_NEAR(degreesApart({0, 0}, {1, 0}), 360.0 / 40, 0.02);

    openText("x = 4, y = 1, rule = B3/S23:T40,30\n4o!");
    EXPECT_NEAR(degreesApart({0, 0}, {1, 0}), 360.0 / 4, 0.02);
    send(command::Repaint{});
    EXPECT_NEAR(degreesApart({0, 0}, {1, 0}), 360.0 / 4, 0.02);
}

TEST_F(Switching, MutationTogglesBetweenNoneAndTheLastRate) {
    send(command::ToggleMutation{});
    EXPECT_EQ(colour().mutation, 0.01);
    set(&ColourSettings::mutation, 0.25);
    send(command::ToggleMutation{});
    EXPECT_EQ(colour().mutation, 0);
    send(command::ToggleMutation{});
    EXPECT_EQ(colour().mutation, 0.25);
}

using NewWorlds = SessionTest;

TEST_F(NewWorlds, AreTitledSoupsOfFourPixelCellsFromANewSeed) {
    EXPECT_EQ(camera().cellSize, 4);
    step(3);
    told();
    send(command::Set{"soup", "uniform"});
    std::set<std::uint64_t> seeds{1};
    std::uint64_t population = 0;
    for (int press = 0; press < 20; ++press) {
        send(command::NewWorld{});
        seeds.insert(world().laws().seed);
        population += cells().population();
        EXPECT_EQ(world().generation(), 0U);
        EXPECT_EQ(world().grid(), (Grid{Edges::Wrap, {40, 30}}));
        EXPECT_EQ(colour(), rollWorld(world().laws().seed, {}).colour);
        EXPECT_TRUE(mentions(told(app::Notice::Kind::Title), infoOf(colour().mode).title));
    }
    EXPECT_EQ(seeds.size(), 21U);
    EXPECT_NEAR(population / (20.0 * 40 * 30), 0.45, 0.025);
}

TEST(Rolls, OfPersistenceGoBothWaysUnderEveryPinnedMode) {
    for (const ModeInfo& pinned : modes()) {
        std::set<bool> persistences;
        for (std::uint64_t seed = 1; seed <= 60; ++seed)
            persistences.insert(rollWorld(seed, {}, {.colour = {pinned.mode}}).colour.persistence);
        EXPECT_EQ(persistences.size(), 2U) << pinned.name;
    }
}

TEST_F(NewWorlds, KeepWhatAFlagOrTheOverlayPinnedAndRollTheRest) {
    launch({.world = {
                .rule = GivenRule{"highlife"}, .size = Size{33, 17}, .colour = {Mode::Majority, {{"mutation", 0.5}}}}});
    send(command::SetPinned{"spectrum", true});
    set(&ColourSettings::spectrum, false);
    std::set<bool> persistences;
    std::set<int> hues;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        send(command::NewWorld{seed});
        EXPECT_EQ(std::tuple(colour().mode, colour().mutation, colour().spectrum),
                  std::tuple(Mode::Majority, 0.5, false));
        persistences.insert(colour().persistence);
        hues.insert(colour().numbers.hue);
    }
    EXPECT_EQ(persistences.size(), 2U);
    EXPECT_GT(hues.size(), 8U);
    EXPECT_EQ(toString(world().laws().rule), "B36/S23");
    EXPECT_EQ(world().grid().size, (Size{33, 17}));

    send(command::SetPinned{"mutation", false});
    send(command::NewWorld{1});
    EXPECT_EQ(colour().mutation, 0);
}

TEST_F(NewWorlds, KeepAChosenGridAfterClearing) {
    launch({.world = {.size = Size{33, 17}, .edges = Edges::Dead}});
    send(command::Clear{});
    send(command::NewWorld{2});
    EXPECT_EQ(world().grid(), (Grid{Edges::Dead, {33, 17}}));
}

TEST_F(NewWorlds, NeverCostTheUserAPatternOrADrawing) {
    openText(kGliderRle);
    const Scene imported = state();
    send(command::NewWorld{2});
    stroke({0, 0}, {9, 9});
    const Scene drawing = state();
    for (std::uint64_t seed = 3; seed < 3 + 2 * History::kMostSteps; ++seed) send(command::NewWorld{seed});

    std::vector<Scene> past;
    while (session().document().canUndo()) {
        send(command::Undo{});
        past.push_back(state());
    }
    EXPECT_EQ(past.size(), History::kMostSteps);
    EXPECT_EQ(std::count(past.begin(), past.end(), imported), 1);
    EXPECT_EQ(std::count(past.begin(), past.end(), drawing), 1);
}

TEST_F(NewWorlds, PushNothingOfTheUsersOutOfAFullHistory) {
    for (int x = 0; x < static_cast<int>(History::kMostSteps); ++x)
        open({.from = std::string(kGliderRle), .shift = {x, 0}});
    for (std::uint64_t seed = 1; seed <= 5; ++seed) send(command::NewWorld{seed});
    while (session().document().canUndo()) send(command::Undo{});
    EXPECT_EQ(cells(), glider());
}

TEST_F(NewWorlds, NeverCostTheUserASoupThatWasOpenedFromALink) {
    step(4);
    const Scene shared = state();
    const std::string link = session().exportText(formats::Format::Link).value();
    launch({.world = {.seed = 2}});
    openText(link);
    for (std::uint64_t seed = 3; seed < 9 + History::kMostSteps; ++seed) send(command::NewWorld{seed});
    while (session().document().canUndo()) send(command::Undo{});
    EXPECT_EQ(state(), shared);
}

using Speed = SessionTest;

TEST_F(Speed, IsOneLadderBothWays) {
    const auto walk = [&](const app::Command& key) {
        std::vector<double> rungs;
        while (rungs.empty() || rungs.back() != session().time().intervalMs()) {
            rungs.push_back(session().time().intervalMs());
            send(key);
        }
        return rungs;
    };
    const double usual = session().time().intervalMs();
    walk(command::Slower{});
    const std::vector<double> up = walk(command::Faster{});
    const std::vector<double> down = walk(command::Slower{});
    EXPECT_EQ(up, std::vector(down.rbegin(), down.rend()));
    EXPECT_TRUE(std::is_sorted(down.begin(), down.end()));
    EXPECT_GE(up.front(), 3000);
    EXPECT_LT(down.at(1), 1);
    EXPECT_EQ(down.front(), 0);
    EXPECT_EQ(std::count(up.begin(), up.end(), usual), 1);
}

TEST_F(Speed, FollowsTheClockAtAnyFrameRate) {
    for (const double interval : {4.0, 40.0, 700.0}) {
        for (const int framesASecond : {1, 7, 60, 144}) {
            launch({.parameters = {{"interval", interval}}});
            play(3 * framesASecond, 1.0 / framesASecond);
            EXPECT_NEAR(world().generation(), 3000 / interval, 1) << interval << " ms at " << framesASecond;
        }
    }
}

TEST_F(Speed, PausingStopsTheClockAndAStepIsOneGeneration) {
    launch({.parameters = {{"interval", 100.0}}});
    send(command::StepOnce{});
    play(30, 0.1);
    EXPECT_EQ(world().generation(), 1U);
    EXPECT_EQ(session().time().census(), (Census{cells().population(), cells().bounds()}));
    EXPECT_FALSE(session().active());
    send(command::SetPaused{false});
    play(1, 0.25);
    EXPECT_EQ(world().generation(), 3U);
}

using Editing = SessionTest;

TEST_F(Editing, AClickTogglesAndTheEraserOnlyErases) {
    send(command::Clear{});
    stroke({3, 4}, {3, 4});
    EXPECT_EQ(cells(), drawn({"O"}, {3, 4}));
    stroke({0, 0}, {1, 0}, command::Pen::Erase);
    stroke({500, 0}, {0, 0});
    EXPECT_EQ(cells(), drawn({"O"}, {3, 4}));
    stroke({3, 4}, {9, 4});
    EXPECT_EQ(cells(), CellMap());
    stroke({17, 0}, {60, 0});
    EXPECT_EQ(cells(), drawn({"OOO"}, {17, 0}));
}

TEST_F(Editing, StrokesHaveNoGaps) {
    for (const Point end : {Point{19, 3}, {-20, 14}, {2, -15}, {-9, -9}, {0, 11}, {-13, 1}}) {
        send(command::Clear{});
        stroke({0, 0}, end);
        const CellMap line = cells();
        EXPECT_EQ(line.population(), std::max(std::abs(end.x), std::abs(end.y)) + 1);
        for (const Point cell : line.points()) {
            const bool isEnd = cell == Point{} || cell == end;
            EXPECT_EQ(line.cropped({cell.x - 1, cell.y - 1, 3, 3}).population(), isEnd ? 2U : 3U);
        }
    }
}

TEST_F(Editing, EachChangeIsOneStepOfUndoAndRedo) {
    launch({.world = {.colour = {.mode = Mode::BlendWheel}}});
    const std::vector<std::function<void()>> changes{
        [&] { send(command::NewWorld{5}); },
        [&] {
            stroke({-5, -5}, {12, 9});
        },
        [&] { send(command::GrowCells{}); },
        [&] {
            send(command::SetGrid{{Edges::Dead, {9, 9}}});
        },
        [&] { send(command::ToggleWrap{}); },
        [&] {
            send(command::ShiftCells{{3, -2}});
        },
        [&] { send(command::SetRule{"23/36"}); },
        [&] { send(command::SetRule{"B3/S23:P5,5"}); },
        [&] { openText(kGliderRle); },
        [&] { send(command::Clear{}); },
    };
    std::vector<Scene> states;
    for (const auto& change : changes) {
        step(1);
        states.push_back(state());
        change();
        ASSERT_NE(state(), states.back()) << states.size();
    }
    states.push_back(state());
    for (std::size_t i = changes.size(); i-- > 0;) {
        send(command::Undo{});
        EXPECT_EQ(state(), states[i]) << i;
    }
    EXPECT_FALSE(session().document().canUndo());
    for (std::size_t i = 1; i < states.size(); ++i) {
        send(command::Redo{});
        EXPECT_EQ(state(), states[i]) << i;
    }
    send(command::Undo{});
    send(command::NewWorld{6});
    EXPECT_FALSE(session().document().canRedo());
    EXPECT_EQ(told(), "");
}

TEST_F(Editing, AWorldThatFillsTheWindowGoesOnFillingItAndKeepsWhatFits) {
    launch({.world = {.colour = {.mode = Mode::Majority}}, .paused = true});
    play(2, 1);
    const CellMap all = colours();
    send(command::GrowCells{});
    EXPECT_EQ(camera().cellSize, 5);
    EXPECT_EQ(world().grid().rect(), (Rect{-16, -12, 32, 24}));
    EXPECT_EQ(camera().visibleCells(), world().grid().rect());
    EXPECT_EQ(colours(), all.cropped({-16, -12, 32, 24}));
    send(command::Undo{});
    EXPECT_EQ(camera().cellSize, 4);

    // A drag of the window's edge is one step.
    for (const int width : {140, 120, 101}) send(viewportOf({width, 120}));
    EXPECT_EQ(world().grid().rect(), (Rect{-13, -15, 26, 30}));
    EXPECT_EQ(colours(), all.cropped({-13, -15, 26, 30}));
    send(command::Undo{});
    EXPECT_EQ(colours(), all);
}

TEST_F(Editing, CellSizeOnlyZoomsAWorldOfAChosenSize) {
    launch({.world = {.size = Size{20, 10}}});
    const Scene before = state();
    const double cellSize = camera().cellSize;
    send(command::ShrinkCells{});
    EXPECT_LT(camera().cellSize, cellSize);
    send(viewportOf({50, 50}));
    EXPECT_EQ(state(), before);
}

TEST_F(Editing, BadRequestsAreExplainedAndChangeNothing) {
    step(2);
    const Scene before = state();
    const std::vector<std::pair<app::Command, const char*>> requests{
        {command::SetRule{"B9/S23"}, "only 8"},
        {command::SetRule{"Plaid"}, "No Plaid.rule"},
        {command::SetRule{"B36/S23:S8,8"}, "sphere"},
        {command::SetRule{"B36/S23:T1000000,1000000"}, "out of memory"},
        {command::SetGrid{{Edges::Wrap, {-1, 7}}}, "out of range"},
        {command::SetGrid{{Edges::Dead, {kMaxGridSide, kMaxGridSide}}}, "out of memory"},
        {command::ShiftCells{{2'000'000'000, 0}}, "beyond the plane"},
        {command::SetColour{{.mutation = 2}}, "mutation"},
        {command::Set{"interval", -1.0}, "interval"},
        {command::Open{.from = folder.path() / "absent.rle"}, "absent.rle"},
        {command::Open{.from = std::string("Dear reader, this is no pattern.")}, "line 1"},
        {command::Open{.from = std::string("x = 1, y = 1, rule = B3/S23:T1000000,1000000\no!")}, "out of memory"},
        {command::Save{folder.path() / "world.docx"}, ".rle"},
        {command::Save{folder.path() / "absent" / "world.rle"}, "cannot write"},
    };
    for (const auto& [request, cause] : requests) {
        send(request);
        session().settle();
        EXPECT_TRUE(mentions(told(), cause));
        EXPECT_EQ(state(), before) << cause;
        EXPECT_FALSE(session().document().canUndo()) << cause;
    }
}

using Watching = SessionTest;

TEST_F(Watching, AnOpenedPatternIsFittedClearOfThePanels) {
    send(command::SetViewport{{400, 300}, {100, 0, 300, 300}});
    openText("#Life 1.06\n5000 -700\n5999 -500\n");
    const glm::dvec2 first = camera().pixelOf({5000, -700});
    const glm::dvec2 last = camera().pixelOf({6000, -499});
    EXPECT_GE(first.x, 100);
    EXPECT_LE(last.x, 400);
    EXPECT_GT(last.x - first.x, 200);
    EXPECT_NEAR((first.y + last.y) / 2, 150, 1);

    const render::Camera fitted = camera();
    send(command::Pan{{900, 40}});
    send(command::Zoom{7, {0, 0}});
    send(command::Fit{});
    EXPECT_EQ(camera(), fitted);
}

TEST_F(Watching, TheCameraFollowsAGliderUntilTheUserPans) {
    launch({.source = readSourceArgument("glider"), .parameters = {{"interval", 4.0}}});
    send(command::Set{"follow", true});
    for (int frame = 0; frame < 200; ++frame) {
        play(1, 1.0 / 60);
        ASSERT_TRUE(camera().visibleCells().contains(cells().bounds())) << frame;
    }
    EXPECT_GT(world().generation(), 800U);
    send(command::Pan{{1, 0}});
    EXPECT_FALSE(session().viewport().following());
}

}  // namespace
}  // namespace chromalife::testing
