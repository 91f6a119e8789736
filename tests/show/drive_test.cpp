// What a sound does to a session.
#include "show/show_fixture.hpp"

namespace chromalife::testing {
namespace {

class Driving : public ShowTest {
protected:
    void hear(const std::optional<SoundSignals>& sound, int frames = 1) {
        session().hear(sound);
        run(frames / 10.0);
    }
    static constexpr SoundSignals kBeat{.beat = 1, .onBeat = true};
};

TEST_F(Driving, ThePictureIsDrivenWithoutATrace) {
    launchShow(
        "[[cue]]\nglow = 0.2\n[[drive]]\nsignal = 'bass'\nparameter = 'glow'\namount = 0.6\n"
        "[[drive]]\nsignal = 'treble'\nparameter = 'tilt'\namount = 500");
    hear(SoundSignals{.bass = 0.5, .treble = 1}, 5);
    EXPECT_FLOAT_EQ(session().shownPicture().look.glow, 0.5F);
    EXPECT_EQ(session().shownPicture().camera.tilt, kSteepestTilt);
    EXPECT_EQ(session().picture().look.glow, 0.2F);
    EXPECT_FALSE(session().document().canUndo());
    EXPECT_FALSE(session().document().timeline().firstChangeFrom(0));
    EXPECT_TRUE(world().recipe());
    hear(std::nullopt);
    EXPECT_EQ(session().shownPicture().look.glow, 0.2F);
}

TEST_F(Driving, WithoutDrivesTheBassLiftsTheGlowAndTheBeatSowsSparks) {
    send(command::Clear{});
    send(command::SetPaused{false});
    hear(SoundSignals{.bass = 1});
    EXPECT_GT(session().shownPicture().look.glow, session().picture().look.glow + 0.3);
    EXPECT_TRUE(cells().empty());
    hear(kBeat);
    EXPECT_GT(cells().population(), 20U);
}

TEST_F(Driving, SparksAndColoursAreRewoundAndReplayedExactly) {
    launchShow(
        "[[cue]]\nmode = 'majority'\nmutation = 0\ninterval = 100\n[[drive]]\naction = 'sparks'\n"
        "[[drive]]\nparameter = 'mutation'\namount = 0.5");
    std::map<std::uint64_t, Scene> seen;
    for (int frame = 0; frame < 30; ++frame) {
        hear(SoundSignals{.level = frame % 4 / 4.0, .onBeat = frame % 5 == 0});
        seen[world().generation()] = state();
    }
    EXPECT_EQ(seen[3].laws.colour.mutation, 0.25);
    EXPECT_FALSE(world().usersOwn());
    EXPECT_FALSE(session().document().canUndo());

    send(command::GoTo{7});
    while (session().time().seek()) run(0.1);
    EXPECT_EQ(state(), seen[7]);
    send(command::SetPaused{false});
    // Beats that come now must not cut the recorded future off.
    while (world().generation() < 24) {
        hear(kBeat);
        EXPECT_EQ(state(), seen[world().generation()]);
    }
    hear(std::nullopt, 20);
    EXPECT_EQ(colour().mutation, 0) << "the user's own value is back";
}

TEST_F(Driving, ADrivenColourKeepsWhatTheUserSetsMeanwhile) {
    launchShow("[[drive]]\nparameter = 'hue'\namount = 100");
    send(command::Set{"hue", 10.0});
    hear(SoundSignals{.level = 1}, 3);
    EXPECT_EQ(colour().numbers.hue, 110);
    send(command::Set{"sweep", 500.0});
    hear(SoundSignals{.level = 1}, 3);
    EXPECT_EQ(colour().numbers.hue, 110);
    send(command::Set{"hue", 50.0});
    hear(SoundSignals{.level = 0.5}, 3);
    EXPECT_EQ(colour().numbers.hue, 100);
    EXPECT_EQ(colour().numbers.sweep, 500);
    stroke({0, 0}, {1, 1});
    send(command::Undo{});
    hear(std::nullopt, 3);
    EXPECT_EQ(colour().numbers.hue, 50);
}

TEST_F(Driving, TheBeatStepsTheWorldWhileTheShowKeepsItsTime) {
    launchShow("[[cue]]\nseconds = 4\n[[cue]]\n[[drive]]\naction = 'step'");
    for (int beat = 0; beat < 3; ++beat) {
        hear(kBeat);
        hear(SoundSignals{}, 9);
    }
    EXPECT_EQ(world().generation(), 3U);
    hear(SoundSignals{}, 10);
    EXPECT_EQ(cue(), 2U);
}

TEST_F(Driving, ABandFiresOnceEachTimeThatItRisesAndNewWorldsFollowFromTheShow) {
    std::vector<std::uint64_t> seeds;
    for (int playing = 0; playing < 2; ++playing) {
        launchShow("[[cue]]\n[[drive]]\nsignal = 'bass'\naction = 'new-world'");
        std::set<std::uint64_t> worlds;
        for (const double bass : {0.0, 0.9, 0.9, 0.6, 0.9, 0.1, 0.8}) {
            hear(SoundSignals{.bass = bass});
            worlds.insert(world().id());
        }
        EXPECT_EQ(worlds.size(), 3U);
        EXPECT_EQ(player().state(), State::Playing);
        seeds.push_back(world().laws().seed);
    }
    EXPECT_EQ(seeds[0], seeds[1]);
}

TEST_F(Driving, EditingTheUsualDrivesGivesAShowItsOwn) {
    launch({.showFolder = folder.path()});
    send(command::SetDrive{1, Drive{"treble", "turn", "", 12}});
    session().settle();
    EXPECT_EQ(app::readShow("my-show", folder.path(), PresetLibrary()).show.drives,
              (std::vector<Drive>{usualDrives()[0], {"treble", "turn", "", 12}}));
}

}  // namespace
}  // namespace chromalife::testing
