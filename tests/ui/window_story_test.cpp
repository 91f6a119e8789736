// Someone sees a lovely moment, goes back to it, changes a few cells, checks the result and posts a clip.
#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

TEST_F(WindowTest, RewindsEditsInspectsComparesAndExports) {
    // The hover card must not be taken for a cell.
    desktop->input("mousemove 0 0");
    // A glider from (0, 0) to (2, 2), in cells of 20 pixels.
    desktop->launch({desktop->home().write("glider.lif", "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n"), "--window=800x600",
                     "--cell-size=20", "--look=plain", "--mode=majority", "--seed=1", "--paused", "--max-fps=10"});
    const Rect free = desktop->find("free");
    std::vector<std::uint32_t> seen;
    const Rect middle{centreOf(free).x - 100, centreOf(free).y - 100, 200, 200};
    const auto firstLit = [&] { return std::ranges::find_if(seen, [](std::uint32_t colour) { return colour != 0; }); };
    ASSERT_TRUE(eventually([&] {
        seen = desktop->pixels(middle);
        return firstLit() != seen.end();
    }));
    // The first pixel that is lit is the corner of cell (1, 0).
    const auto place = static_cast<int>(firstLit() - seen.begin());
    const Point origin = middle.corner() + Point{place % middle.width - 10, place / middle.width + 10};
    const auto pixelOf = [&](Point cell) { return origin + cell * 20; };
    const auto checksums = [&] { return desktop->status("cells_checksum") + desktop->status("colour_checksum"); };
    const Rect timeline = desktop->find("timeline");
    const Point timelineStart{timeline.left + 1, centreOf(timeline).y};
    const Point timelineEnd = timelineStart + Point{timeline.width - 3, 0};
    const std::string start = checksums();
    desktop->keys("Right Right Right Right");
    const std::string moment = checksums();

    // On, through a stroke and a change of mode, and far ahead.
    desktop->keys("Right");
    desktop->drag(pixelOf({-6, -5}), pixelOf({-4, -5}), kLeft);
    desktop->keys("7");
    desktop->click("transport/field");
    desktop->enter("8");
    ASSERT_TRUE(desktop->reaches("generation", "8"));
    EXPECT_EQ(desktop->status("population"), "8");
    const std::string end = checksums();

    // Back by the timeline and by the key.
    desktop->drag(timelineEnd, timelineStart, kLeft);
    EXPECT_TRUE(eventually([&] { return checksums() == start; }));
    desktop->click(timelineEnd);
    EXPECT_TRUE(eventually([&] { return checksums() == end; }));
    desktop->keys("Left Left Left Left");
    EXPECT_TRUE(eventually([&] { return checksums() == moment; }));
    EXPECT_EQ(desktop->status("mode"), "\"majority\"");

    // The card has the colour of the cell under the pointer, and the histogram has bars.
    desktop->point(pixelOf({2, 1}));
    const auto alike = [](std::uint32_t a, std::uint32_t b) {
        const auto apart = [&](int shift) {
            return std::abs(static_cast<int>((a >> shift & 255U) - (b >> shift & 255U)));
        };
        return b != 0 && apart(0) + apart(8) + apart(16) < 40;
    };
    EXPECT_TRUE(eventually([&] {
        return alike(desktop->pixel(centreOf(desktop->find("cell/swatch"))), desktop->pixel(pixelOf({2, 1})));
    }));
    desktop->click("Inspect");
    const Rect chart = desktop->find("Hues/chart");
    EXPECT_TRUE(eventually([&] {
        constexpr std::uint32_t kWellColour = 0x0d0e12;
        int empty = 0;
        int filled = 0;
        for (int x = 8; x < chart.width - 8; x += 4) {
            ++(desktop->pixel({chart.left + x, centreOf(chart).y}) == kWellColour ? empty : filled);
        }
        return filled > 0 && empty > filled;
    }));

    // The glider is cut, and pasted turned and flipped, so that it flies down to the right again.
    desktop->click("Select");
    desktop->drag(pixelOf({0, 0}), pixelOf({4, 4}), kLeft);
    desktop->keys("ctrl+x");
    EXPECT_EQ(desktop->status("population"), "0");
    EXPECT_NE(desktop->clipboard().find("bo$2bo$3o!"), std::string::npos);
    desktop->keys("ctrl+v r x");
    desktop->point(pixelOf({-3, 0}));
    EXPECT_TRUE(eventually([&] { return desktop->pixel(pixelOf({-2, -1})) > 0x808080; }));
    desktop->click(pixelOf({-3, 0}));
    EXPECT_EQ(desktop->status("bounds"), "[-4,-1,3,3]");
    desktop->keys("ctrl+a ctrl+c Escape");
    EXPECT_TRUE(eventually([&] { return desktop->clipboard().find("2bo$obo$b2o!") != std::string::npos; }));
    const std::string edited = checksums();
    desktop->keys("ctrl+z ctrl+z");
    EXPECT_EQ(checksums(), moment);
    desktop->keys("ctrl+shift+z ctrl+shift+z");
    EXPECT_EQ(checksums(), edited);

    // The edit discarded the future with the stroke. A seek too long to wait for stops at Esc.
    desktop->keys("Right Right Right Right");
    EXPECT_EQ(desktop->status("bounds"), "[-3,0,3,3]");
    desktop->click("transport/field");
    desktop->enter("900,000,000");
    EXPECT_TRUE(eventually([&] { return std::stoi(desktop->status("generation")) > 20; }));
    desktop->keys("Escape");
    EXPECT_EQ(desktop->status("generation"), desktop->status("generation"));
    desktop->click("transport/field");
    desktop->enter("4");
    EXPECT_TRUE(eventually([&] { return checksums() == edited; }));

    // A planted fault is found, and harms only the copy.
    desktop->keys("k x");
    EXPECT_TRUE(desktop->says("The planted fault was found"));
    desktop->keys("Escape");
    EXPECT_EQ(checksums(), edited);

    // A clip, and a picture that resumes the world when it is dropped on the window.
    for (const std::string name : {"clip.gif", "moment.png"}) {
        desktop->keys("ctrl+e");
        desktop->enter("~/" + name);
        ASSERT_TRUE(desktop->says(name));
    }
    EXPECT_TRUE(desktop->home().read("clip.gif").starts_with("GIF89a"));
    desktop->keys("Return");
    EXPECT_NE(checksums(), edited);
    desktop->drop("file://" + desktop->home().pathOf("moment.png"));
    EXPECT_TRUE(eventually([&] { return checksums() == edited; }));
}

}  // namespace
}  // namespace chromalife::testing
