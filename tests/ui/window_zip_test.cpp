#include "desktop/window_fixture.hpp"
#include "formats/sample_zips.hpp"

namespace chromalife::testing {
namespace {

TEST_F(WindowTest, AZipOffersEachOfItsPatterns) {
    const std::string zip = formats::zipOf({{"rows/one.rle", "x = 1, y = 1\no!"},
                                            {"rows/three.rle", "x = 3, y = 1\n3o!"},
                                            {"rows/two.rle", "x = 2, y = 1\n2o!"}});
    desktop->launch({desktop->home().write("some.zip", zip), "--window=800x600", "--paused"});
    EXPECT_EQ(desktop->status("population"), "1");
    desktop->click("prompt/Next");
    EXPECT_TRUE(desktop->reaches("population", "3"));
    desktop->click("Pattern in the zip");
    desktop->click("list/two.rle");
    EXPECT_TRUE(desktop->reaches("population", "2"));
}

}  // namespace
}  // namespace chromalife::testing
