#include <gtest/gtest.h>

#include "core/messages.hpp"
#include "formats/words/words.hpp"
#include "support/cells.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {
namespace {

class Lettering : public ::testing::Test {
protected:
    void SetUp() override { REQUIRE_OR_SKIP(CHROMALIFE_HAS_FREETYPE, "needs FreeType"); }

    static CellMap solid(std::string_view words, int size = 40) {
        CellMap cells = formats::readWords(words, {.size = size, .fill = 1}).cells;
        cells.dropColours();
        return cells.moved(-cells.bounds().corner());
    }
    static int runsInRow(const CellMap& cells, int y) {
        int runs = 0;
        cells.forEachRun([&](Point first, int /*length*/) { runs += first.y == y ? 1 : 0; });
        return runs;
    }
    static std::string refusalOf(std::string_view words, const formats::TextOptions& options = {}) {
        return messageFrom([&] { formats::readWords(words, options); });
    }
};

TEST_F(Lettering, MakesCapitalsAsHighAsTheSize) {
    for (const int size : {5, 13, 40, 300}) EXPECT_EQ(solid("HE", size).bounds().height, size);
}

TEST_F(Lettering, DrawsLettersUprightAndInOrder) {
    // One stem and one bar, with the bar of the L below and that of the T above.
    const CellMap cells = solid("L T");
    const int right = cells.bounds().width - 1;
    EXPECT_TRUE(cells.contains({20, 39}) && !cells.contains({20, 0}));
    EXPECT_TRUE(cells.contains({right - 1, 1}) && !cells.contains({right - 1, 39}));
    EXPECT_EQ(runsInRow(cells, 20), 2);
}

TEST_F(Lettering, Kerns) {
    REQUIRE_OR_SKIP(CHROMALIFE_HAS_HARFBUZZ, "needs HarfBuzz");
    // Unkerned, both sides would hold the same widths and bearings.
    const auto width = [](std::string_view words) { return solid(words, 200).bounds().width; };
    EXPECT_LT(width("LT") + width("HH"), width("LH") + width("HT") - 10);
}

TEST_F(Lettering, CentresEachLine) {
    const CellMap cells = solid("HHHHH\r\nH");
    const Rect all = cells.bounds();
    const Rect second = cells.cropped({0, 45, all.width, all.height}).bounds();
    EXPECT_EQ(second.height, 40);
    EXPECT_NEAR(second.left, all.right() - second.right(), 2);
}

TEST_F(Lettering, TakesAccentsEitherWayAndPassesOverWhatIsInvisible) {
    EXPECT_EQ(solid("Cafe\u0301"), solid("Caf\u00e9"));
    EXPECT_NE(solid("Caf\u00e9"), solid("Cafe"));
    EXPECT_EQ(solid("\n a\u200b\ufe0fb\tc \n\n"), solid("ab c"));
    EXPECT_EQ(runsInRow(solid("ΠШ"), 20), 5);
}

TEST_F(Lettering, FillsABoxAndBreaksLinesToDoSo) {
    const auto fitted = [](Size box) {
        return formats::readWords("one two three four", {.fitInto = box, .fill = 1}).cells.bounds();
    };
    for (const Size box : {Size{400, 60}, Size{200, 200}, Size{100, 300}}) {
        const Rect bounds = fitted(box);
        EXPECT_TRUE(Rect::centred(box).contains(bounds));
        EXPECT_GT(std::max(1.0 * bounds.width / box.width, 1.0 * bounds.height / box.height), 0.8);
    }
    EXPECT_GT(fitted({100, 300}).height, 100);
}

TEST_F(Lettering, FillsAllButSmallLetters) {
    const auto share = [](int size) {
        return static_cast<double>(formats::readWords("HELLO", {.size = size}).cells.population()) /
               static_cast<double>(solid("HELLO", size).population());
    };
    EXPECT_NEAR(share(60), 0.4, 0.15);
    EXPECT_EQ(share(10), 1);
}

TEST_F(Lettering, NamesWhatItCannotWrite) {
    EXPECT_TRUE(mentions(refusalOf("Hello 世界"), "lacks '世' (U+4E16)"));
    EXPECT_TRUE(mentions(refusalOf("a\x1b[0m"), "lacks the character U+001B"));
    EXPECT_TRUE(mentions(refusalOf("caf\xe9"), "not in UTF-8"));
    for (const char* blank : {"", " \n\t", "\u00a0"}) EXPECT_TRUE(mentions(refusalOf(blank), "no words"));
    EXPECT_TRUE(mentions(refusalOf("a", {.size = 4}), "from 5 to 1000"));
    EXPECT_TRUE(mentions(refusalOf("a", {.fill = 1.5}), "from 0 to 1"));
}

TEST_F(Lettering, KeepsToItsLimits) {
    EXPECT_EQ(runsInRow(solid(std::string(500, 'I'), 10), 5), 500);
    for (const std::size_t length : {501, 10'000'000})
        EXPECT_TRUE(mentions(refusalOf(std::string(length, 'I')), "limit is 500 letters"));
    EXPECT_TRUE(mentions(refusalOf(std::string(500, 'W'), {.size = 1000}), "too large at size 1000"));
}

}  // namespace
}  // namespace chromalife::testing
