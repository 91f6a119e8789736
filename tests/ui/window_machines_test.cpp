// The real program on other desktops and older GPUs, and when things go wrong around it.
#include <csignal>
#include <set>

#include "core/messages.hpp"
#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

class Machines : public WindowTest {
protected:
    /// The environment in which faults/faults.cpp is at work.
    std::vector<std::string> withFaults() const {
        return {"LD_AUDIT=" FAULTS_LIBRARY, "FAULTS=" + faults.path().string()};
    }

    /// Adds two cells to the L, and returns the checksum.
    std::string draw() const {
        desktop->drag(middleOf({-4, -3}), middleOf({-3, -3}), kLeft);
        EXPECT_EQ(desktop->status("population"), "6");
        return desktop->status("cells_checksum");
    }

    /// Whether the pattern has cells with this checksum.
    static bool holds(const std::string& pattern, const std::string& cells) {
        const Outcome outcome = runToEnd({{CHROMALIFE_PROGRAM, "run", pattern, "--engine=reference", "--json"}});
        return outcome.output.find("\"cells_checksum\":" + cells) != std::string::npos;
    }

    bool keptIn(const std::string& folder, const std::string& cells) const {
        std::error_code missing;
        for (const auto& file : std::filesystem::directory_iterator(desktop->home().path() / folder, missing)) {
            if (file.path().extension() == ".chroma" && holds(file.path().string(), cells)) return true;
        }
        return false;
    }
    bool keptForRecovery(const std::string& cells) const { return keptIn("config/chromalife/recovery", cells); }

    ScratchFolder faults;
};

class OlderOpenGl : public WindowTest, public ::testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(As, OlderOpenGl, ::testing::Values("4.1FC", "3.3"));

TEST_P(OlderOpenGl, TheWindowShowsTheWorldThatComputeShadersMake) {
    const auto playUnder = [&](const std::vector<std::string>& environment, const std::string& engine) {
        launchEll({"--mode=blend-wheel", "--seed=7"}, environment);
        desktop->drag(middleOf({-6, -3}), middleOf({3, -3}), kLeft);
        desktop->keys("Right Right Right Right Left");
        EXPECT_TRUE(desktop->reaches("generation", "3"));
        EXPECT_EQ(desktop->status("engine"), '"' + engine + '"');
        return desktop->status("cells_checksum") + desktop->status("colour_checksum");
    };
    const std::string expected = playUnder({}, "compute");
    EXPECT_EQ(playUnder({std::string("MESA_GL_VERSION_OVERRIDE=") + GetParam()}, "fragment"), expected);

    desktop->keys("ctrl+z");
    EXPECT_TRUE(eventually([&] {
        return lit(middleOf({1, 2})) && !lit(middleOf({1, 1})) && !lit(middleOf({-6, -3}));
    }));
    desktop->keys("Tab");
    EXPECT_EQ(desktop->status("population"), "4");
    EXPECT_EQ(desktop->program().errors(), "");
}

TEST_F(Machines, TheOverlayFollowsTheDesktopsScaleAndCellsStaySharp) {
    constexpr Size kWindow{1600, 1048};
    constexpr std::uint32_t kPanelColour = 0x15161b;
    desktop = std::make_unique<Desktop>(Size{1700, 1200});
    desktop->launch({"--window=1600x1048", "--cell-size=4", "--seed=1", "--look=plain", "--mode=monochrome",
                     "--no-spectrum", "--paused", "--max-fps=5"},
                    withFaults());
    for (const int percent : {150, 200, 100}) {
        faults.write("scale", std::to_string(percent / 100.0));
        ASSERT_EQ(desktop->status("paused"), "true");
        // The side panel begins 12 pixels below the top, at 100%.
        const auto onPanel = [&](int y) { return desktop->pixel({kWindow.width - 100, y}) == kPanelColour; };
        const int top = 12 * percent / 100;
        EXPECT_TRUE(eventually([&] { return onPanel(top + 2) && !onPanel(top - 1); })) << percent;

        std::set<std::uint32_t> colours;
        for (int x = 0; x < 80; ++x) {
            colours.insert(desktop->pixel({x, 200}));
            EXPECT_EQ(desktop->pixel({x, 200}), desktop->pixel({x / 4 * 4, 203})) << percent << "%, x = " << x;
        }
        EXPECT_EQ(colours.size(), 2U) << percent;
    }
}

TEST_F(Machines, AWindowOfNoGivenSizeGrowsWithTheScaleButNotFromRunToRun) {
    const auto sizeAt = [&](const char* scale, std::optional<Size> chosen = {}) {
        faults.write("scale", scale);
        desktop->launch({"glider", "--look=plain", "--paused"}, withFaults());
        if (chosen) desktop->resize(*chosen);
        const Size size = desktop->window().size();
        desktop->keys("ctrl+q");
        EXPECT_EQ(desktop->program().wait(), 0);
        return size;
    };
    sizeAt("2", Size{800, 600});
    EXPECT_EQ(sizeAt("1"), (Size{400, 300}));
    EXPECT_EQ(sizeAt("1.5"), (Size{600, 450}));
}

TEST_F(Machines, AFramebufferOfNoPixelsCropsNothing) {
    desktop->launch({"--window=400x320", "--look=plain", "--paused"}, withFaults());
    const std::string cells = desktop->status("cells_checksum");
    const std::vector<unsigned long> icon = desktop->icons();
    const std::string fault = faults.write("no-pixels", "");
    desktop->keys("l");
    // The icon lives on while nothing is drawn, and so shows that the loop has gone round.
    EXPECT_TRUE(eventually([&] { return desktop->icons() != icon; }));
    std::filesystem::remove(fault);
    EXPECT_EQ(desktop->status("cells_checksum"), cells);
    EXPECT_EQ(desktop->status("size"), "[100,80]");
}

TEST_F(Machines, ACommandWithoutEglUsesAHiddenWindow) {
    Invocation invocation = desktop->onScreen({CHROMALIFE_PROGRAM, "verify", "glider", "--mode=majority", "-g4"});
    invocation.environment.push_back("__EGL_VENDOR_LIBRARY_FILENAMES=" + faults.pathOf("absent.json"));
    EXPECT_EQ(runToEnd(invocation).exitCode, 0);
    invocation.environment.emplace_back("DISPLAY");
    EXPECT_EQ(runToEnd(invocation).exitCode, 3);
}

TEST_F(Machines, AWorldTooLargeIsRefusedAndThePresentOneKept) {
    launchEll({}, {"CHROMALIFE_MEMORY_MB=50"});
    const std::string cells = draw();
    desktop->drop("file://" + faults.write("vast.rle", "x = 1, y = 1, rule = B3/S23:T100000,100000\no!\n"));
    EXPECT_TRUE(desktop->says("the largest square that this GPU holds is"));
    EXPECT_EQ(desktop->status("cells_checksum"), cells);
}

TEST_F(Machines, ASignalClosesTheWindowAndKeepsADrawingInMidStroke) {
    for (const int signal : {SIGINT, SIGTERM}) {
        launchEll();
        desktop->point(middleOf({-4, -3 - signal % 2}));
        desktop->input("mousedown 1");
        EXPECT_EQ(desktop->status("population"), "5");
        const std::string cells = desktop->status("cells_checksum");
        desktop->program().signal(signal);
        EXPECT_EQ(desktop->program().wait(), 0);
        desktop->input("mouseup 1");
        EXPECT_TRUE(mentions(desktop->program().errors(), "closed by a signal"));
        EXPECT_TRUE(keptForRecovery(cells));
        std::filesystem::remove_all(desktop->home().path() / "config/chromalife/recovery");
    }
}

TEST_F(Machines, ALostContextEndsTheWindowAndSpoilsNoDrawing) {
    launchEll({}, withFaults());
    const std::string cells = draw();
    ASSERT_TRUE(eventually([&] { return keptForRecovery(cells); }));
    faults.write("reset", "");
    desktop->click(middleOf({5, 5}));
    ASSERT_TRUE(desktop->says("context was lost"));
    EXPECT_EQ(desktop->program().wait(), 3);
    EXPECT_TRUE(keptForRecovery(cells));
}

TEST_F(Machines, ALostContextEndsACommandAndLeavesTheOldOutputAlone) {
    faults.write("reset", "");
    for (const auto& [command, name] : {std::pair("run", "old.rle"), {"render", "old.png"}}) {
        for (const char* engine : {"--engine=compute", "--engine=fragment"}) {
            const Outcome outcome = runToEnd(
                {{CHROMALIFE_PROGRAM, command, "glider", engine, "-o", faults.write(name, "old")}, withFaults()});
            EXPECT_EQ(outcome.exitCode, 3) << command << engine;
            EXPECT_TRUE(mentions(outcome.errors, "context was lost"));
            EXPECT_EQ(faults.read(name), "old");
        }
    }
}

TEST_F(Machines, ADrawingThatTheConfigFolderCannotTakeGoesHome) {
    desktop->home().write("config", "a file, where a folder should be");
    launchEll();
    const std::string cells = draw();
    EXPECT_TRUE(desktop->says("could not be kept for recovery"));
    desktop->keys("ctrl+q");
    EXPECT_EQ(desktop->program().wait(), 0);
    EXPECT_TRUE(mentions(desktop->program().errors(), "your unsaved drawing is in " + desktop->home().pathOf("")));
    EXPECT_TRUE(keptIn("", cells));
}

TEST_F(Machines, ADrawingThatNoFolderCanTakeIsPrintedAsALink) {
    launchEll({}, {"HOME=/dev/full", "XDG_CONFIG_HOME=/dev/full", "TMPDIR=/dev/full"});
    const std::string cells = draw();
    desktop->keys("ctrl+q");
    EXPECT_EQ(desktop->program().wait(), 0);
    const std::string errors = desktop->program().errors();
    const std::size_t link = errors.find("chromalife:1");
    ASSERT_NE(link, std::string::npos) << errors;
    EXPECT_TRUE(holds(errors.substr(link, errors.find('\n', link) - link), cells));
}

TEST_F(Machines, SavesAndOpensUnderANameInAnyScript) {
    const std::string folder = "Größe Ж 生命";
    launchEll({}, {"XDG_CONFIG_HOME=" + desktop->home().pathOf(folder)});
    desktop->drop("file://" + desktop->home().write(folder + "/é生.rle", "#N Schläfli 生命\nx = 3, y = 1\n3o!\n"));
    EXPECT_TRUE(desktop->reaches("population", "3"));
    desktop->click({5, 5});
    const std::string cells = desktop->status("cells_checksum");
    EXPECT_TRUE(eventually([&] { return keptIn(folder + "/chromalife/recovery", cells); }));
    EXPECT_EQ(desktop->program().errors(), "");
}

}  // namespace
}  // namespace chromalife::testing
