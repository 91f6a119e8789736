#include <set>

#include "cli/program.hpp"
#include "formats/read.hpp"
#include "support/cells.hpp"
#include "words/logo.hpp"

namespace chromalife::testing {
namespace {

class WordsCommand : public ProgramTest {
protected:
    void SetUp() override { REQUIRE_OR_SKIP(CHROMALIFE_HAS_FREETYPE, "needs FreeType"); }

    CellMap cellsAfter(int generations, const std::string& world) {
        outputOf("run --engine reference -o cells.csv -g " + std::to_string(generations) + ' ' + world);
        return std::get<Pattern>(formats::readDocument(folder.read("cells.csv")).content).cells;
    }
    /// How much likelier a cell of the shape is to be alive than one of the rest of its box, as a difference.
    static double contrastOf(const CellMap& cells, const CellMap& shape) {
        const auto inBox = static_cast<double>(cells.cropped(shape.bounds()).population());
        const auto inShape = static_cast<double>(
            cells.filtered([&](Point at, Cell /*cell*/) { return shape.contains(at); }).population());
        const auto area = static_cast<double>(shape.population());
        return inShape / area - (inBox - inShape) / (static_cast<double>(shape.bounds().size().area()) - area);
    }
};

TEST_F(WordsCommand, WordsOutlastSolidOnesAndThenComeApart) {
    const std::string words = "--text HELLO --text-size 50";
    const CellMap shape = cellsAfter(0, words + " --fill 1");
    EXPECT_EQ(shape.bounds().height, 52);  // An O juts out a little.
    const double atFirst = contrastOf(cellsAfter(0, words), shape);
    EXPECT_LT(contrastOf(cellsAfter(1, words + " --fill 1"), shape), 0.02);
    EXPECT_GT(contrastOf(cellsAfter(30, words), shape), atFirst / 2);
    EXPECT_LT(contrastOf(cellsAfter(300, words), shape), atFirst / 3);
}

TEST_F(WordsCommand, AFilledLogoDissolvesInItsOwnColours) {
    folder.write("logo.png", logoOn(255));
    const CellMap cells = cellsAfter(20, "logo.png --fill 0.2 --mode majority");
    EXPECT_GT(cells.population(), 600U);
    EXPECT_NE(cells, cellsAfter(0, "logo.png --fill 0.2 --mode majority"));
    cells.forEachCell(
        [](Point at, Colour colour) { ASSERT_NEAR(colour.hueDegrees(), at.x < 60 ? kRedHue : kBlueHue, 1); });
}

TEST_F(WordsCommand, WordsHaveManyHuesAndFitAGrid) {
    const CellMap cells = cellsAfter(0, "--text one\\ntwo --size 90x200 --mode blend-wheel");
    EXPECT_TRUE(Rect::centred({86, 196}).contains(cells.bounds()));
    EXPECT_GT(cells.bounds().width, 60);
    EXPECT_GT(cells.bounds().height, 50);
    EXPECT_TRUE(Rect::centred({96, 56}).contains(cellsAfter(0, "--text hi --rule B3/S23:T100,60").bounds()));
    std::set<int> sixths;
    cells.forEachCell([&](Point /*at*/, Colour colour) { sixths.insert(static_cast<int>(colour.hueDegrees() / 60)); });
    EXPECT_GE(sixths.size(), 5U);
}

TEST_F(WordsCommand, SaysWhatIsWrongOrIdle) {
    for (const std::string command : {"", "run", "verify", "render -o a.png"}) {
        expectFailure(2, command + " glider --text HELLO", "--text takes the place of a pattern");
        expectFailure(2, command + " --text 世", "U+4E16");
    }
    expectFailure(2, "run --text a --fill 2", "--fill");
    const auto warningOf = [&](const std::string& flags) {
        return chromalife("run --engine reference " + flags).errors;
    };
    EXPECT_TRUE(mentions(warningOf("--size 8x8 --fill 0.2"), "does nothing to a soup"));
    EXPECT_TRUE(mentions(warningOf("glider --fill 0.2"), "does nothing to this pattern"));
    EXPECT_TRUE(mentions(warningOf("glider --text-size 9"), "without --text"));
    EXPECT_TRUE(mentions(warningOf("--text a --invert"), "do nothing to words"));
    EXPECT_EQ(warningOf("--text %s{}"), "");
}

}  // namespace
}  // namespace chromalife::testing
