// Presets in a running session.
#include "session_fixture.hpp"

namespace chromalife::testing {
namespace {

class PresetsInPlay : public SessionTest {
protected:
    PresetsInPlay() {
        folder.write("aaa.toml",
                     "rule = 'highlife'\nsoup = 'mirror'\nmode = 'age'\npalette = 'ember'\nlook = 'neon'\ncell-size = "
                     "8\ntilt = 40\ndepth = 5\ninterval = 90");
        launch({.presetFolder = folder.path()});
    }
    void expectAaa() {
        EXPECT_EQ(toString(world().laws().rule), "B36/S23");
        EXPECT_EQ(world().shape(), SoupShape::Mirror);
        EXPECT_EQ(world().grid().size, (Size{20, 15}));
        EXPECT_EQ(colour().mode, Mode::Age);
        EXPECT_EQ(session().picture().palette.name + ' ' + session().picture().look.name, "ember neon");
        EXPECT_EQ(std::tuple(camera().cellSize, camera().tilt, camera().depth), std::tuple(8.0, 40.0, 5));
        EXPECT_EQ(session().time().intervalMs(), 90);
        EXPECT_EQ(session().presets().on(), "aaa");
    }
};

TEST_F(PresetsInPlay, OneHoldsThroughEnterUntilItIsLeftForTheUsersOwnChoices) {
    send(command::Set{"glow", 0.125});
    send(command::SetPinned{"mode", true});
    const app::Preferences own = session().preferences();
    send(command::ChoosePreset{"coral"});
    send(command::ChoosePreset{"aaa"});
    for (int roll = 0; roll < 5; ++roll, send(command::NewWorld{})) expectAaa();
    send(command::ChoosePreset{});
    EXPECT_EQ(session().preferences(), own);
    EXPECT_EQ(world().laws().rule, Rule{});
    EXPECT_FALSE(session().presets().on());
}

TEST_F(PresetsInPlay, UndoBringsBackADrawingAsItWasShownAndRedoThePreset) {
    stroke({0, 0}, {5, 3});
    const Scene drawing = state();
    const render::Picture picture = session().picture();
    const app::Preferences own = session().preferences();
    send(command::ChoosePreset{"aaa"});
    send(command::Undo{});
    EXPECT_EQ(state(), drawing);
    EXPECT_EQ(session().picture(), picture);
    EXPECT_EQ(session().preferences(), own);
    EXPECT_FALSE(session().presets().on());
    send(command::Redo{});
    expectAaa();
}

TEST_F(PresetsInPlay, OneThatWasUndoneStaysOffAndLeavesNoTrace) {
    send(command::NewWorld{});
    send(command::ChoosePreset{"aaa"});
    send(command::Undo{});
    openText(kGliderRle);
    EXPECT_EQ(session().picture().palette.name, "wheel") << "a rolled palette is not inherited";
    send(command::NewWorld{});
    EXPECT_EQ(camera().cellSize, 4);
    stroke({0, 0}, {1, 1});
    send(command::Undo{});
    EXPECT_FALSE(session().presets().on());
}

TEST_F(PresetsInPlay, ChangesOnEitherSideOfOneSurviveUndoAndRedo) {
    send(command::ChoosePreset{"aaa"});
    send(command::Set{"glow", 0.25});
    send(command::Undo{});
    send(command::Set{"look", "crisp"});
    send(command::Redo{});
    EXPECT_EQ(session().picture().look.glow, 0.25);
    send(command::ChoosePreset{});
    EXPECT_EQ(session().picture().look.name, "crisp");
}

TEST_F(PresetsInPlay, NextAndPreviousGoRoundAndPassOverOneThatCannotBeShown) {
    folder.write("bbb.toml", "mode = 'missing'");
    session().reloadPresets();
    const std::vector<Preset>& all = session().presets().library().all();
    send(command::StepPreset{-1});
    EXPECT_EQ(session().presets().on(), all.back().name);
    send(command::StepPreset{1});
    expectAaa();
    send(command::StepPreset{1});
    EXPECT_EQ(session().presets().on(), all[2].name);
    EXPECT_TRUE(mentions(told(), "unknown mode 'missing'"));
}

TEST_F(PresetsInPlay, WhatIsSavedComesBackInAnotherSession) {
    send(command::NewWorld{});
    for (const auto& [name, value] :
         Values{{"glow", 0.3}, {"stops", "#102030,#f0e0d0"}, {"turn", 12.0}, {"depth", 3.0}, {"interval", 70.0}})
        send(command::Set{name, value});
    const auto saved = session().setup();
    const Soup soup = world().origin().value();
    send(command::SavePreset{"Mine"});
    EXPECT_EQ(session().presets().on(), "mine");
    launch({.presetFolder = folder.path()});
    send(command::ChoosePreset{"mine"});
    EXPECT_EQ(session().picture(), saved.picture);
    EXPECT_EQ(colour(), saved.colour);
    EXPECT_EQ(session().time().intervalMs(), 70);
    EXPECT_EQ(world().origin(), soup);
}

TEST_F(PresetsInPlay, TheOneThatIsOnFollowsItsFileUnlessTheUserHasDrawn) {
    send(command::ChoosePreset{"aaa"});
    folder.write("aaa.toml", "title = 'Second'\ndepth = 2");
    session().reloadPresets();
    EXPECT_EQ(camera().depth, 2);
    told();
    send(command::NewWorld{});
    EXPECT_EQ(told(app::Notice::Kind::Title), "Second\n");
    stroke({0, 0}, {1, 1});
    folder.write("aaa.toml", "depth = 30");
    session().reloadPresets();
    EXPECT_EQ(camera().depth, 2);
}

TEST_F(PresetsInPlay, EachThatIsBuiltInStarts) {
    const std::vector<Preset> all = PresetLibrary().all();
    for (const Preset& preset : all) {
        send(command::ChoosePreset{preset.name});
        EXPECT_EQ(session().presets().on(), preset.name) << told();
    }
}

}  // namespace
}  // namespace chromalife::testing
