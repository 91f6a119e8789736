// Opening, saving, sharing and recovering worlds; and the parts of a session that need the GPU.
#include <random>

#include "app/session_fixture.hpp"
#include "support/gl_test.hpp"
#include "world/making/opening.hpp"

namespace chromalife::testing {
namespace {

/// A world opened from the bytes of a scene or a link.
World reopened(std::string_view bytes) {
    const EngineFactory engines(nullptr, "reference", {});
    return openWorld(engines, composeScene(readSourceText(bytes, ""), {}, {}).scene);
}

void expectSameFuture(World copy, const World& original) {
    World twin = original.clone();
    for (const std::uint64_t generations : {0, 3}) {
        copy.engine().step(generations);
        twin.engine().step(generations);
        ASSERT_EQ(copy.engine().checksums(), twin.engine().checksums());
        ASSERT_EQ(copy.scene(Detail::Cells), twin.scene(Detail::Cells));
    }
}

class Keeping : public SessionTest {
protected:
    std::string link() { return session().exportText(formats::Format::Link).value_or(""); }
    std::string saved(const std::string& name) {
        send(command::Save{folder.path() / name});
        session().settle();
        return folder.read(name);
    }

    void actAtRandom(std::mt19937& random) {
        const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
        const std::vector<std::function<void()>> actions{
            [&] { step(1 + upTo(3)); },
            [&] { step(1); },
            [&] { setMode(modes()[random() % modes().size()].mode); },
            [&] { setMode(modes()[random() % modes().size()].mode); },
            [&] { set(&ColourSettings::persistence, !colour().persistence); },
            [&] { set(&ColourSettings::spectrum, !colour().spectrum); },
            [&] { set(&ColourSettings::numbers, rollNumbers(random())); },
            [&] { send(command::ToggleMutation{}); },
            [&] { send(command::Repaint{}); },
            [&] { send(command::SetRule{upTo(1) == 0 ? "highlife" : "life"}); },
            [&] { send(command::ToggleWrap{}); },
            [&] { send(command::SetGrid{Grid{}}); },
            [&] { send(command::GrowCells{}); },
            [&] {
                send(command::ShiftCells{{upTo(4), -upTo(4)}});
            },
            [&] {
                stroke({upTo(9), upTo(9)}, {-upTo(9), upTo(9)});
            },
            [&] { send(command::NewWorld{random()}); },
            [&] { send(command::Undo{}); },
            [&] { send(command::Redo{}); },
            [&] { openText(link()); },
        };
        actions[random() % actions.size()]();
    }
};

TEST_F(Keeping, LinksAndScenesGoOnExactlyAfterAnySequenceOfCommands) {
    int recipes = 0;
    for (std::uint64_t seed = 1; seed <= 120; ++seed) {
        std::mt19937 random(seed);
        launch({.world = {.edges = static_cast<Edges>(seed % 3), .seed = seed}, .paused = true});
        for (int turn = 0; turn < 7; ++turn) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", turn " + std::to_string(turn));
            actAtRandom(random);
            World copy = reopened(link());
            recipes += copy.recipe() ? 1 : 0;
            ASSERT_NO_FATAL_FAILURE(expectSameFuture(std::move(copy), world()));
        }
        ASSERT_NO_FATAL_FAILURE(expectSameFuture(reopened(saved("world.chroma")), world())) << seed;
        ASSERT_EQ(told(), "");
    }
    // Both kinds of link were tried.
    EXPECT_GT(recipes, 200);
    EXPECT_LT(recipes, 640);
}

TEST_F(Keeping, AnUntouchedSoupsLinkIsShortAndBringsItsView) {
    launch({.world = {.size = Size{200, 100}}, .parameters = {{"look", "plain"}, {"interval", 250.0}}});
    step(30);
    send(command::Zoom{3, {20, 30}});
    const std::string shared = link();
    const Scene original = state();
    const render::Camera view = camera();
    EXPECT_LT(shared.size(), 200U);

    launch({.world = {.seed = 9}});
    openText(shared);
    EXPECT_EQ(state(), original);
    EXPECT_EQ(camera(), view);
    EXPECT_EQ(session().time().intervalMs(), 250);
    EXPECT_EQ(session().picture().look.name, "plain");
}

TEST_F(Keeping, UndoBringsALinkBackAtItsOwnGenerationEvenIfItWasStillReplaying) {
    // No machine replays this in the moment before a link's first frame.
    const Size size{1000, 1000};
    const Scene late{.grid = {Edges::Wrap, size}, .generation = 1'000'000, .soup = Soup{size}};
    send(command::Open{.from = formats::writeDocument(late, {formats::Format::Link})});
    session().settle();
    ASSERT_TRUE(session().loader().progress());
    send(command::NewWorld{2});
    send(command::Undo{});
    EXPECT_TRUE(session().loader().progress());
}

TEST_F(Keeping, AFlagComesBeforeASceneAtLaunch) {
    launch({.world = {.rule = GivenRule{"highlife"},
                      .colour = {Mode::Majority, {{"persistence", false}, {"mutation", 0.25}}}},
            .parameters = {{"interval", 250.0}}});
    step(3);
    const CellMap original = colours();
    launch({.source = readSourceText(link(), ""),
            .world = {.colour = {.values = {{"mutation", 0.0}}}},
            .parameters = {{"interval", 7.0}}});
    EXPECT_EQ(colours(), original);
    EXPECT_EQ(std::tuple(colour().mode, colour().persistence, colour().mutation), std::tuple(Mode::Majority, false, 0));
    EXPECT_EQ(toString(world().laws().rule), "B36/S23");
    EXPECT_EQ(session().time().intervalMs(), 7);
}

TEST_F(Keeping, APatternOpensOnThePlaneAndIsSavedByItsEnding) {
    open({.from = std::filesystem::path(folder.write("ship.txt", kGliderRle)), .shift = {-1, 5}});
    EXPECT_EQ(world().grid(), Grid{});
    EXPECT_EQ(world().name(), "ship");
    EXPECT_EQ(cells(), glider({-1, 5}));
    EXPECT_TRUE(mentions(saved("ship.lif"), "0 5\n1 6\n-1 7\n0 7\n1 7\n"));
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Info), "ship.lif"));
}

TEST_F(Keeping, ARefusedRuleCanBeRetriedWithAnother) {
    openText("x = 3, y = 3, rule = Plaid\nbo$2bo$3o!");
    EXPECT_TRUE(mentions(told(), "No Plaid.rule"));
    app::Retry retry = session().loader().retry().value();
    EXPECT_EQ(retry.offer, app::Retry::Offer::AnotherRule);
    retry.request.rule = GivenRule{"life"};
    open(retry.request);
    EXPECT_EQ(session().notices().take().front().kind, app::Notice::Kind::AllClear);
    EXPECT_EQ(cells(), glider());
    EXPECT_FALSE(session().loader().retry());
}

TEST_F(Keeping, OnlyTheLatestOpeningCountsUnlessItIsCancelled) {
    send(command::Open{.from = std::string("x = 1, y = 1\no!")});
    openText(kGliderRle);
    EXPECT_EQ(cells(), glider());
    send(command::Open{.from = std::string("x = 1, y = 1\no!")});
    send(command::CancelOpening{});
    session().settle();
    EXPECT_EQ(cells(), glider());
}

TEST_F(Keeping, ADrawingOutlivesACrashAndIsOfferedUntilItIsSaved) {
    launch({.world = {.colour = {.mode = Mode::Majority}}, .paused = true});
    stroke({0, 0}, {9, 4});
    const Scene drawing = state();
    // One frame, and no orderly end.
    play(1, 0.02);
    for (int start = 0; start < 2; ++start) {
        launch({.world = {.seed = 2}});
        ASSERT_EQ(session().autosave().offered().size(), 1U);
        send(command::RestoreDrawing{});
        session().settle();
        EXPECT_EQ(state(), drawing);
        EXPECT_TRUE(session().time().paused());
    }
    saved("kept.chroma");
    launch({});
    EXPECT_TRUE(session().autosave().offered().empty());
}

TEST_F(Keeping, EachDrawingIsKeptThroughEnterAndAFailedSaveUntilDiscarded) {
    stroke({0, 0}, {9, 4});
    send(command::NewWorld{2});
    stroke({0, 0}, {9, 4});
    saved("absent/kept.chroma");
    send(command::NewWorld{3});
    session().settle();
    launch({});
    EXPECT_EQ(session().autosave().offered().size(), 2U);
    send(command::DiscardDrawings{});
    launch({});
    EXPECT_TRUE(session().autosave().offered().empty());
}

TEST_F(Keeping, ADrawingIsKeptAsDrawnThroughRunningAndCropping) {
    send(command::Clear{});
    stroke({10, 0}, {13, 3});
    const CellMap drawing = cells();
    send(command::SetPaused{false});
    play(30, 0.1);
    ASSERT_TRUE(cells().empty());
    send(command::SetPaused{true});
    send(command::Undo{});
    EXPECT_EQ(cells(), drawing);

    stroke({0, 0}, {0, 0});
    const CellMap whole = cells();
    send(command::SetGrid{{Edges::Wrap, {8, 8}}});
    stroke({1, 1}, {1, 1});
    saved("loses-the-grid.cells");
    launch({});
    std::vector<CellMap> kept;
    for (const auto& file : session().autosave().offered()) {
        kept.push_back(std::get<Scene>(readSourceFile(file).document.content).cells);
        kept.back().dropColours();
    }
    for (const CellMap& wanted : {drawing, whole, drawn({"O.", ".O"})}) EXPECT_GE(std::ranges::count(kept, wanted), 1);
}

TEST_F(Keeping, WrappingThePlaneLeavesRoomAndSaysSo) {
    openText(kGliderRle);
    send(command::ToggleWrap{});
    EXPECT_EQ(world().grid(), (Grid{Edges::Wrap, {1024, 1024}}));
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Info), "1024x1024"));
}

using OnTheGpu = ComputeTest;

TEST_F(OnTheGpu, RunningOutOfMemoryPausesAndSaysSo) {
    const EngineFactory engines(&device(), "compute", {});
    app::Session session(engines,
                         {.source = readSourceText("x = 1, y = 1, rule = B1/S1\no!", ""),
                          .world = {.colour = {.mode = Mode::Monochrome}},
                          .parameters = {{"interval", 0.0}}},
                         {}, kNothingSaved, viewportOf({160, 120}), {});
    limitMemoryTo(session.world().engine().memoryBytes());
    for (int frame = 0; frame < 1000 && !session.time().paused(); ++frame) session.advance({0.02});

    ASSERT_TRUE(session.time().paused());
    const auto reach = static_cast<int>(session.world().generation());
    EXPECT_TRUE(
        mentions(session.notices().take().back().text, "generation " + std::to_string(reach) + ": out of memory"));
    // This rule spreads at a cell a generation.
    EXPECT_GT(reach, 100);
    EXPECT_EQ(session.time().census().bounds, (Rect{0, 0, 1, 1}.grown(reach)));
}

/// Blocks a tile apart, of which 64 fit in a megabyte with their colours, and 1,000 without.
std::string manyBlocks() {
    std::string text = "#Life 1.06\n";
    for (int cell = 0; cell < 4 * 200; ++cell) {
        text += std::to_string(cell / 4 * 64 + 30 + cell % 2) + ' ' + std::to_string(30 + cell / 2 % 2) + '\n';
    }
    return text;
}

class ShortOfMemory : public GlTest {
protected:
    static std::unique_ptr<app::Session> launch(app::Launch options) {
        limitMemoryTo(2'000'000);
        const app::Preferences preferences{.pinned = {{"mode", "blend-wheel"}}};
        return std::make_unique<app::Session>(EngineFactory(&device(), "auto", {}), std::move(options), preferences,
                                              kNothingSaved, viewportOf({160, 120}), "");
    }
};

TEST_F(ShortOfMemory, APatternWithNoRoomForItsColoursIsOfferedMonochromeOnOpening) {
    const auto session = launch({});
    const std::uint64_t soup = session->world().id();
    session->execute(command::Open{.from = manyBlocks()});
    session->settle();
    EXPECT_EQ(session->world().id(), soup);
    EXPECT_TRUE(mentions(session->notices().take().back().text, "in Monochrome"));
    app::Retry retry = session->loader().retry().value();
    ASSERT_EQ(retry.offer, app::Retry::Offer::Monochrome);

    retry.request.mode = Mode::Monochrome;
    session->execute(retry.request);
    session->settle();
    session->execute(command::GoTo{100});
    while (session->time().seek()) session->advance({0.02});
    EXPECT_EQ(session->world().generation(), 100U);
    EXPECT_EQ(session->world().engine().census().population, 800U);
    EXPECT_FALSE(session->loader().retry());
}

TEST_F(ShortOfMemory, AtTheStartItOpensInMonochromeUnlessAFlagNamesTheMode) {
    const auto session = launch({.source = readSourceText(manyBlocks(), "")});
    EXPECT_EQ(session->world().modeName(), "monochrome");
    EXPECT_TRUE(mentions(session->notices().take().front().text, "opened in Monochrome"));
    EXPECT_THROW(launch({.source = readSourceText(manyBlocks(), ""), .world = {.colour = {.mode = Mode::Age}}}),
                 NoRoomForColour);
}

TEST_F(ShortOfMemory, AFillWithNoRoomChangesNeitherTheCellsNorWhatUndoAndRedoHold) {
    const auto session = launch({.source = readSourceText(kGliderRle, ""), .paused = true});
    session->execute(command::Stamp{glider(), {10, 10}});
    session->execute(command::Undo{});
    session->execute(command::FillArea{{-500, -500, 1000, 1000}});
    EXPECT_TRUE(mentions(session->notices().take().back().text, "out of memory"));
    EXPECT_EQ(session->world().scene(Detail::Cells).cells, glider());
    EXPECT_FALSE(session->document().canUndo());
    EXPECT_TRUE(session->document().canRedo());
}

TEST_F(ShortOfMemory, ARecolouringThatCouldNotBeUndoneDoesNotCostLaterEdits) {
    const auto session = launch({.paused = true});
    session->execute(command::StepOnce{});
    session->execute(command::Stamp{glider(), {10, 10}});
    session->execute(command::StepBack{});
    limitMemoryTo(1);
    session->execute(command::Repaint{});
    EXPECT_TRUE(session->document().timeline().changesAfter(0));
}

TEST_F(OnTheGpu, WithoutComputeShadersAutoFallsBackAndComputeIsRefused) {
    gl::Capabilities older = device().capabilities();
    older.compute = false;
    device().limitTo(older);
    EXPECT_EQ(World(EngineFactory(&device(), "auto", {}), {}).engine().kernel(), "fragment");
    EXPECT_TRUE(
        mentions(messageFrom<MachineError>([] { return EngineFactory(&device(), "compute", {}); }), "OpenGL 4.3"));
}

}  // namespace
}  // namespace chromalife::testing
