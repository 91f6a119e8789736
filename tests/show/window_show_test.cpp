// A show in a real window.
#include "desktop/window_fixture.hpp"
#include "export/decoded.hpp"

namespace chromalife::testing {
namespace {

class WindowShow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        REQUIRE_OR_SKIP(isInstalled("ffprobe") && isInstalled("ffmpeg"), "ffmpeg is needed");
    }
    void typeInto(const char* field, const std::string& text) const {
        desktop->click(field);
        desktop->keys("ctrl+a");
        desktop->enter(text);
    }
};

TEST_F(WindowShow, IsBuiltReorderedPlayedAndExported) {
    launchWithOverlay();
    desktop->click("Show");
    desktop->click("Add this as a cue");
    ASSERT_TRUE(desktop->says("my-show.toml"));
    typeInto("s long", "1");
    desktop->keys("Return");  // A soup.
    const std::string seed = desktop->status("seed");
    desktop->click("Add this as a cue");
    desktop->click("Cue 2");
    typeInto("s long", "0:02");
    desktop->drag(centreOf(desktop->find("Cue 2")), desktop->find("Cue 1").corner() + Point{40, 2}, kLeft);

    desktop->keys("F5 F4");
    ASSERT_TRUE(desktop->reaches("cue", "1"));
    EXPECT_EQ(desktop->status("seed"), seed);
    EXPECT_NE(desktop->status("edges"), "\"infinite\"");
    desktop->find("Show held");
    desktop->keys("F3");
    ASSERT_TRUE(desktop->reaches("cue", "2"));
    EXPECT_EQ(desktop->status("population"), "5");
    desktop->keys("F4");
    EXPECT_TRUE(desktop->reaches("cue", "1")) << "it comes round by itself";

    desktop->keys("space");
    stirAndFind("Export");
    desktop->click("Export");
    typeInto("wide", "160");
    typeInto("high", "120");
    typeInto("frames a second", "10");
    typeInto("File/field", "~/gig.mp4");
    ASSERT_TRUE(desktop->says("gig.mp4"));
    const std::vector<std::string> frames = decodedFrames(desktop->home().pathOf("gig.mp4"));
    ASSERT_EQ(frames.size(), 30U);
    const std::string black(frames[0].size(), '\0');
    EXPECT_GT(differenceOf(frames[0], black).mean, 3 * differenceOf(frames[29], black).mean)
        << "a soup, and then a glider";
}

TEST_F(WindowShow, HasThePicturesThatRenderGives) {
    const std::string show =
        desktop->home().write("set.toml",
                              "[[cue]]\nseconds = 0.5\n[[cue]]\nseconds = 3600\nfade = 0\nrule = 'highlife'\n"
                              "look = 'plain'\nink = '#ffffff'\ncell-size = 8\ninterval = 100\n");
    desktop->launch({"--show", show, "--window=320x240", "--clean"});
    ASSERT_TRUE(desktop->reaches("cue", "2"));
    ASSERT_TRUE(eventually([&] { return desktop->status("generation") != "0"; }));
    desktop->keys("space");
    const int frame = 5 + std::stoi(desktop->status("generation"));

    const std::string clip = desktop->home().pathOf("clip.gif");
    const Outcome rendered =
        runToEnd(desktop->onScreen({CHROMALIFE_PROGRAM, "render", "--show", show, "--resolution=320x240", "--fps=10",
                                    "--frames", std::to_string(frame + 1), "-o", clip}));
    ASSERT_EQ(rendered.exitCode, 0) << rendered.errors;
    const std::string wanted = decodedFrames(clip).back();
    EXPECT_GT(differenceOf(wanted, std::string(wanted.size(), '\0')).mean, 2);
    EXPECT_TRUE(eventually([&] {
        std::string shown;
        for (const std::uint32_t pixel : desktop->pixels({0, 0, 320, 240})) {
            for (const unsigned shift : {16U, 8U, 0U}) shown += static_cast<char>(pixel >> shift);
        }
        return differenceOf(shown, wanted).largest <= 2;
    }));
}

TEST_F(WindowShow, AClickPausesItInSightAndASavedFileIsPlayed) {
    const std::string show =
        desktop->home().write("set.toml", "[[cue]]\nrule = 'maze'\nlook = 'plain'\nseconds = 3600\n");
    desktop->launch({"--show", show, "--window=480x320", "--no-overlay", "--max-fps=10"});
    desktop->click({100, 100});
    desktop->find("Show paused");
    desktop->click("Go on");
    EXPECT_TRUE(desktop->reaches("show_state", "\"playing\""));
    desktop->home().write("set.toml", "[[cue]]\nrule = 'seeds'\nlook = 'plain'\n");
    EXPECT_TRUE(desktop->reaches("rule", "\"B2/S\""));
}

}  // namespace
}  // namespace chromalife::testing
