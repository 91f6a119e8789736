// The real program in a real window, driven as a user drives it.
#include <csignal>

#include "desktop/window_fixture.hpp"
#include "formats/images/image.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t kPanelColour = 0x15161b;
constexpr std::uint32_t kAccentColour = 0x93abff;

TEST_F(WindowTest, RunsAtOnceAndFillsItsWindow) {
    desktop->launch({"--window=400x320"});
    EXPECT_EQ(desktop->status("size"), "[100,80]");
    EXPECT_TRUE(eventually([&] { return std::stoi(desktop->status("generation")) > 5; }));

    desktop->resize({480, 360});
    EXPECT_TRUE(desktop->reaches("size", "[120,90]"));
    desktop->keys("g");
    EXPECT_EQ(desktop->status("size"), "[96,72]");
    desktop->keys("ctrl+q");
    EXPECT_EQ(desktop->program().wait(), 0);
    EXPECT_EQ(desktop->program().errors(), "");
}

TEST_F(WindowTest, LosesNoKeyAtFiveFramesASecond) {
    launchEll({"--max-fps=5", "--interval=1000", "--persistence"});
    desktop->keys("Right Right Right Right Right Right Right Up Up Up Down 2 p m w");
    EXPECT_EQ(desktop->status("generation"), "7");
    EXPECT_EQ(desktop->status("interval_ms"), "250");
    EXPECT_EQ(desktop->status("mode"), "\"majority\"");
    EXPECT_EQ(desktop->status("persistence"), "false");
    EXPECT_EQ(desktop->status("mutation"), "0.01");
    EXPECT_EQ(desktop->status("edges"), "\"dead\"");

    const std::string cells = desktop->status("cells_checksum");
    desktop->keys("Return");
    EXPECT_NE(desktop->status("cells_checksum"), cells);
    desktop->keys("ctrl+z");
    EXPECT_EQ(desktop->status("cells_checksum"), cells);
    desktop->keys("space");
    EXPECT_EQ(desktop->status("paused"), "false");
}

TEST_F(WindowTest, TheOverlaySurvivesAChangeOfScale) {
    launchWithOverlay();
    // Too small for the overlay at its usual scale, and then large enough again.
    for (const Size size : {Size{600, 400}, Size{800, 600}}) {
        desktop->resize(size);
        EXPECT_EQ(desktop->status("paused"), "true");
    }
    EXPECT_TRUE(eventually([&] {
        const Rect play = desktop->find("Play");
        return desktop->pixel({play.left + 4, centreOf(play).y}) == kAccentColour;
    }));
}

TEST_F(WindowTest, EnterClosesADialogAndLeavesTheWorld) {
    launchWithOverlay();
    desktop->keys("h Return");
    EXPECT_EQ(desktop->status("population"), "5");
    desktop->keys("Return");
    EXPECT_NE(desktop->status("population"), "5");
}

TEST_F(WindowTest, ShowsCellsTheRightWayUpAndDrawsUnderThePointer) {
    launchEll({"--max-fps=5"});
    ASSERT_TRUE(eventually([&] { return lit(middleOf({1, 2})); }));
    for (int y = -1; y <= 3; ++y) {
        for (int x = -1; x <= 2; ++x) {
            const bool alive = (x == 0 && y >= 0 && y <= 2) || (x == 1 && y == 2);
            EXPECT_EQ(lit(middleOf({x, y})), alive) << x << ", " << y;
        }
    }

    desktop->click(middleOf({-4, -3}));
    EXPECT_EQ(desktop->status("bounds"), "[-4,-3,6,6]");
    EXPECT_TRUE(eventually([&] { return lit(middleOf({-4, -3})); }));
    desktop->click(middleOf({-4, -3}));
    EXPECT_EQ(desktop->status("population"), "4");
    desktop->drag(middleOf({3, -5}), middleOf({8, -5}), kLeft);
    EXPECT_EQ(desktop->status("population"), "10");
    desktop->drag(middleOf({0, -1}), middleOf({0, 4}), kRight);
    EXPECT_EQ(desktop->status("population"), "7");
}

TEST_F(WindowTest, ShowsEachChangeWhilePausedWithNoOtherInput) {
    launchEll();
    const auto shows = [&](Point alive, Point dead) {
        return eventually([&] { return lit(middleOf(alive)) && !lit(middleOf(dead)); });
    };
    ASSERT_TRUE(shows({0, 0}, {-1, 1}));
    desktop->keys("Right");
    ASSERT_TRUE(shows({-1, 1}, {0, 0})) << "a step";
    desktop->keys("Left");
    ASSERT_TRUE(shows({0, 0}, {-1, 1})) << "a step back";
    desktop->drag(middleOf({-6, -5}), middleOf({-3, -5}), kLeft);
    ASSERT_TRUE(shows({-3, -5}, {-1, 1})) << "a stroke";
    desktop->keys("ctrl+z");
    ASSERT_TRUE(shows({0, 0}, {-3, -5})) << "undo";
    desktop->drop("file://" + desktop->home().write("block.rle", "x = 2, y = 2\n2o$2o!\n"));
    ASSERT_TRUE(shows({-1, -1}, {1, 2})) << "a dropped file, which is read in the background";
    EXPECT_EQ(desktop->status("paused"), "true");
}

TEST_F(WindowTest, ZoomsAtThePointerAndPans) {
    launchEll();
    // The corner between cells (0, 2) and (1, 1) stays put while cells double to 40 pixels.
    for (int notch = 0; notch < 4; ++notch) desktop->click({220, 200}, kWheelUp);
    EXPECT_NEAR(std::stod(desktop->status("cell_size")), 40, 1e-6);
    EXPECT_TRUE(eventually([&] { return lit({255, 235}) && lit({185, 125}) && !lit({225, 195}) && !lit({265, 235}); }));

    desktop->drag({300, 100}, {200, 70}, kMiddle);
    EXPECT_TRUE(eventually([&] { return lit({155, 205}) && !lit({255, 235}); }));
    desktop->input("keydown shift");
    desktop->drag({200, 70}, {300, 100}, kLeft);
    desktop->input("keyup shift");
    EXPECT_TRUE(eventually([&] { return lit({255, 235}) && !lit({155, 205}); }));
    EXPECT_EQ(desktop->status("population"), "4");
}

TEST_F(WindowTest, GoesFullscreenAndBackToTheSamePlace) {
    launchEll();
    const Rect before = desktop->window();
    desktop->keys("F11");
    ASSERT_TRUE(eventually([&] { return desktop->window().size() == Desktop::kScreen; }));
    EXPECT_EQ(desktop->status("fullscreen"), "true");
    EXPECT_TRUE(eventually([&] { return lit({512 + 30, 384 + 50}) && !lit({512 + 30, 384 + 30}); }));
    desktop->keys("Escape");
    EXPECT_TRUE(eventually([&] { return desktop->window() == before; }));
    EXPECT_EQ(desktop->status("fullscreen"), "false");
}

TEST_F(WindowTest, CopiesAndPastesAndSurvivesABadPaste) {
    launchEll();
    desktop->keys("ctrl+c");
    EXPECT_TRUE(eventually([&] { return desktop->clipboard().find("o$o$2o!") != std::string::npos; }));

    const std::string cells = desktop->status("cells_checksum");
    desktop->setClipboard("%s%n## this is no pattern");
    desktop->keys("ctrl+v");
    EXPECT_TRUE(desktop->says("chromalife: error: "));
    EXPECT_EQ(desktop->status("cells_checksum"), cells);

    desktop->setClipboard("#N %s%n##\nx = 7, y = 3, rule = B36/S23\nbo$3bo$2o2b3o!\n");
    desktop->keys("ctrl+v Return");
    EXPECT_TRUE(desktop->reaches("population", "7"));
    EXPECT_EQ(desktop->status("rule"), "\"B36/S23\"");
}

TEST_F(WindowTest, OverlayControlsWorkAndTypingIsNotTakenForKeys) {
    launchWithOverlay();
    desktop->click("Step");
    EXPECT_EQ(desktop->status("generation"), "1");
    EXPECT_EQ(desktop->status("population"), "5");
    desktop->click("panel/World");
    desktop->click("Birth/6");
    EXPECT_EQ(desktop->status("rule"), "\"B36/S23\"");

    // As keys, these letters, digits and Enter would change the mode and replace the world.
    desktop->click("rule");
    desktop->keys("b 3 7 slash s 2 3 4 x BackSpace Return");
    EXPECT_EQ(desktop->status("rule"), "\"B37/S234\"");
    EXPECT_EQ(desktop->status("mode"), "\"majority\"");
    EXPECT_EQ(desktop->status("population"), "5");

    desktop->click("panel/Colour");
    desktop->click("Density");
    EXPECT_EQ(desktop->status("mode"), "\"density\"");

    desktop->click("panel/Patterns");
    desktop->click("Patterns/field");
    desktop->enter("gosper");
    EXPECT_TRUE(desktop->reaches("population", "36"));

    desktop->click("Share");
    EXPECT_TRUE(eventually([&] { return desktop->clipboard().starts_with("chromalife:"); }));
    desktop->keys("Escape");
    desktop->click("Play");
    EXPECT_EQ(desktop->status("paused"), "false");
}

TEST_F(WindowTest, ThePanelScrollsToItsLastControlAndBack) {
    launchWithOverlay();
    desktop->click("panel/World");
    desktop->click("Never");
    ASSERT_FALSE(desktop->shown("rule"));
    desktop->click("rule");
    desktop->enter("B36/S23");
    EXPECT_EQ(desktop->status("rule"), "\"B36/S23\"");
}

TEST_F(WindowTest, ARuleFileWithAGridAfterItCanBeReadAgain) {
    const auto write = [&](const std::string& name) {
        return desktop->home().write(
            "mine.rule",
            "@RULE " + name + "\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n");
    };
    launchWithOverlay();
    desktop->click("panel/World");
    desktop->click("rule");
    desktop->enter(write("Before") + ":T30,20");
    EXPECT_EQ(desktop->status("rule"), "\"Before\"");
    write("After");
    desktop->click("Read the file again");
    EXPECT_EQ(desktop->status("rule"), "\"After\"");
    EXPECT_EQ(desktop->status("size"), "[30,20]");
}

TEST_F(WindowTest, AnIdentityOutlastsAStepButNotAnEdit) {
    launchEll();
    desktop->keys("i");
    desktop->find("identify/");
    desktop->keys("Right");
    // It could not be closed if the step had done so.
    desktop->click("Close");
    ASSERT_TRUE(eventually([&] { return !desktop->shown("identify/"); }));
    desktop->keys("i");
    desktop->find("identify/");
    desktop->click(middleOf({5, 5}));
    EXPECT_TRUE(eventually([&] { return !desktop->shown("identify/"); }));
}

TEST_F(WindowTest, HandsTheKeyboardToTheOverlayAndTakesItBack) {
    launchWithOverlay();
    // Right and Space move to the Colour tab and choose it; then down to its third row of modes.
    desktop->keys("F6 Right Right space Down Down Down Down Down Down");
    EXPECT_EQ(desktop->status("generation"), "0");
    EXPECT_EQ(desktop->status("paused"), "true");
    desktop->keys("space Escape Right");
    EXPECT_NE(desktop->status("mode"), "\"majority\"");
    EXPECT_EQ(desktop->status("generation"), "1");
}

TEST_F(WindowTest, TextAreaTurnsATableIntoCellsAndShiftsThem) {
    launchWithOverlay();
    desktop->setClipboard("<TABLE><TR><TD BGCOLOR=#000000><TD BGCOLOR=#ffffff><TD BGCOLOR=#000000></TR></TABLE>");
    desktop->click("panel/Patterns");
    desktop->click("Patterns/Text");
    desktop->click("Text/text/");
    desktop->keys("ctrl+v Escape");
    desktop->click("HTML table to Life 1.06");
    desktop->click("shift x");
    desktop->enter("10");
    desktop->click("Import");
    EXPECT_TRUE(desktop->reaches("bounds", "[10,0,3,1]"));
}

TEST_F(WindowTest, SavesAndOpensThroughTheBrowserAndNeverOverwritesUnasked) {
    launchEll();
    const std::string cells = desktop->status("cells_checksum");
    desktop->keys("ctrl+s");
    desktop->enter("~/100% ##mine");
    ASSERT_TRUE(eventually([&] { return !desktop->home().read("100% ##mine.chroma").empty(); }));

    desktop->keys("Right ctrl+s");
    desktop->enter("ell.lif");
    desktop->keys("Return Escape");
    EXPECT_NE(desktop->status("cells_checksum"), cells);

    desktop->keys("ctrl+o");
    desktop->enter("100% ##mine.chroma");
    EXPECT_TRUE(desktop->reaches("cells_checksum", cells));
    EXPECT_EQ(desktop->home().read("ell.lif"), kEll);
}

TEST_F(WindowTest, TakesAScreenshotWithoutTheOverlay) {
    fs::create_directory(desktop->home().path() / "Pictures");
    launchEll();
    desktop->keys("Tab F12");
    ASSERT_TRUE(desktop->says(".png"));
    const fs::path file = fs::directory_iterator(desktop->home().path() / "Pictures")->path();
    const formats::Image image = formats::decodeImage(desktop->home().read("Pictures/" + file.filename().string()));
    ASSERT_EQ(image.size, (Size{400, 320}));
    int litPixels = 0;
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        litPixels += image.rgba[at] + image.rgba[at + 1] + image.rgba[at + 2] > 0 ? 1 : 0;
    }
    EXPECT_EQ(litPixels, 4 * 20 * 20);
}

TEST_F(WindowTest, OffersADrawingAfterACrash) {
    launchEll();
    desktop->click(middleOf({-4, -3}));
    const std::string cells = desktop->status("cells_checksum");
    ASSERT_TRUE(eventually([&] {
        std::error_code missing;
        const fs::directory_iterator files(desktop->home().path() / "config/chromalife/recovery", missing);
        return files != fs::directory_iterator() && files->path().extension() == ".chroma";
    }));
    desktop->program().signal(SIGKILL);

    launchWithOverlay();
    desktop->click("Restore");
    EXPECT_TRUE(desktop->reaches("cells_checksum", cells));
}

TEST_F(WindowTest, KeepsWhatTheUserChoseButNotWhatFlagsSet) {
    desktop->home().write("config/chromalife/settings.toml", "this is = = damaged");
    desktop->launch({"--window=400x320", "--interval=1000", "--cell-size=10", "--palette=ember", "--mode=density"});
    EXPECT_TRUE(desktop->says("settings-damaged.toml"));
    desktop->resize({440, 360});
    desktop->keys("Up 2");
    EXPECT_EQ(desktop->status("interval_ms"), "500");
    desktop->program().signal(SIGTERM);
    EXPECT_EQ(desktop->program().wait(), 0);
    const std::string saved = desktop->home().read("config/chromalife/settings.toml");
    EXPECT_EQ(saved.find("ember"), std::string::npos);
    EXPECT_EQ(saved.find("mode"), std::string::npos);

    desktop->launch({});
    EXPECT_EQ(desktop->status("interval_ms"), "500");
    EXPECT_EQ(desktop->status("size"), "[110,90]");
}

TEST_F(WindowTest, OpensADroppedFileAndHasALivingIcon) {
    launchEll();
    const std::vector<unsigned long> first = desktop->icons();
    desktop->home().write("a row.rle", "x = 7, y = 1\n7o!\n");
    desktop->drop("file://" + desktop->home().pathOf("a%20row.rle"));
    EXPECT_TRUE(desktop->reaches("population", "7"));
    EXPECT_TRUE(eventually([&] { return desktop->icons() != first; }));
}

TEST_F(WindowTest, ReloadsAShaderWhilePausedAndShowsItsErrorUntilItIsMended) {
    const auto save = [&](const std::string& hue) {
        desktop->home().write("config/chromalife/shaders/mine.glsl",
                              "Colour colour(Cell cell) {\n    return Colour(" + hue + ", 0.7, 1.0);\n}\n");
    };
    // A block, which stays where it is. OKLCH has red near 25 degrees and blue near 260.
    const auto stepAndSee = [&] {
        desktop->keys("Right");
        desktop->status("generation");
        const std::uint32_t colour = desktop->pixel(middleOf({0, 0}));
        return std::pair(colour >> 16U > (colour & 255U) + 60, (colour & 255U) > (colour >> 16U) + 60);
    };
    const auto red = [&] { return stepAndSee().first; };
    const auto blue = [&] { return stepAndSee().second; };
    save("25.0");
    desktop->launch({desktop->home().write("block.lif", "#Life 1.06\n0 0\n0 1\n1 0\n1 1\n"), "--size=20x16",
                     "--window=400x320", "--cell-size=20", "--look=plain", "--mode=mine", "--no-persistence",
                     "--mutation=0", "--paused", "--no-overlay"});
    EXPECT_TRUE(eventually(red));

    constexpr Point kToast{200, 304};
    save("nonsense");
    EXPECT_TRUE(eventually([&] { return lit(kToast); }));
    EXPECT_TRUE(desktop->says("mine.glsl: line 2"));
    EXPECT_TRUE(red());
    save("260.0");
    EXPECT_TRUE(eventually(blue));
    EXPECT_TRUE(eventually([&] { return !lit(kToast); }));

    EXPECT_EQ(desktop->status("mode"), "\"mine\"");
    desktop->keys("3");
    EXPECT_EQ(desktop->status("mode"), "\"blend-wheel\"");
}

TEST_F(WindowTest, HidesTheOverlayAtRestAndBringsItBack) {
    desktop->launch({"glider", "--window=800x600", "--look=plain", "--ambient", "--interval=4000", "--max-fps=10"});
    const Point pause = centreOf(stirAndFind("Pause"));
    const Rect panel = stirAndFind("panel/");
    const Point barePanel{centreOf(panel).x, panel.top + 4};
    // D is pressed all the while.
    ASSERT_TRUE(eventually([&] { return desktop->status("paused") == "false" && !lit(barePanel); }));
    desktop->click(pause);
    EXPECT_EQ(desktop->status("paused"), "true");
    EXPECT_EQ(desktop->status("population"), "5");
    EXPECT_TRUE(eventually([&] { return desktop->pixel(barePanel) == kPanelColour; }));
}

TEST_F(WindowTest, ADialogThatOpensWhileTheOverlayHasFadedGetsTheKeyboard) {
    desktop->launch({"glider", "--window=800x600", "--look=plain", "--ambient", "--interval=4000", "--max-fps=10"});
    stirAndFind("panel/");
    ASSERT_TRUE(eventually([&] { return !desktop->shown("panel/"); }));
    desktop->keys("ctrl+o");
    desktop->find("panel/");
    desktop->enter(desktop->home().write("block.cells", "OO\nOO\n"));
    EXPECT_TRUE(eventually([&] { return !desktop->shown("entries/"); }));
    EXPECT_TRUE(desktop->reaches("population", "4"));
}

TEST_F(WindowTest, KeepsASavedLookThroughACrashUntilItIsDeleted) {
    const auto stored = [&] {
        return desktop->home().read("config/chromalife/settings.toml").find("saved_looks.") != std::string::npos;
    };
    launchWithOverlay();
    desktop->click("panel/Look");
    desktop->click("Paper");
    desktop->click("Look/field");
    desktop->enter("my ##%s page");
    ASSERT_TRUE(eventually(stored));
    desktop->click("Plain");
    ASSERT_TRUE(eventually(
        [&] { return desktop->home().read("config/chromalife/settings.toml").find("plain") != std::string::npos; }));
    desktop->program().signal(SIGKILL);

    desktop->launch(
        {"glider", "--window=800x600", "--look=My ##%s Page", "--cell-size=100", "--paused", "--max-fps=10"});
    EXPECT_TRUE(eventually([&] { return desktop->pixel({20, 480}) == 0xffffff; }));
    desktop->click("panel/Look");
    desktop->click("Look/Bin");
    EXPECT_TRUE(eventually([&] { return !stored(); }));
}

TEST(NoDisplay, IsAFailureOfTheMachine) {
    const ScratchFolder home;
    const Outcome outcome =
        runToEnd({{CHROMALIFE_PROGRAM},
                  {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME=" + home.path().string()}});
    EXPECT_EQ(outcome.exitCode, 3);
    EXPECT_NE(outcome.errors.find("no display"), std::string::npos);
}

}  // namespace
}  // namespace chromalife::testing
