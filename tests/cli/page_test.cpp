// Links that lead to the web page.
#include "cli/program.hpp"

namespace chromalife::testing {
namespace {

using PageLinks = ProgramTest;

TEST_F(PageLinks, AreThePlainLinkAfterThePagesAddressAndOpenTheSameWorld) {
    const std::string world = "run --engine reference acorn -g 30 --mode majority ";
    ASSERT_EQ(chromalife(world + "-o plain.link").exitCode, 0);
    const Outcome made = chromalife(world + "-o page.link --page https://example.org/life/#old --json");
    const std::string url = folder.read("page.link");
    EXPECT_EQ(url, "https://example.org/life/#" + folder.read("plain.link"));
    for (const std::string& source : {url, std::string("page.link")})
        EXPECT_EQ(chromalife("run --engine reference --json " + source).output, made.output);
}

TEST_F(PageLinks, NeedAnAddressAndALinkToWrite) {
    const Outcome nowhere = chromalife("run acorn -o a.link --page example.org");
    EXPECT_EQ(nowhere.exitCode, 2);
    EXPECT_TRUE(mentions(nowhere.errors, "not a page's address"));
    const Outcome noLink = chromalife("run acorn -o a.rle --page https://example.org/");
    EXPECT_EQ(noLink.exitCode, 2);
    EXPECT_TRUE(mentions(noLink.errors, ".link"));
}

}  // namespace
}  // namespace chromalife::testing
