#include "output/output_fixture.hpp"

namespace chromalife::testing {
namespace {

class Clean : public OutputTest {
protected:
    /// A frame that shows this cell has everything that was asked for before.
    void expectNothingElseOnceACellIsToggled() const {
        for (const bool alive : {true, false}) {
            desktop->click(middleOf({-9, 7}));
            ASSERT_TRUE(eventually([&] { return lit(middleOf({-9, 7})) == alive; }));
        }
        EXPECT_TRUE(showsOnlyTheEll());
    }
};

TEST_F(Clean, NoKeyNoticeOrPointerDrawsOverThePictureButErrorsArePrinted) {
    launchPlainly({"--clean"});
    ASSERT_TRUE(eventually([&] { return showsOnlyTheEll(); }));
    desktop->keys("Tab F6 h ctrl+o ctrl+s ctrl+e i k p ctrl+a");
    EXPECT_TRUE(desktop->says("F9 brings the controls back"));
    desktop->drop("file:///no/such/pattern.rle");
    EXPECT_TRUE(desktop->says("/no/such/pattern.rle"));
    expectNothingElseOnceACellIsToggled();
    desktop->keys("ctrl+q");
    ASSERT_EQ(desktop->program().wait(), 0);
    // Neither Tab nor the hints that nobody saw have been remembered.
    const std::string settings = desktop->home().read("config/chromalife/settings.toml");
    for (const char* key : {"overlay", "hints"}) EXPECT_EQ(settings.find(key), std::string::npos) << settings;
}

TEST_F(Clean, ExportingDoesNotPauseAShowBehindADialogThatNobodySees) {
    desktop->launch({"--clean", "--window=200x200", "--look=plain", "--max-fps=5"});
    desktop->keys("ctrl+e k");
    EXPECT_EQ(desktop->status("paused"), "false");
}

TEST_F(Clean, F9TakesAnOpenDialogAwayAndEscBringsTheControlsBack) {
    launchPlainly({});
    desktop->keys("h");
    desktop->find("backdrop/");
    desktop->keys("F9");
    EXPECT_TRUE(eventually([&] { return showsOnlyTheEll(); }));
    for (const char* back : {"F9", "Escape"}) {
        desktop->keys(back);
        desktop->find("panel/Chromalife");
        EXPECT_FALSE(desktop->shown("backdrop/"));
        desktop->keys("F9");
        EXPECT_TRUE(eventually([&] { return showsOnlyTheEll(); }));
    }
}

TEST_F(Clean, AHiddenOverlayHasNoTitles) {
    launchPlainly({});
    desktop->keys("Tab");
    ASSERT_TRUE(eventually([&] {
        return desktop->home().read("config/chromalife/settings.toml").find("overlay = false") != std::string::npos;
    }));
    for (const char* hiddenBy : {"Tab", "the stored setting"}) {
        SCOPED_TRACE(hiddenBy);
        // The key of a colour mode posts a title, whose card would lie over the top left corner.
        desktop->keys("3");
        desktop->click(middleOf({-9, 7}));
        ASSERT_TRUE(eventually([&] { return lit(middleOf({-9, 7})); }));
        EXPECT_NE(desktop->status("mode"), "\"monochrome\"");
        EXPECT_FALSE(lit({30, 20}));
        desktop->keys("ctrl+q");
        desktop->program().wait();
        launchPlainly({});
    }
}

}  // namespace
}  // namespace chromalife::testing
