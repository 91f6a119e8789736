// What a newcomer meets in the real window: the layout, the hints, the pictures, the searches and the text area.
#include <cmath>
#include <set>

#include "core/oklch.hpp"
#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

using Paths = std::vector<std::string>;

class FirstMinute : public WindowTest {
protected:
    static constexpr Rect kSmallWindow{0, 0, 800, 600};

    bool goes(const std::string& name) const {
        return eventually([&] { return !desktop->shown(name); });
    }
    std::set<std::uint32_t> coloursOf(const Rect& area) const {
        const std::vector<std::uint32_t> pixels = desktop->pixels(area);
        return {pixels.begin(), pixels.end()};
    }
    /// Without the tile's edge and round corners.
    Rect pictureOf(const std::string& name) const { return desktop->find("picture of " + name).grown(-6); }
    void openTextArea() const {
        desktop->click("panel/Patterns");
        desktop->click("Patterns/Text");
    }
    void quit() const {
        desktop->keys("ctrl+q");
        EXPECT_EQ(desktop->program().wait(), 0);
    }
};

/// As WCAG defines it.
double luminanceOf(std::uint32_t colour) {
    return 0.2126 * linearFromSrgb(colour >> 16U & 255U) + 0.7152 * linearFromSrgb(colour >> 8U & 255U) +
           0.0722 * linearFromSrgb(colour & 255U);
}

TEST_F(FirstMinute, OpensOnTheGalleryWithTheModesAndNothingRare) {
    launchWithOverlay();
    const Rect presets = desktop->find("Gallery/presets/");
    EXPECT_GT(2 * presets.height, desktop->find("panel/").height);
    desktop->click("Gallery/Blend Spectrum");
    EXPECT_EQ(desktop->status("mode"), "\"blend-spectrum\"");
    for (const char* rare : {"Klein", "interval", "Step + draw"}) EXPECT_FALSE(desktop->shown(rare)) << rare;

    desktop->click("panel/World");
    desktop->click("Wrap");
    desktop->click("More edges");
    desktop->click("Klein");
    desktop->click("Twist at top");
    EXPECT_NE(desktop->status("edges").find("klein"), std::string::npos);
    desktop->click("More edges");
    EXPECT_TRUE(goes("Klein"));
}

TEST_F(FirstMinute, ASmallWindowLeavesMostOfTheWorldInViewAndKnowsWhichPart) {
    desktop->home().write("config/chromalife/settings.toml", "[window]\nhints = false\n");
    launchWithOverlay();
    const Rect free = desktop->find("free");
    const Rect panel = desktop->find("panel/");
    const Rect bar = desktop->find("transport/");
    // The strip is sized by the pass before.
    ASSERT_TRUE(eventually([&] { return desktop->find("tools/").height > 150; }));
    const Rect tools = desktop->find("tools/");

    EXPECT_EQ(free, Rect::fromEdges(tools.right(), 0, panel.left, bar.top));
    EXPECT_TRUE(panel.intersected(bar).empty() && tools.intersected(bar).empty());
    EXPECT_TRUE(kSmallWindow.contains(panel.united(bar).united(tools)));
    const std::int64_t covered = panel.size().area() + bar.size().area() + tools.size().area();
    EXPECT_LT(covered * 100, kSmallWindow.size().area() * 40);

    desktop->click("Panel");
    EXPECT_TRUE(eventually([&] { return desktop->find("free").right() == kSmallWindow.width; }));
}

TEST_F(FirstMinute, ASmallWindowCutsNoLabelShortInAnyTab) {
    launchWithOverlay();
    // Each click scrolls to a control, and so brings the rows on the way there into view.
    const std::vector<std::vector<const char*>> tabs{
        {"panel/World", "More edges", "Wrap", "Klein", "Always"},
        {"panel/Colour", "Density", "Age", "Colour/Generation", "Blend Wheel", "Copy the folder's path"},
        {"panel/Look", "Look/Neon", "Relief", "Dot", "One ink"},
        {"panel/Patterns", "Patterns/Text"},
        {"panel/Inspect", "Reference"},
        {"panel/Gallery"}};
    for (const auto& controls : tabs) {
        for (const char* control : controls) {
            desktop->click(control);
            // A frame with the pointer somewhere new shows what the click did.
            desktop->click("panel/Chromalife");
            EXPECT_EQ(desktop->shownUnder("/cut/"), Paths{}) << control;
        }
    }
}

TEST_F(FirstMinute, HintsComeOnTheFirstStartWithAnOverlayAndNeverAgain) {
    launchEll();
    desktop->keys("Tab");
    desktop->find("panel/");
    EXPECT_EQ(desktop->shownUnder("/hint/"), Paths{});
    quit();

    launchWithOverlay();
    desktop->find("hint/Colours");
    desktop->keys("3");
    EXPECT_TRUE(goes("hint/Colours"));
    quit();

    launchWithOverlay();
    desktop->find("panel/");
    EXPECT_EQ(desktop->shownUnder("/hint/"), Paths{});
}

TEST_F(FirstMinute, TheLibraryOpensOnGrownPatternsWhoseNamesHaveTheRoomThatTheyNeed) {
    launchWithOverlay();
    desktop->click("panel/Patterns");
    desktop->find("Highlights/Persian carpet");
    EXPECT_TRUE(eventually([&] { return coloursOf(pictureOf("Persian carpet")).size() > 100; }));
    EXPECT_FALSE(desktop->shown("Still lifes/Block"));

    // A name that needs two lines gets them.
    const int usualHeight = desktop->find("Highlights/Acorn").height;
    desktop->click("Patterns/field");
    desktop->input("type switch");
    ASSERT_TRUE(goes("Highlights/Acorn"));
    EXPECT_GT(desktop->find("tiles/Block-laying switch engine").height, usualHeight);
    desktop->click("tiles/Block-laying switch engine");
    desktop->click("Patterns/Open");
    EXPECT_TRUE(desktop->reaches("population", "10"));
}

TEST_F(FirstMinute, ATileTakesTheKeyboard) {
    launchWithOverlay();
    desktop->click("panel/Look");
    desktop->find("Look/Paper");
    // Down past the other tabs to the second row of looks, and along that to Paper, whose cells are 10 pixels.
    desktop->keys("F6 Down Down Down Right Right space Escape");
    EXPECT_EQ(desktop->status("cell_size"), "10");
}

TEST_F(FirstMinute, LooksHavePreviewsThatFollowThePalette) {
    launchWithOverlay();
    desktop->click("panel/Look");
    const auto mostColourful = [&](const std::string& look) {
        int most = 0;
        for (const std::uint32_t colour : coloursOf(pictureOf(look))) {
            const auto [least, greatest] = std::minmax({colour >> 16U, colour >> 8U & 255U, colour & 255U});
            most = std::max(most, static_cast<int>(greatest - least));
        }
        return most;
    };
    // Paper is the last to be drawn.
    ASSERT_TRUE(eventually([&] { return coloursOf(pictureOf("Paper")).contains(0xffffff); }));
    EXPECT_GT(coloursOf(pictureOf("Neon")).size(), 10 * coloursOf(pictureOf("Plain")).size());
    EXPECT_GT(mostColourful("Plain"), 100);
    desktop->click("Silver");
    EXPECT_TRUE(eventually([&] { return mostColourful("Plain") < 40; }));
}

TEST_F(FirstMinute, RulesAreFoundByWhatTheyDoAndBySpelling) {
    launchWithOverlay();
    desktop->click("panel/World");
    desktop->click("named rules");
    desktop->find("list/Conway's Life");
    desktop->input("type corridors");
    ASSERT_TRUE(goes("list/Conway's Life"));
    desktop->click("list/Maze");
    EXPECT_EQ(desktop->status("rule"), "\"B3/S12345\"");

    desktop->click("named rules");
    desktop->enter("23/36");
    EXPECT_EQ(desktop->status("rule"), "\"B36/S23\"");

    desktop->click("named rules");
    desktop->find("list/");
    desktop->keys("m Escape");
    EXPECT_TRUE(goes("list/"));
    EXPECT_EQ(desktop->status("rule"), "\"B36/S23\"");
}

TEST_F(FirstMinute, AButtonMakesAShaderBesideTheUsersOwnAndRunsIt) {
    const std::string own = "Colour colour(Cell cell) { return cell.previous; }\n";
    desktop->home().write("config/chromalife/shaders/my-drift.glsl", own);
    launchWithOverlay();
    desktop->click("panel/Colour");
    desktop->click("New from drift");
    EXPECT_EQ(desktop->status("mode"), "\"my-drift-2\"");
    EXPECT_TRUE(desktop->says(desktop->home().pathOf("config/chromalife/shaders/my-drift-2.glsl")));
    EXPECT_EQ(desktop->home().read("config/chromalife/shaders/my-drift.glsl"), own);
}

TEST_F(FirstMinute, AShaderThatCannotBeWrittenIsAnErrorAndChangesNothing) {
    desktop->home().write("config/chromalife/shaders", "a file, where a folder should be");
    launchWithOverlay();
    desktop->click("panel/Colour");
    desktop->click("New from ripples");
    EXPECT_TRUE(desktop->says("chromalife: error: "));
    EXPECT_EQ(desktop->status("mode"), "\"majority\"");
}

TEST_F(FirstMinute, TheTextAreaScrollsBothWaysAndAClickFindsItsColumn) {
    // Narrow letters and wide ones, which only a fixed-width font keeps in line.
    std::string text;
    for (int line = 0; line < 60; ++line) text += std::string(80, line % 2 == 0 ? 'i' : 'W') + '\n';
    text += std::string(80, '.');
    launchWithOverlay();
    openTextArea();
    const Rect area = desktop->find("Text/text/");
    EXPECT_FALSE(desktop->shown("scroll across") || desktop->shown("scroll down"));
    desktop->setClipboard(text);
    desktop->click("Text/text/");
    desktop->keys("ctrl+v ctrl+Home");

    const auto markAndCopy = [&](Point at, const std::string& mark) {
        desktop->click(at);
        desktop->keys(mark + " Escape");
        desktop->click("Copy");
        EXPECT_TRUE(eventually([&] { return desktop->clipboard().find(mark) != std::string::npos; }));
        const std::string copied = desktop->clipboard();
        const std::string before = copied.substr(0, copied.find(mark));
        return Point{static_cast<int>(before.size() - before.rfind('\n') - 1),
                     static_cast<int>(std::ranges::count(before, '\n'))};
    };
    const Point first = markAndCopy(area.corner() + Point{100, 12}, "a");
    EXPECT_EQ(markAndCopy(area.corner() + Point{100, 27}, "b"), (Point{first.x, 1}));
    EXPECT_LT(first.x, 20);

    for (const char* name : {"scroll across", "scroll down"}) {
        const Rect bar = desktop->find(name);
        desktop->drag(bar.corner() + Point{5, 5}, {bar.right() - 2, bar.bottom() - 2}, kLeft);
    }
    const Point last = markAndCopy({area.right() - 40, area.bottom() - 12}, "c");
    EXPECT_GT(last.x, 70);
    EXPECT_EQ(last.y, 60);
}

TEST_F(FirstMinute, TheLibrarysOwnLinesReachNoTextClipboardOrFile) {
    const auto isClean = [](const std::string& text) {
        return text.find("Claim") == std::string::npos && text.find("Category") == std::string::npos;
    };
    const auto copies = [&](const std::string& name) {
        return eventually([&] { return desktop->clipboard().find(name) != std::string::npos; }) &&
               isClean(desktop->clipboard());
    };
    launchWithOverlay();
    desktop->keys("ctrl+c");
    EXPECT_TRUE(copies("bo$2bo$3o!"));
    desktop->keys("ctrl+s");
    desktop->enter("~/glider.rle");
    ASSERT_TRUE(eventually([&] { return desktop->home().read("glider.rle").find("#C") != std::string::npos; }));
    EXPECT_TRUE(isClean(desktop->home().read("glider.rle")));

    desktop->click("panel/Patterns");
    desktop->click("Highlights/Gosper glider gun");
    desktop->click("Edit as text");
    desktop->click("Copy");
    EXPECT_TRUE(copies("#N Gosper glider gun"));
}

TEST_F(FirstMinute, TheHoverCardSitsByThePointerAndInTheOpen) {
    desktop->home().write("config/chromalife/settings.toml", "[window]\nhints = false\n");
    launchWithOverlay();
    const Rect free = desktop->find("free");
    for (const Point pointer : {Point{100, 100}, Point{500, 20}, Point{490, 530}, Point{70, 500}}) {
        desktop->point(pointer);
        EXPECT_TRUE(eventually([&] {
            const Rect card = desktop->find("cell/");
            return card.grown(70).contains(pointer) && !card.grown(8).contains(pointer) && free.contains(card);
        })) << pointer.x
            << ", " << pointer.y;
    }
}

TEST_F(FirstMinute, AGreyedLabelCanBeReadAndStillLooksGreyed) {
    desktop->launch({"--window=800x600", "--look=plain", "--mode=density", "--paused", "--max-fps=10"});
    const auto contrastOf = [&](const std::string& name) {
        const Rect label = desktop->find(name).grown(-5);
        double lightest = 0;
        for (const std::uint32_t colour : coloursOf({label.left, label.top, label.width / 2, label.height}))
            lightest = std::max(lightest, luminanceOf(colour));
        return (lightest + 0.05) / (luminanceOf(desktop->pixel(label.corner())) + 0.05);
    };
    desktop->click("panel/Colour");
    // A frame lists its controls before it is on the screen, and the next one shows that it has got there.
    desktop->click("panel/Chromalife");
    const double greyed = contrastOf("Persistence");
    EXPECT_GT(greyed, 4.5);
    EXPECT_GT(contrastOf("Monochrome"), 1.5 * greyed);
}

}  // namespace
}  // namespace chromalife::testing
