// When each cue plays, and what people may do to a show meanwhile.
#include "show/show_fixture.hpp"

namespace chromalife::testing {
namespace {

class Playing : public ShowTest {};

TEST_F(Playing, CuesChangeOnTheirSecondAndComeRoundAgain) {
    launchShow(kThreeCues);
    std::string seen;
    for (int frame = 0; frame < 80; ++frame, run(0.1)) seen += std::to_string(cue());
    EXPECT_EQ(seen, std::string(20, '1') + std::string(30, '2') + std::string(10, '3') + std::string(20, '1'));
    EXPECT_FALSE(session().document().canUndo());
    EXPECT_EQ(told(), "");
}

TEST_F(Playing, CuesThatAreNoWholeNumberOfFramesLoseNoTime) {
    launchShow("[[cue]]\nseconds = 0.25\n[[cue]]\nseconds = 0.03\n[[cue]]\nseconds = 0.42");
    run(70 + 0.3);  // A hundred rounds.
    EXPECT_EQ(cue(), 3U);
    EXPECT_NEAR(player().cueSeconds(), 0.02, 1e-4);
}

TEST_F(Playing, OneThatDoesNotRepeatStaysOnItsLastWorld) {
    launchShow("repeat = false\n" + std::string(kThreeCues));
    run(8);
    EXPECT_FALSE(player().on());
    EXPECT_EQ(world().name(), "Glider");
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Info), "ended"));
}

TEST_F(Playing, AHeldWorldStartsLateAndNumbersGlide) {
    launchShow(
        "[[cue]]\nseconds = 10\nhold = 3\ninterval = 100\ncell-size = 16\nglow = 0\nto = { cell-size = 4, glow = 1 }");
    EXPECT_EQ(world().grid().size, (Size{40, 30})) << "it must fill the widest view";
    run(3);
    EXPECT_EQ(world().generation(), 0U);
    run(2);
    EXPECT_EQ(world().generation(), 20U);
    EXPECT_NEAR(session().shownPicture().camera.cellSize, 8, 1e-6);
    EXPECT_NEAR(session().shownPicture().look.glow, 0.5, 1e-6);
    EXPECT_FALSE(session().document().timeline().firstChangeFrom(0));
}

TEST_F(Playing, TheWorldBeforeLivesOnThroughAFade) {
    launchShow(kThreeCues);
    run(2.5);
    ASSERT_TRUE(session().outgoing());
    EXPECT_NEAR(session().outgoing()->fade, 0.5, 1e-6);
    EXPECT_EQ(session().outgoing()->subject.stamp.generation, 75U);  // 30 a second.
    EXPECT_EQ(world().generation(), 15U);
    run(0.5);
    EXPECT_FALSE(session().outgoing());
}

TEST_F(Playing, ATouchPausesItUntilItIsLeftAloneAndUndoHasTheDrawing) {
    launchShow(kThreeCues);
    run(1);
    stroke({0, 0}, {3, 3});
    const std::uint64_t drawnIn = world().id();
    run(app::ShowPlayer::kInterruptionSeconds - 1);
    EXPECT_EQ(player().state(), State::Interrupted);
    EXPECT_EQ(cue(), 1U);
    run(2.5);
    EXPECT_EQ(player().state(), State::Playing);
    EXPECT_EQ(cue(), 2U);

    send(command::Undo{});
    EXPECT_EQ(world().id(), drawnIn);
    run(60);
    EXPECT_EQ(world().id(), drawnIn) << "it was asked for, so the show waits";
    send(command::PlayShow{});
    run(0.1);
    EXPECT_EQ(cue(), 3U);
}

TEST_F(Playing, AControllerDoesNotInterruptIt) {
    launchShow(kThreeCues);
    session().execute(command::Set{"glow", 0.1}, app::Sender::Machine);
    run(2);
    EXPECT_EQ(cue(), 2U);
}

TEST_F(Playing, NextPreviousAndHold) {
    launchShow(kThreeCues);
    const auto after = [&](const app::Command& command, double seconds = 0.5) {
        send(command);
        run(seconds);
        return cue();
    };
    EXPECT_EQ(after(command::StepCue{-1}), 3U);
    EXPECT_EQ(after(command::StepCue{1}), 1U);
    send(command::StepCue{1});
    EXPECT_EQ(after(command::StepCue{1}), 3U);
    EXPECT_EQ(after(command::HoldCue{true}, 20), 3U);
    EXPECT_GT(world().generation(), 600U);
    EXPECT_EQ(after(command::HoldCue{false}), 1U);
    EXPECT_EQ(after(command::SetPaused{true}, 20), 1U);
    EXPECT_EQ(after(command::GoToCue{1}), 2U);
    EXPECT_EQ(after(command::StopShow{}, 20), 0U);
    EXPECT_EQ(world().laws().rule, parseRule("seeds"));
}

TEST_F(Playing, ADamagedPatternIsFoundAtTheStartAndOneThatGoesLaterIsSkipped) {
    const std::string show = "[[cue]]\nseconds = 1\n[[cue]]\nseconds = 1\npattern = 'ship.rle'\n[[cue]]\nseconds = 1";
    folder.write("ship.rle", "x = 3, y = 3, rule = B9\nbo!");
    EXPECT_TRUE(mentions(failureOf([&] { launchShow(show); }).value_or(""), "set.toml: line 5, key 'pattern'"));

    folder.write("ship.rle", kGliderRle);
    launchShow(show);
    std::filesystem::remove(folder.path() / "ship.rle");
    run(1.5);
    EXPECT_EQ(cue(), 3U);
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Warning), "cue 2 (ship) is skipped"));
    folder.write("ship.rle", kGliderRle);
    run(2);
    EXPECT_EQ(cue(), 2U);
}

TEST_F(Playing, IfEveryCueFailsTheWorldStaysUntilOneIsBack) {
    folder.write("ship.rle", kGliderRle);
    launchShow("[[cue]]\nseconds = 1\npattern = 'ship.rle'");
    const std::uint64_t first = world().id();
    std::filesystem::remove(folder.path() / "ship.rle");
    run(10);
    EXPECT_EQ(world().id(), first);
    EXPECT_EQ(std::ranges::count(told(app::Notice::Kind::Warning), '\n'), 1);
    folder.write("ship.rle", kGliderRle);
    run(30);
    EXPECT_NE(world().id(), first);
}

TEST_F(Playing, ASavedFileIsTakenInAndABrokenOneIsNeitherPlayedNorOverwritten) {
    launchShow(kThreeCues);
    run(2.5);
    const std::uint64_t playing = world().id();
    folder.write("set.toml", "[[cue]]\nrule = 'seeds'\nseconds = 3\nfade = 1\n[[cue]]\nrule = 'anneal'");
    EXPECT_TRUE(session().syncShow());
    run(0.1);
    EXPECT_EQ(world().id(), playing);
    EXPECT_EQ(cue(), 1U);

    folder.write("set.toml", "[[cue]]\nglow = 9");
    session().syncShow();
    EXPECT_TRUE(mentions(told(), "line 2, key 'glow'"));
    send(command::RemoveCue{0});
    EXPECT_EQ(folder.read("set.toml"), "[[cue]]\nglow = 9");
    run(3);
    EXPECT_EQ(world().laws().rule, parseRule("anneal"));
}

TEST_F(Playing, AReloadFindsWhatOpeningWould) {
    launchShow(kThreeCues);
    folder.write("set.toml", "[[cue]]\nmode = 'majorty'");
    session().syncShow();
    EXPECT_TRUE(mentions(told(), "line 2, key 'mode'"));
    EXPECT_EQ(labels().size(), 3U);
}

TEST_F(Playing, AnotherSizeOfWindowRemakesAPassingCueButNotOneThatIsDweltOn) {
    launchShow(
        "[[cue]]\ngenerations = 50\ninterval = 1000\nfade = 0\n[[cue]]\npattern = 'acorn'\nfade = 0\n[[cue]]\nfade = "
        "0");
    send(viewportOf({200, 120}));
    run(0.1);
    EXPECT_EQ(world().grid().size, (Size{50, 30}));
    EXPECT_EQ(world().generation(), 50U);

    send(command::StepCue{1});
    run(5);
    const std::uint64_t acorn = world().id();
    send(command::SetPaused{true});
    send(viewportOf({160, 120}));
    run(1);
    EXPECT_EQ(world().id(), acorn);
    send(viewportOf({200, 120}));
    send(command::StepCue{1});
    run(0.1);
    EXPECT_EQ(cue(), 3U);
}

TEST_F(Playing, GoingOnKeepsADrawingThatWasMadeWhilePaused) {
    launchShow("[[cue]]\npattern = 'block'");
    send(command::SetPaused{true});
    stroke({9, 9}, {9, 9});
    const CellMap drawn = cells();
    send(command::PlayShow{});
    run(1);
    ASSERT_NE(cells(), drawn);
    send(command::Undo{});
    EXPECT_EQ(cells(), drawn);
}

TEST_F(Playing, AHoldOutlastsATouchButNotItsWorld) {
    launchShow("[[cue]]\nhold = 20");
    send(command::Set{"glow", 0.1});
    send(command::PlayShow{});
    run(1);
    EXPECT_EQ(world().generation(), 0U);
    send(command::NewWorld{});
    run(1);
    EXPECT_EQ(world().generation(), 30U);
}

TEST_F(Playing, ACueOfAShowThatInheritsHandsOnNothingOfItsOwn) {
    launchShow("inherit = true\n[[cue]]\nseconds = 1\nglow = 1\nto = { tilt = 30 }\n[[cue]]\nrule = 'maze'",
               {.parameters = {{"glow", 0.11}}});
    EXPECT_EQ(session().picture().look.glow, 1);
    run(1);
    EXPECT_EQ(session().picture().look.glow, 0.11F);
    EXPECT_EQ(camera().tilt, 0);
    EXPECT_FALSE(session().presets().borrowed());
}

TEST_F(Playing, TheTourKeepsTheUsersGridAndGoesOnUnderAKnobThatNeverRests) {
    launch({.world = {.size = Size{50, 20}, .edges = Edges::Dead}, .showFolder = folder.path()});
    const Scene own = state();
    send(command::Set{"interval", 5000.0});
    send(command::Set{"tour", true});
    run(0.1);
    send(command::Undo{});
    EXPECT_EQ(state(), own);
    send(command::PlayShow{});
    send(command::SetDrive{0, Drive{"bass", "trails", "", 0.5}});

    const std::size_t first = cue();
    for (int frame = 0; frame < 310; ++frame, run(0.1))
        session().execute(command::Set{"glow", frame / 1000.0}, app::Sender::Machine);
    EXPECT_NE(cue(), first);
    EXPECT_EQ(world().grid(), own.grid);
    EXPECT_TRUE(session().setup().tour);
}

TEST_F(Playing, AControllerCannotCloseAShowForTheTour) {
    launchShow(kThreeCues);
    session().execute(command::Set{"tour", true}, app::Sender::Machine);
    EXPECT_TRUE(mentions(told(), "would close"));
    EXPECT_EQ(labels().size(), 3U);
}

TEST_F(Playing, ACueThatCannotBeDrawnGivesWay) {
    launchShow(kThreeCues);
    EXPECT_TRUE(session().survivesFailure("no room"));
    EXPECT_TRUE(session().survivesFailure("no room"));
    EXPECT_EQ(std::ranges::count(told(), '\n'), 1);
    run(0.1);
    EXPECT_EQ(cue(), 2U);
}

TEST_F(Playing, FlagsLieOverEveryCue) {
    launchShow("[[cue]]\npreset = 'coral'\nglow = 0.2", {.parameters = {{"depth", 0.0}, {"glow", 0.9}}});
    EXPECT_EQ(camera().depth, 0);
    EXPECT_EQ(camera().tilt, 50);
    EXPECT_FLOAT_EQ(session().picture().look.glow, 0.9F);
}

TEST_F(Playing, TheUsersOwnChoicesComeBackAfterIt) {
    launch({.showFolder = folder.path()});
    send(command::Set{"glow", 0.11});
    const std::uint64_t own = world().id();
    send(command::OpenShow{folder.write("set.toml", kThreeCues)});
    send(command::PlayShow{});
    run(3);
    EXPECT_NE(session().picture().look.glow, 0.11F);
    send(command::StopShow{});
    send(command::Undo{});
    EXPECT_EQ(world().id(), own);
    EXPECT_EQ(session().picture().look.glow, 0.11F);
}

TEST_F(Playing, AddedCuesPlayTheWorldsThatTheyWereMadeFrom) {
    launch({.showFolder = folder.path() / "shows"});
    std::vector<std::pair<Scene, render::Picture>> added;
    const auto add = [&] {
        send(command::AddCue{});
        added.emplace_back(state(), session().picture());
    };
    send(command::Set{"look", "neon"});
    send(command::NewWorld{});
    add();
    send(command::ChoosePreset{"coral"});
    step(7);
    add();
    send(command::SetGrid{{Edges::Dead, {21, 13}}});
    send(command::Zoom{1.5, {10, 10}});
    stroke({0, 0}, {3, 3});
    add();
    send(command::NewWorld{});
    add();
    ASSERT_EQ(told(), "");

    // From the file alone.
    launch({.show = app::ShowLaunch{app::readShow("my-show", folder.path() / "shows", PresetLibrary())}});
    for (std::size_t index = 0; index < added.size(); ++index) {
        send(command::GoToCue{index});
        send(command::SetPaused{true});
        while (player().active()) run(0.1);
        auto [scene, picture] = added[index];
        EXPECT_EQ(colours(), scene.cells) << index;
        EXPECT_EQ(world().grid(), scene.grid) << index;
        EXPECT_EQ(world().laws(), scene.laws) << index;
        EXPECT_EQ(session().picture().look, picture.look) << index;
        EXPECT_EQ(session().picture().palette, picture.palette) << index;
        EXPECT_EQ(camera().cellSize, picture.camera.cellSize) << index;
        EXPECT_EQ(camera().depth, picture.camera.depth) << index;
    }
}

TEST_F(Playing, EditsGoToTheFileAndCanBeTakenBack) {
    launchShow(kThreeCues);
    const std::uint64_t playing = world().id();
    send(command::MoveCue{0, 2});
    send(command::RemoveCue{0});
    run(0.1);
    EXPECT_EQ(labels(), (std::vector<std::string>{"Glider", "Maze"}));
    EXPECT_EQ(world().id(), playing);
    EXPECT_FALSE(mentions(folder.read("set.toml"), "seeds"));
    send(command::UndoShowEdit{});
    send(command::UndoShowEdit{});
    EXPECT_EQ(folder.read("set.toml"), kThreeCues);
}

TEST_F(Playing, TheTourVisitsEachRuleInTheUsersLookAndOutlivesAClick) {
    launch({.parameters = {{"interval", 5000.0}, {"tour", true}, {"glow", 0.11}}});
    const std::size_t stops = labels().size();
    std::set<std::string> visited;
    stroke({0, 0}, {0, 0});
    for (std::size_t second = 0; second < 30 * stops + 20; ++second) {
        visited.insert(toString(world().laws().rule));
        session().advance({.elapsedSeconds = 1, .exact = true});
        ASSERT_TRUE(session().setup().tour);
        ASSERT_EQ(session().picture().look.glow, 0.11F);
    }
    EXPECT_EQ(visited.size(), stops);

    openText(kGliderRle);
    const std::uint64_t opened = world().id();
    send(command::Set{"tour", false});
    send(command::Set{"tour", true});
    run(60);
    EXPECT_EQ(world().id(), opened);
    send(command::NewWorld{});
    run(app::ShowPlayer::kInterruptionSeconds + 1);
    EXPECT_EQ(player().state(), State::Playing);
}

}  // namespace
}  // namespace chromalife::testing
