#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

TEST_F(WindowTest, ShareGivesAUrlOnceItIsToldWhereThePageIsAndRemembersThat) {
    const auto sharesUrl = [&] {
        return eventually([&] { return desktop->clipboard().starts_with("https://example.org/life/#chromalife:1+"); });
    };
    launchWithOverlay();
    desktop->click("Share");
    desktop->click("Web page/none");
    desktop->enter("https://example.org/life/");
    EXPECT_TRUE(sharesUrl());
    desktop->click("Done");
    const std::string cells = desktop->status("cells_checksum");
    desktop->keys("Return");
    EXPECT_NE(desktop->status("cells_checksum"), cells);
    desktop->keys("ctrl+v Return");
    EXPECT_TRUE(desktop->reaches("cells_checksum", cells));
    desktop->keys("ctrl+q");
    EXPECT_EQ(desktop->program().wait(), 0);

    launchWithOverlay();
    desktop->click("Share");
    EXPECT_TRUE(sharesUrl());
}

}  // namespace
}  // namespace chromalife::testing
