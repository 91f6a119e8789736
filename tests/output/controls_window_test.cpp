#include <csignal>

#include "output/output_fixture.hpp"
#include "output/x_client.hpp"

namespace chromalife::testing {
namespace {

class ControlsWindow : public OutputTest {
protected:
    /// The picture lies at the top left, and the controls beneath it.
    void openControls() {
        desktop->input("getactivewindow windowmove 0 0");
        picture = run({"xdotool", "getactivewindow"});
        desktop->keys("F10");
        ASSERT_TRUE(eventually([&] { return !(controls = controlsId()).empty(); }));
        ASSERT_TRUE(eventually([&] { return run({"xdotool", "getactivewindow"}) == controls; }));
        desktop->input("windowsize " + controls + " 900 380 windowmove " + controls + " 0 360");
        ASSERT_TRUE(eventually([&] {
            const std::optional<Rect> panel = desktop->shown("panel/");
            return panel && panel->right() < 900 && panel->bottom() < 380 && showsOnlyTheEll();
        }));
    }
    std::string controlsId() const {
        return run({"xdotool", "search", "--onlyvisible", "--name", "^Chromalife controls$"});
    }

    /// Where the middle of a cell is in the controls window.
    Point inPreview(Point cell) const {
        const Rect preview = desktop->find("preview");
        return preview.corner() +
               Point{middleOf(cell).x * preview.width / 400, middleOf(cell).y * preview.height / 320};
    }
    /// The same pixel as Desktop counts it, from the corner of the picture's window.
    Point fromPicture(Point inControls) const {
        const std::string facts = run({"xwininfo", "-id", std::to_string(std::stoul(controls))});
        const auto after = [&](const std::string& label) {
            return std::stoi(facts.substr(facts.find(label) + label.size()));
        };
        return Point{after("upper-left X:"), after("upper-left Y:")} + inControls - desktop->window().corner();
    }

    void SetUp() override {
        OutputTest::SetUp();
        REQUIRE_OR_SKIP(isInstalled("xwininfo"), "needs xwininfo");
    }

    std::string picture;
    std::string controls;
};

TEST_F(ControlsWindow, ThePictureIsCleanAndIsWorkedOnThroughThePreview) {
    launchPlainly({});
    ASSERT_NO_FATAL_FAILURE(openControls());
    EXPECT_TRUE(eventually([&] {
        return desktop->pixel(fromPicture(inPreview({1, 2}))) == desktop->pixel(middleOf({1, 2}));
    }));
    EXPECT_FALSE(lit(fromPicture(inPreview({1, 0}))));

    desktop->click(middleOf({-5, -5}));
    desktop->click(fromPicture(desktop->find("preview").corner() - Point{5, -50}));
    desktop->click(fromPicture(inPreview({6, -3})));
    EXPECT_TRUE(eventually([&] { return lit(middleOf({6, -3})); }));
    EXPECT_EQ(desktop->status("population"), "5");
    desktop->keys("ctrl+z h");
    desktop->find("backdrop/");
    EXPECT_TRUE(eventually([&] { return showsOnlyTheEll(); }));
}

TEST_F(ControlsWindow, KeysWorkInBothAndClosingItBringsTheControlsBack) {
    launchPlainly({});
    ASSERT_NO_FATAL_FAILURE(openControls());
    desktop->keys("Right");
    EXPECT_TRUE(desktop->reaches("generation", "1"));
    desktop->input("windowactivate --sync " + picture);
    desktop->keys("Right");
    EXPECT_TRUE(desktop->reaches("generation", "2"));

    desktop->input("windowactivate --sync " + controls);
    XClient(*desktop).askToClose(std::stoul(controls));
    EXPECT_TRUE(eventually([&] { return controlsId().empty() && !desktop->shown("preview"); }));
    EXPECT_LT(desktop->find("panel/").right(), 400);
    EXPECT_TRUE(desktop->program().running());
}

TEST_F(ControlsWindow, KeysToBothKeepTheirOrderWithinOneSlowFrame) {
    launchPlainly({});
    ASSERT_NO_FATAL_FAILURE(openControls());
    desktop->program().signal(SIGSTOP);
    desktop->keys("Right Right");
    desktop->input("windowactivate --sync " + picture);
    desktop->keys("Left");
    desktop->program().signal(SIGCONT);
    EXPECT_EQ(desktop->status("generation"), "1");
}

TEST_F(ControlsWindow, EscAtTheControlsDoesNotEndFullscreen) {
    launchPlainly({"--fullscreen", "--max-fps=5"});
    desktop->keys("F10");
    desktop->find("preview");
    ASSERT_TRUE(eventually([&] { return run({"xdotool", "getactivewindow"}) == controlsId(); }));
    desktop->keys("Escape");
    EXPECT_EQ(desktop->status("fullscreen"), "true");
}

TEST_F(ControlsWindow, OnlyThePictureWaitsForVsync) {
    Invocation invocation =
        desktop->onScreen({CHROMALIFE_PROGRAM, "--controls", "--window=200x200", "--look=plain", "--max-fps=10"});
    invocation.environment.emplace_back("LD_AUDIT=" SWAP_COUNTER_LIBRARY);
    Process program(invocation);
    const auto count = [&](const std::string& wanted) {
        std::istringstream lines(program.errors());
        int found = 0;
        for (std::string line; std::getline(lines, line);) found += line == wanted ? 1 : 0;
        return found;
    };
    ASSERT_TRUE(eventually([&] { return count("swap 1 0") >= 5; })) << program.errors();
    program.signal(SIGTERM);
    EXPECT_EQ(program.wait(), 0);
    EXPECT_GE(count("swap 0 1"), count("swap 1 0"));
    EXPECT_EQ(count("swap 1 1") + count("swap 0 0"), 0);
}

TEST_F(ControlsWindow, TheOutputPageHasItsSwitches) {
    launchWithOverlay();
    desktop->click("Show");
    desktop->click("Output");
    desktop->click("Clean picture");
    EXPECT_TRUE(eventually([&] { return !desktop->shown("panel/"); }));
    desktop->keys("F9");
    desktop->click("Picture/Fullscreen");
    EXPECT_TRUE(desktop->reaches("fullscreen", "true"));
    EXPECT_TRUE(eventually([&] { return desktop->find("panel/").right() > 800; }));
    desktop->click("In a window of their own");
    desktop->find("preview");
}

TEST_F(ControlsWindow, AMonitorThatIsNotThereIsRefused) {
    const Outcome outcome = runToEnd(desktop->onScreen({CHROMALIFE_PROGRAM, "--controls-monitor=7"}));
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_NE(outcome.errors.find("there is no monitor 7"), std::string::npos) << outcome.errors;
}

}  // namespace
}  // namespace chromalife::testing
