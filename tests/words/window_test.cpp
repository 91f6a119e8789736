#include <set>

#include "desktop/window_fixture.hpp"
#include "formats/words/words.hpp"
#include "words/logo.hpp"

namespace chromalife::testing {
namespace {

class Stamping : public WindowTest {
protected:
    /// A grid of 160 by 120 cells, all dead, which fills the window.
    void launchEmpty(const std::vector<std::string>& more = {"--paused"}) const {
        std::vector<std::string> arguments{"--density=0",  "--size=160x120", "--window=640x480", "--cell-size=4",
                                           "--look=plain", "--seed=1",       "--mode=majority",  "--mutation=0",
                                           "--max-fps=10", "--no-ambient"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        desktop->launch(arguments);
    }

    void copyAs(const std::string& type, const std::string& bytes) {
        Invocation owner = desktop->onScreen({"xclip", "-quiet", "-selection", "clipboard", "-target", type});
        owner.input = bytes;
        owner_ = std::make_unique<Process>(owner);
        const Invocation list = desktop->onScreen({"xclip", "-out", "-selection", "clipboard", "-target", "TARGETS"});
        ASSERT_TRUE(eventually([&] { return runToEnd(list).output.find(type) != std::string::npos; }));
    }

    void slideTo(const std::string& name, bool most) const {
        const Rect slider = desktop->find(name);
        desktop->drag(centreOf(slider), centreOf(slider) + Point{(most ? 1 : -1) * (slider.width / 2 + 4), 0}, kLeft);
    }

    /// The logo is fitted to 88 by 44 cells. Put down here, its squares have these middles.
    static constexpr Point kPlace{200, 130};
    bool showsLogo() const {
        const auto leans = [&](Point middle, unsigned towards, unsigned from) {
            int pixels = 0;
            for (const std::uint32_t pixel : desktop->pixels(Rect::centred({40, 40}).moved(middle)))
                pixels += (pixel >> towards & 255U) > (pixel >> from & 255U) + 100 ? 1 : 0;
            return pixels > 200;
        };
        return eventually([&] { return leans(kPlace - Point{88, 0}, 16, 0) && leans(kPlace + Point{88, 0}, 0, 16); });
    }

private:
    std::unique_ptr<Process> owner_;
};

TEST_F(Stamping, TypedWordsGoDownWithOneClickAndComeUpWithOneUndo) {
    REQUIRE_OR_SKIP(CHROMALIFE_HAS_FREETYPE, "needs FreeType");
    launchEmpty();
    // All at once: neither may the t be typed, nor the letters be taken for keys.
    desktop->input("type --delay 0 thi");
    desktop->find("Rotate");
    // Enter leaves the field, and the key goes back to it.
    desktop->keys("Return t End s");
    desktop->click(kPlace);
    // A tenth of the view's width high.
    const std::uint64_t cells = formats::readWords("his", {.size = 16}).cells.population();
    EXPECT_TRUE(desktop->reaches("population", std::to_string(cells)));
    EXPECT_TRUE(eventually([&] { return !desktop->shown("stamp/words"); }));
    desktop->keys("ctrl+z");
    EXPECT_TRUE(desktop->reaches("population", "0"));
}

TEST_F(Stamping, TheTextToolHasAButtonAndEscapePutsItAway) {
    REQUIRE_OR_SKIP(CHROMALIFE_HAS_FREETYPE, "needs FreeType");
    launchEmpty();
    desktop->click("tools/Text");
    desktop->find("stamp/words");
    desktop->keys("x");
    desktop->find("Rotate");
    desktop->setClipboard("世");
    desktop->keys("ctrl+v");
    EXPECT_TRUE(eventually([&] { return !desktop->shown("Rotate"); })) << "the font lacks it";
    desktop->keys("BackSpace");
    desktop->find("Rotate");
    desktop->keys("Escape");
    EXPECT_TRUE(eventually([&] { return !desktop->shown("stamp/words"); }));
    EXPECT_EQ(desktop->status("population"), "0");
}

TEST_F(Stamping, APastedImageGoesIntoARunningWorldInItsOwnColours) {
    launchEmpty({});
    copyAs("image/png", logoOn(20));
    desktop->keys("ctrl+v");
    slideTo("Fill", false);
    desktop->point(kPlace);
    EXPECT_TRUE(showsLogo()) << "as a ghost";
    desktop->click(kPlace);
    EXPECT_TRUE(eventually([&] { return !desktop->shown("Threshold"); }));
    const std::string population = desktop->status("population");
    const int generation = std::stoi(desktop->status("generation"));
    EXPECT_TRUE(eventually([&] { return std::stoi(desktop->status("generation")) > generation + 3; }));
    EXPECT_EQ(desktop->status("population"), population);
    EXPECT_TRUE(showsLogo());
}

TEST_F(Stamping, ACopiedFileIsPastedAndSoIsOneFromTheDialog) {
    launchEmpty();
    const std::string path = desktop->home().write("a logo.png", logoOn(255));
    copyAs("text/uri-list", "file://" + desktop->home().pathOf("a%20logo.png") + "\r\n");
    desktop->keys("ctrl+v");
    desktop->find("Threshold");
    desktop->point(kPlace);
    EXPECT_TRUE(showsLogo());
    desktop->keys("Escape");
    EXPECT_TRUE(eventually([&] { return !desktop->shown("Threshold"); }));

    desktop->keys("ctrl+o");
    desktop->find("Stamp");
    runToEnd(desktop->onScreen({"xdotool", "type", "--delay", "2", "--", path}));
    desktop->click("Stamp");
    slideTo("Fill", true);
    desktop->click(kPlace);
    // Two squares of about 29 by 30.
    EXPECT_TRUE(eventually([&] { return std::abs(std::stoi(desktop->status("population")) - 1760) < 160; }));
}

TEST_F(Stamping, WordsTakeTheBrushsColour) {
    REQUIRE_OR_SKIP(CHROMALIFE_HAS_FREETYPE, "needs FreeType");
    launchEmpty();
    desktop->click("tools/colour");
    desktop->click("Random colour");  // Which leaves a pink.
    desktop->keys("Escape");
    desktop->input("type tHHH");
    desktop->find("Rotate");
    desktop->click(kPlace);
    desktop->point({600, 240});
    EXPECT_TRUE(eventually([&] {
        const auto pixels = desktop->pixels(Rect::centred({200, 80}).moved(kPlace));
        const std::set<std::uint32_t> colours(pixels.begin(), pixels.end());
        return !desktop->shown("stamp/words") && colours.size() == 2 && *colours.rbegin() >> 16U > 220;
    }));
}

TEST_F(Stamping, TextThatIsNoPatternIsStillRefused) {
    launchEmpty();
    desktop->keys("ctrl+v");
    EXPECT_TRUE(desktop->says("there is no text or image on the clipboard"));
    desktop->setClipboard("file:///nowhere/logo.png");
    desktop->keys("ctrl+v");
    EXPECT_TRUE(desktop->says("'/nowhere/logo.png' is not a file"));
}

TEST_F(Stamping, APictureClearsTheGroundAroundIt) {
    desktop->launch({"--density=1", "--soup=uniform", "--size=160x120", "--window=640x480", "--cell-size=4",
                     "--look=plain", "--mode=majority", "--max-fps=10", "--paused"});
    copyAs("image/png", logoOn(255));
    desktop->keys("ctrl+v");
    desktop->find("Threshold");
    desktop->click(kPlace);
    // Two squares of 30 with 10 more all round, which meet, less the third of each square that is alive.
    EXPECT_TRUE(
        eventually([&] { return std::abs(160 * 120 - std::stoi(desktop->status("population")) - 3900) < 400; }));
    desktop->keys("ctrl+z");
    EXPECT_TRUE(desktop->reaches("population", "19200"));
}

}  // namespace
}  // namespace chromalife::testing
