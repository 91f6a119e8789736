#include "analysis/hue_survey.hpp"
#include "app/session_fixture.hpp"
#include "distance/huge.hpp"
#include "library/library.hpp"
#include "platform/file_io.hpp"

namespace chromalife::testing {
namespace {

constexpr std::uint64_t kTrillion = 1'000'000'000'000;
constexpr std::int64_t kGliderTravel = kTrillion / 4;

class FarSession : public SessionTest {
protected:
    FarSession() : SessionTest("auto") { send(command::SetPaused{true}); }

    void openIn(Mode mode, std::string text) { open({.from = std::move(text), .mode = mode}); }
    void goTo(std::uint64_t generation) {
        send(command::GoTo{generation});
        while (session().time().seek()) session().advance({0.01});
    }
    std::string_view engine() { return world().engineType().name; }
    Census census() { return world().engine().census(); }
};

TEST_F(FarSession, GoesToATrillionStepsBackAndRewinds) {
    openIn(Mode::Monochrome, kGliderRle);
    const CellMap first = cells();
    EXPECT_EQ(engine(), "reference");
    goTo(kTrillion);
    EXPECT_EQ(engine(), "hashlife");
    EXPECT_EQ(census(), (Census{5, {kGliderTravel, kGliderTravel, 3, 3}}));

    for (int back = 0; back < 4; ++back) send(command::StepBack{});
    goTo(kTrillion - 4);
    EXPECT_EQ(census(), (Census{5, {kGliderTravel - 1, kGliderTravel - 1, 3, 3}}));
    send(command::Fit{});
    EXPECT_NEAR(camera().centre.x, kGliderTravel + 0.5, 1);
    goTo(0);
    EXPECT_EQ(cells(), first);
    EXPECT_EQ(told(), "");
}

TEST_F(FarSession, TheCameraFollowsAJumpOutAndBackIn) {
    openIn(Mode::Monochrome, std::string(library::find("gosper-gun")->text));
    const double near = camera().cellSize;
    goTo(kTrillion);
    play(5, 0.1);
    EXPECT_TRUE(camera().shows(census().bounds, {0, 0, 160, 120}));
    goTo(0);
    play(5, 0.1);
    EXPECT_NEAR(camera().cellSize, near, 1);
}

TEST_F(FarSession, AHugeWorldIsEditedUndoneAndReplayed) {
    openIn(Mode::Monochrome, fieldOfBlocks(40));
    constexpr Population kCells = Population{1} << 76U;
    EXPECT_EQ(census().population, kCells);
    goTo(1000);
    // Half of a block dies at once.
    stroke({0, 1}, {1, 1}, command::Pen::Erase);
    goTo(kTrillion);
    EXPECT_EQ(census().population, kCells - 4);
    goTo(999);
    EXPECT_EQ(census().population, kCells);
    goTo(1000);
    EXPECT_EQ(census().population, kCells - 2);
    send(command::Undo{});
    EXPECT_EQ(census().population, kCells);
    EXPECT_EQ(told(), "");

    stroke({kPlaneReach, 0}, {kPlaneReach, 0});
    EXPECT_TRUE(mentions(told(), "only within 1,000,000,000 of the origin"));
}

TEST_F(FarSession, AHugeWorldIsSavedAndKeptForRecoveryAsATree) {
    openIn(Mode::Density, fieldOfBlinkers(30));
    stroke({0, 0}, {0, 0});
    const Quadtree drawing = *world().engine().tree();
    session().settle();
    ASSERT_EQ(session().autosave().files().size(), 1U);
    const std::string recovered = platform::readFile(session().autosave().files().front());
    for (const char* name : {"saved.chroma", "saved.link", "saved.mc.gz"}) {
        send(command::Save{folder.path() / name});
        session().settle();
    }
    for (const std::string& bytes :
         {recovered, folder.read("saved.chroma"), folder.read("saved.link"), folder.read("saved.mc.gz")}) {
        openText(kGliderRle);
        openText(bytes);
        ASSERT_NE(world().engine().tree(), nullptr);
        EXPECT_EQ(*world().engine().tree(), drawing);
    }
    EXPECT_EQ(told(), "");
    for (const char* name : {"saved.rle", "saved.csv"}) {
        send(command::Save{folder.path() / name});
        session().settle();
        EXPECT_TRUE(mentions(told(), "save it as .mc or .chroma")) << name;
    }
}

TEST_F(FarSession, AModeThatInheritsColourPaintsAfreshOnTheUsualEngine) {
    openIn(Mode::Monochrome, std::string(library::find("pulsar")->text));
    goTo(3 * kTrillion);
    const CellMap before = cells();
    told();
    setMode(Mode::Majority);
    EXPECT_EQ(engine(), "reference");
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Info), "cannot inherit colour"));
    EXPECT_EQ(cells(), before);
    std::set<std::uint16_t> hues;
    colours().forEachCell([&](Point /*cell*/, Colour colour) { hues.insert(colour.hue); });
    EXPECT_GT(hues.size(), 4U);
}

TEST_F(FarSession, AWorldTooLargeForAnyOtherEngineStaysAsItIs) {
    openIn(Mode::Monochrome, fieldOfBlocks(22));
    const Scene before = world().storedScene();
    setMode(Mode::Majority);
    EXPECT_TRUE(mentions(told(), "it has 1,099,511,627,776 cells"));
    send(command::SetEngine{"reference"});
    EXPECT_TRUE(mentions(told(), "HashLife runs it"));
    send(command::SetRule{"R2,C2,S6-9,B7-8"});
    EXPECT_TRUE(mentions(told(), "HashLife runs only rules that"));
    EXPECT_EQ(world().storedScene(), before);
    EXPECT_TRUE(session().document().engines().automatic());

    EXPECT_LT(session().exportText(formats::Format::Link).value().size(), 1000U);
    HueSurvey hues;
    for (hues.start(narrowed(census().bounds)); hues.working();) hues.work(world().engine(), 1);
    EXPECT_GT(std::ranges::max(hues.histogram().cells), 0U);

    send(command::SetGrid{{Edges::Wrap, {64, 32}}});
    EXPECT_GT(camera().cellSize, 1);
    EXPECT_EQ(census().population, 8U * 4 * 4);
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Warning), "1,099,511,627,648 of the cells did not fit"));
}

TEST_F(FarSession, AHugeFileOpensInDensityUnlessAnotherModeIsPinned) {
    setMode(Mode::Majority);
    openText(fieldOfBlocks(22));
    EXPECT_EQ(colour().mode, Mode::Density);
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Warning), "opened in Density"));

    send(command::NewWorld{});
    setMode(Mode::Majority);
    send(command::SetPinned{"mode", true});
    openText(fieldOfBlocks(22));
    EXPECT_EQ(engine(), "reference");
    EXPECT_EQ(session().loader().retry().value().offer, app::Retry::Offer::Monochrome);
}

TEST_F(FarSession, ALargeFileKeepsItsModeOnAChosenEngine) {
    setMode(Mode::Age);
    // One block to each of 32,768 tiles.
    std::string sparse = "[M2]\n**$**$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 4 4 0 0\n";
    for (int level = 8; level <= 14; ++level) sparse += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
    const Composition composition =
        composeScene(readSourceText(sparse, ""), {}, {.colour = colour(), .engine = &referenceEngineType()});
    EXPECT_EQ(composition.scene.laws.colour.mode, Mode::Age);
    EXPECT_EQ(composition.scene.cells.population(), 4U * 32'768);
    EXPECT_TRUE(composeScene(readSourceText(sparse, ""), {}, {.colour = colour()}).scene.tree);
}

TEST_F(FarSession, AChosenEngineLendsOutTheWorldsThatItCannotRun) {
    send(command::SetEngine{"hashlife"});
    EXPECT_TRUE(mentions(told(), "runs only on the infinite plane"));
    openIn(Mode::Monochrome, kGliderRle);
    send(command::SetEngine{"hashlife"});
    setMode(Mode::Age);
    EXPECT_EQ(engine(), "reference");
    setMode(Mode::Density);
    EXPECT_EQ(engine(), "hashlife");
    EXPECT_EQ(told(), "");
}

TEST_F(FarSession, TheLadderGoesOnByPowersOfTwoAndTheSpeedIsKept) {
    openIn(Mode::Majority, kGliderRle);
    send(command::Set{"interval", kShortestIntervalMs});
    send(command::Faster{});
    EXPECT_EQ(session().time().intervalMs(), 0);

    setMode(Mode::Monochrome);
    send(command::Set{"interval", kShortestIntervalMs});
    for (int power = 14; power <= 30; ++power) send(command::Faster{});
    EXPECT_EQ(session().time().intervalMs(), 1000.0 / (1 << 30));
    EXPECT_EQ(session().viewport().view().intervalMs, 1000.0 / (1 << 30));
    send(command::SetPaused{false});
    play(64, 1.0 / 64);
    EXPECT_EQ(world().generation(), 1U << 30U);
    EXPECT_EQ(engine(), "hashlife");

    // Such a speed suits no other world.
    EXPECT_FALSE(session().preferences().values.contains("interval"));
    send(command::NewWorld{});
    EXPECT_EQ(session().time().intervalMs(), kDefaultIntervalMs);
}

TEST_F(FarSession, ASeekLeavesAGridOnTheUsualEngine) {
    send(command::SetEngine{"vector"});
    goTo(100);
    const Scene onVector = state();
    send(command::SetEngine{"auto"});
    play(1, 0);
    EXPECT_EQ(engine(), "reference");
    EXPECT_EQ(state(), onVector);
}

}  // namespace
}  // namespace chromalife::testing
