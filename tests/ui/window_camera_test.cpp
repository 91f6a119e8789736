// The camera, depth and presets in a real window.
#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

class CameraInWindow : public WindowTest {};

TEST_F(CameraInWindow, AClickFindsTheCellThatIsDrawnUnderTurnAndTilt) {
    launchEll({"--turn=90", "--tilt=60", "--edges=dead"});
    // The foot of the L is cell (1, 2). Turned, it lies 50 pixels left of the middle and 30 nearer. The eye is 352
    // away, so that is 352 / (352 - 30 sin 60) times as large, and the 30 is foreshortened by a half.
    const Point foot{200 - 54, 160 + 16};
    EXPECT_TRUE(eventually([&] { return lit(foot); }));
    EXPECT_FALSE(lit({200 + 54, 160 + 16}));
    desktop->click(foot);
    EXPECT_EQ(desktop->status("bounds"), "[0,0,1,3]");
    EXPECT_TRUE(eventually([&] { return !lit(foot); }));
}

TEST_F(CameraInWindow, CtrlDragOrbitsAndKeysGiveDepthAndTakeItAway) {
    launchEll();
    desktop->input("keydown ctrl");
    desktop->drag({300, 200}, {260, 120}, kLeft);
    desktop->input("keyup ctrl");
    EXPECT_EQ(desktop->status("turn") + ' ' + desktop->status("tilt") + ' ' + desktop->status("population"), "20 40 4");
    desktop->keys("Home z");
    EXPECT_EQ(desktop->status("turn") + ' ' + desktop->status("tilt") + ' ' + desktop->status("depth"), "0 45 64");
    desktop->keys("z");
    EXPECT_EQ(desktop->status("tilt") + ' ' + desktop->status("depth"), "0 0");
}

TEST_F(CameraInWindow, AfterGoToTheTrailsAreThoseOfAWorldThatRanThere) {
    desktop->launch({"glider", "--window=800x600", "--cell-size=4", "--centre=60,50", "--mode=monochrome", "--hue=250",
                     "--trails=1", "--trail-length=0.8", "--background=#000000", "--paused"});
    desktop->keys("Right Right Right Right");
    const auto glows = [&](Point cell) {
        return (desktop->pixel(Point{400, 300} + (cell - Point{60, 50}) * 4) & 0xffU) > 12;
    };
    EXPECT_TRUE(eventually([&] { return glows({0, 0}); }));
    desktop->click("transport/field");
    desktop->enter("280");
    // It moves a cell in four generations, and the picture shows the last 200.
    EXPECT_TRUE(eventually([&] { return glows({50, 50}) && glows({30, 30}); }));
    EXPECT_FALSE(glows({0, 0}));
}

TEST_F(CameraInWindow, DepthThatIsTurnedOnWhilePausedShowsThePastAtOnce) {
    desktop->launch(
        {"block", "--window=400x320", "--cell-size=10", "--look=plain", "--tilt=45", "--paused", "--no-overlay"});
    desktop->keys("Right Right Right Right Right Right Right Right Right Right");
    ASSERT_EQ(desktop->status("generation"), "10");
    const auto pillarShows = [&] { return (desktop->pixel({204, 210}) & 0xfefefeU) != 0; };  // Beyond the dither.
    EXPECT_FALSE(pillarShows());
    desktop->keys("z");
    EXPECT_TRUE(eventually(pillarShows));
}

TEST_F(CameraInWindow, PresetsComeByKeysAndFromTheGalleryAndAreSavedButNotAsPreferences) {
    desktop->launch({"--window=800x600", "--paused", "--max-fps=10", "--seed=1"});
    desktop->find("picture of Coral");
    desktop->click("Coral");
    EXPECT_EQ(desktop->status("preset"), "\"coral\"");
    desktop->keys("Tab Next");
    EXPECT_NE(desktop->status("preset"), "\"coral\"");
    desktop->keys("comma");
    EXPECT_EQ(desktop->status("preset"), "\"coral\"");

    desktop->keys("Tab");
    desktop->click("Gallery/field");
    desktop->enter("My reef");
    desktop->click("My reef");
    EXPECT_EQ(desktop->status("preset"), "\"my-reef\"");
    desktop->find("picture of My reef");
    desktop->keys("l z u");
    EXPECT_EQ(desktop->status("preset") + ' ' + desktop->status("depth"), "null 0");
    desktop->keys("ctrl+q");
    desktop->program().wait();
    const std::string settings = desktop->home().read("config/chromalife/settings.toml");
    EXPECT_TRUE(settings.find("version") != std::string::npos && settings.find("[picture]") == std::string::npos)
        << settings;
}

}  // namespace
}  // namespace chromalife::testing
