// Which file a world belongs to.
#include "app/session_fixture.hpp"

namespace chromalife::testing {
namespace {

using WorldsFile = SessionTest;
using Paths = std::vector<std::filesystem::path>;

TEST_F(WorldsFile, IsTheOneLastOpenedOrSavedAndComesBackWithUndo) {
    const std::filesystem::path first = folder.write("first.rle", kGliderRle);
    const std::filesystem::path second = folder.path() / "second.chroma";
    open({.from = first});
    step(2);
    EXPECT_EQ(session().file(), first);
    send(command::Save{second});
    session().settle();
    EXPECT_EQ(session().file(), second);
    send(command::NewWorld{});
    EXPECT_EQ(session().file(), "");
    send(command::Undo{});
    EXPECT_EQ(session().file(), second);
    EXPECT_EQ(session().takeUsedFiles(), (Paths{first, second}));
}

TEST_F(WorldsFile, IsNoneThatFailedAndNoPatternOfTheLibrary) {
    launch({.source = readSourceArgument("glider"), .reopen = command::Open{.from = std::filesystem::path("glider")}});
    open({.from = std::filesystem::path(folder.write("broken.rle", "x = 3, y = 3\nbo$2b?"))});
    send(command::Save{folder.path() / "no folder" / "out.rle"});
    session().settle();
    EXPECT_EQ(session().file(), "");
    EXPECT_EQ(session().takeUsedFiles(), Paths{});
}

}  // namespace
}  // namespace chromalife::testing
