#include <fmt/core.h>

#include "core/oklch.hpp"
#include "core/placement.hpp"
#include "formats/compression.hpp"
#include "formats/images/css_colour.hpp"
#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "formats/samples.hpp"

namespace chromalife::formats {
namespace {

using namespace std::literals;
using testing::glider;

void expectReading(const Sample& sample, std::string_view bytes) {
    SCOPED_TRACE(sample.name);
    const Document document = readDocument(bytes);
    const auto& pattern = std::get<Pattern>(document.content);
    EXPECT_EQ(document.format, sample.format);
    EXPECT_EQ(pattern.rule, sample.rule);
    const Grid grid = parseGridSuffix(splitRuleText(pattern.rule).grid.value_or(""));
    EXPECT_EQ(place(pattern.cells, pattern.box, grid).cells.points(), sample.cells);
    ASSERT_EQ(pattern.warnings.size(), sample.warning.empty() ? 0U : 1U);
    for (const std::string& warning : pattern.warnings)
        EXPECT_NE(warning.find(sample.warning), std::string::npos) << warning;
}

/// Runs every plain sample with each character replaced.
template <typename Change>
void expectSameReadings(std::string_view prefix, Change change) {
    for (const Sample& sample : patternSamples()) {
        if (std::ranges::any_of(sample.text, [](char c) { return c == '\r' || (c & 0x80) != 0; })) continue;
        std::string bytes(prefix);
        for (const char c : sample.text) bytes += change(c);
        expectReading(sample, bytes);
    }
}

TEST(Read, Samples) {
    for (const Sample& sample : patternSamples()) expectReading(sample, sample.text);
}

TEST(Read, DyingCellsKeepTheirStates) {
    using States = std::vector<int>;
    const auto statesIn = [](std::string_view text) { return statesOf(patternIn(text).cells); };
    EXPECT_EQ(statesIn("x = 0, y = 0, rule = /2/256\nA.2BXpA$oyO!"), (States{1, 2, 2, 24, 25, 1, 255}));
    EXPECT_EQ(statesIn("[M2]\n#R 345/2/4\n1 1 3 0 2\n2 0 1 0 1\n"), (States{1, 3, 2, 1, 3, 2}));
    EXPECT_EQ(statesIn("#MCell\n#GAME Larger than Life\n#RULE R10,C255,M1,S2..3,B3..3,NM\n#L AXaAjA"),
              (States{1, 24, 25, 241}));
    EXPECT_EQ(statesIn("x,y,state\n0,0,7\n1,0,1\n"), (States{7, 1}));
    // Ages are no states.
    EXPECT_EQ(statesIn("#MCell\n#GAME Larger than Life\n#RULE R4,C0,M1,S41..81,B41..81,NM\n#L AX"), (States{1, 1}));
    EXPECT_EQ(statesIn("x = 0, y = 0, rule = WireWorld\nABC!"), (States{1, 2, 3}));
    EXPECT_EQ(statesIn("x = 0, y = 0, rule = B2-a/S12History\nABC!"), (States{1, 2, 3}));
    // Marks that the rule cannot have go by parity.
    EXPECT_EQ(statesIn("x = 0, y = 0, rule = LifeHistory\nFGH!"), (States{6, 1}));
    EXPECT_EQ(statesIn("x = 0, y = 0, rule = R2,C2,S6-9,B7-8History\nABC!"), (States{1, 1}));
    EXPECT_EQ(patternIn("x = 0, y = 0, rule = /2/3History\nA!").rule, "/2/3History");
}

TEST(Read, SamplesGzipped) {
    for (const Sample& sample : patternSamples()) expectReading(sample, deflated(sample.text, Framing::Gzip));
}

TEST(Read, SamplesWithAnyLineEnding) {
    for (const std::string_view ending : {"\r\n", "\r", " \n"}) {
        expectSameReadings("", [&](char c) { return c == '\n' ? std::string(ending) : std::string(1, c); });
    }
}

TEST(Read, SamplesAfterAMarkAndBlankLines) {
    expectSameReadings("\xef\xbb\xbf\n \n", [](char c) { return c; });
}

TEST(Read, SamplesInUtf16) {
    for (const std::string_view mark : {"\xff\xfe", ""})
        expectSameReadings(mark, [](char c) { return std::string{c, '\0'}; });
    for (const std::string_view mark : {"\xfe\xff", ""})
        expectSameReadings(mark, [](char c) { return std::string{'\0', c}; });
}

TEST(Read, GzipFromAnotherProgram) {
    constexpr auto kFile =
        "\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03\xabP\xb0U0\xd6Q\xa8\x84PE\xa5\x39\xa9@\x96\x93\xb1~\xb0\x91\x31WR\xbe"
        "\x8a\x11\x10\x1b\xe7+r\x01\x00'\x8es\xfb'\x00\x00\x00"sv;
    EXPECT_EQ(patternIn(kFile).cells, glider());
    for (std::size_t length = 2; length < kFile.size(); ++length)
        EXPECT_TRUE(refused(kFile.substr(0, length), "cut short"));
    std::string damaged(kFile);
    damaged[damaged.size() - 6] ^= 1;
    EXPECT_TRUE(refused(damaged, "damaged"));
}

TEST(Read, GzipMembersAreJoined) {
    EXPECT_EQ(patternIn(deflated("bo$2b", Framing::Gzip) + deflated("o$3o!", Framing::Gzip) + '\0').cells, glider());
}

TEST(Read, NameAuthorCommentsAndGeneration) {
    const Pattern rle = patternIn(
        "#CXRLE Pos=0,0 Gen=18446744073709551615\n#N Go!\n#O René\n#C 7\xc3\x97"
        "9\x1b[0m\nx=1,y=1\no!\n#C after");
    EXPECT_EQ(rle.name, "Go!");
    EXPECT_EQ(rle.author, "René");
    EXPECT_EQ(rle.comments, (std::vector<std::string>{"7×9 [0m", "after"}));
    EXPECT_EQ(rle.generation, UINT64_MAX);
    EXPECT_EQ(patternIn("!Name: Boat\n!Author: Al\nO").author, "Al");
    EXPECT_EQ(patternIn("#Life 1.05\n#D Name: Boat\n#N\n*").name, "Boat");
    EXPECT_EQ(patternIn("[M2]\n#G 5\n*$").generation, 5U);
    EXPECT_EQ(patternIn("\xff\xfe#\0N\0 \0\x3d\xd8\x00\xde\n\0o\0!\0"sv).name, "\U0001f600");
}

TEST(Read, LongTextIsCutBetweenCharacters) {
    const Pattern pattern = patternIn("#N x" + repeated("é", 500) + "\n" + repeated("#C a\n", 5000) + "o!");
    EXPECT_EQ(pattern.name, "x" + repeated("é", 99));
    EXPECT_EQ(pattern.comments.size(), kMaxComments);
    EXPECT_EQ(pattern.warnings, (std::vector<std::string>{"a name or comment was cut at its limit of 200 bytes",
                                                          "only the first 4,000 lines of comments were kept"}));
}

TEST(Read, TextThatIsNotUtf8IsMarkedAndCleaned) {
    EXPECT_EQ(patternIn("#N Ren\xe9 \xc2\x9b!\no!").name, "Ren\ufffd  !");
    EXPECT_EQ(patternIn("\xff\xfe\0\0o\0\0\0!\0\0\0"sv).cells.population(), 1U);
    // Three bytes of UTF-8 for each two of UTF-16.
    EXPECT_EQ(patternIn("\xff\xfe#\0"s + repeated("\x21\x4e", 50) + "\n\0o\0!\0"s).comments.at(0), repeated("両", 50));
}

TEST(Read, CsvColoursNeedOnlyOneColumn) {
    EXPECT_EQ(patternIn("x,y,hue\n1,2,90").cells.colourAt({1, 2}), (Colour{0x4000, kMiddleTone, 255}));
    EXPECT_EQ(patternIn("hue,y,x\n0,2,1").cells.colourAt({1, 2}), (Colour{0, kMiddleTone, 255}));
    EXPECT_EQ(patternIn("x,tone,y\n1,0.2,2").cells.colourAt({1, 2}), (Colour{0, 51, 0}));
}

TEST(Read, ImageOptionsAreAppliedOrWarnedOf) {
    constexpr std::string_view kTable = "<table><td bgcolor=#000><td bgcolor=#ccc><td></table>";
    EXPECT_EQ(patternIn(kTable, {.scale = 2}).cells.points(), testing::drawn({"OOOO", "OOOO"}).points());
    EXPECT_EQ(patternIn(kTable, {.threshold = 0.5}).cells.points(), testing::drawn({"O"}).points());
    EXPECT_EQ(patternIn(kTable, {.invert = true}).cells.points(), testing::drawn({".OO"}).points());
    EXPECT_TRUE(readDocument(kTable, {.scale = 2}).warnings.empty());
    for (const std::string_view text : {"o!"sv, kVersion1Link}) {
        EXPECT_EQ(readDocument(text, {.scale = 2}).warnings.size(), 1U);
        EXPECT_TRUE(readDocument(text).warnings.empty());
    }
}

TEST(Read, BoxIsSetOnlyWithoutAPosition) {
    EXPECT_EQ(patternIn("x = 7, y = 9\no!").box, (Size{7, 9}));
    EXPECT_EQ(patternIn("x = 0, y = 0\no!").box, (Size{0, 0}));
    EXPECT_EQ(patternIn("bo$2bo$3o$!").box, (Size{3, 3}));
    EXPECT_EQ(patternIn("O...\n\n.\n\n").box, (Size{4, 3}));
    EXPECT_EQ(patternIn("xq4_153").box, (Size{3, 3}));
    EXPECT_EQ(patternIn("<table><td bgcolor=black><td></table>").box, (Size{2, 1}));
    for (const std::string_view text : {"#CXRLE Pos=0,0\no!", "#Life 1.06\n0 0", "#Life 1.05\n*", "[M2]\n*$"}) {
        EXPECT_FALSE(patternIn(text).box) << text;
    }
}

TEST(Read, MacrocellPaddedWithEmptyLevels) {
    std::string text = "[M2]\n*$\n";
    for (int level = 4; level < 200; ++level) text += fmt::format("{} {} 0 0 0\n", level, level - 3);
    EXPECT_EQ(patternIn(text + "200 0 0 0 197\n").cells.points(), (std::vector<Point>{{0, 1}}));
    EXPECT_TRUE(refused(text + "200 197 0 0 0\n", "line 199: the pattern reaches too far"));
}

TEST(Read, PassesOverWrappersThatHoldNoPattern) {
    EXPECT_EQ(patternIn(repeated("[code]ls[/code]", 50'000) + "\n[code]bo$2bo$3o![/code]").cells, glider());
}

TEST(Read, ArgumentsThatArePatterns) {
    for (const std::string_view code : {"xq4_153", "xs4_33", "xp2_7", "yl144_1_16_afb5"})
        EXPECT_TRUE(looksLikeApgcode(code)) << code;
    for (const std::string_view name : {"", "acorn", "xs4_33.rle", "xs_33", "xs4_", "xp2_7/a"})
        EXPECT_FALSE(looksLikeApgcode(name)) << name;
    EXPECT_TRUE(looksLikeLink(" Chromalife:1"));
    EXPECT_FALSE(looksLikeLink("chromalife.rle"));
}

TEST(Read, RefusalsNameTheCauseAndTheLine) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"", "empty"},
        {" \r\n", "empty"},
        {"Here is the glider gun I told you about.\n", "line 1: 'Here is the glider gun"},
        {"\n\nbob\n", "line 3"},
        {"A BOOK!", "line 1"},
        {"1,000", "line 1"},
        {"# Shopping\n- eggs\n", "line 2"},
        {"#N name\n#C but no cells\n", "only comments"},
        {"!important", "only comments"},
        {"#..#\n.##.\n", "line 2"},
        {"x = 3, y = three\no!", "line 1: the header's y is 'three'"},
        {"x = 3, y = 3, rule = B3/S23bo$2bo$3o!", "line 1: the header runs into the data"},
        {"x = 3, y = 3\n", "not followed by any data"},
        {"x = 3, y = 3\r\nbo$\r\n2b?o$3o!", "line 3: '?o$3o!' is not RLE data"},
        {"x = 3, y = 3\nbo$2b#o$\n3o!", "line 2"},
        {"x = 3, y = 3\nbo$2bo$3o\nSent from my phone", "line 3"},
        {"Hi\n[code]\nx = 3, y = 3\n0o![/code]", "line 4: a run has a count of 0"},
        {"x = 1, y = 1, rule = B3/S23\no\nHope this helps!", "line 3: 'Hope this helps!' is not RLE data"},
        {"x = 2, y = 1, rule = B3/S23\nAB!", "line 2: a cell has state 2"},
        {"x = 1, y = 1, rule = /2/256\nyP!", "state 256"},
        {"x = 1, y = 1, rule = /2/3\nC!", "line 2: a cell has state 3, but the rule '/2/3' has only the states 0 to 2"},
        {"[M2]\n#R /2/3\n1 3 0 0 0\n", "line 3: a cell has state 3"},
        {"#MCell 4.00\n#GAME Generations\n#RULE /2/3\n#L C\n", "line 4: a cell has state 3"},
        {"x,y,state\n1,2,256\n", "line 2: state is 256"},
        {"x = 1, y = 1\no [[ ZOOM 2", "never closes"},
        {"#CXRLE Pos=1\no!", "line 1: Pos is '1'"},
        {"#CXRLE Gen=-1\no!", "line 1: Gen is '-1'"},
        {"#Life 1.06\n0 0\n1 one\n2 2\n", "line 3"},
        {"#Life 1.06\n0 0 1\n", "line 2"},
        {"#Life 1.05\n#P 1\n*\n", "line 2: #P needs two"},
        {"#Life 1.05\n*\n* *\n", "line 3"},
        {"!Name: a\n.O\n.Q\n", "line 3"},
        {".O.\n. O\n", "line 2: the row has blanks"},
        {".O\n  O\nOOO\n", "line 2: the row has blanks"},
        {"[M2]\n.........*$\n", "line 2"},
        {"[M2]\n*$\n4 2 0 0 0\n", "line 3: node 2 is used before it is defined: it is its own quarter"},
        {"[M2]\n4 0 2 0 0\n#C\n4 1 0 0 0\n", "line 2: node 2 is used before it is defined: a node's quarters must"},
        {"[M2]\n*$\n4 1 3 0 0\n\n#C\n", "line 3: node 3 is missing: the file ends with node 2"},
        {"[M2]\n*$\n1001 0 0 0 0\n", "line 3: a node has level 1001: the limit is 1 to 1000"},
        {"[M2]\n0 0 0 0 0\n", "line 2: a node has level 0"},
        {"[M2]\n*$\n5 1 0 0 0\n", "line 3: node 1 has level 3"},
        {"[M2]\n*$\n4 1 0\n", "line 3"},
        {"[M2]\n1 2 0 0 0\n", "line 2: a cell has state 2"},
        {"#MCell 4.00\n#L A?\n", "line 2"},
        {"#MCell 4.00\n#BOARD big\n", "line 2: #BOARD"},
        {"xs6_69", "promises '6' cells but holds 4"},
        {"xq4_15y", "damaged"},
        {"yl144_1_16_afb5", "holds no cells"},
        {"xs4_33\nxs4_33\n", "line 2"},
        {"x,y,state\n1,2\n", "line 2: the header has 3 columns"},
        {"x,y\n1.5,2\n", "line 2: x is '1.5'"},
        {"x,y,hue,tone\n1,2,400,0\n", "line 2: hue is '400'"},
        {"<html><p>Not found", "web page"},
        {"<table></table>", "no table with cells"},
        {"<table><td class=on>1<td>2</table>", "background colour"},
        {"<table><tr><td><tr><td bgcolor=blurple></table>",
         "row 2 of the HTML table has the unknown background 'blurple'"},
        {"PK\3\4\nx = 1, y = 1\no!", "zip archive"},
        {"GIF89a", "GIF image"},
        {"%PDF-1.4", "PDF"},
        {"{\\rtf1\nx = 1, y = 1\no!", "RTF"},
        {"<?xml?><svg>", "SVG"},
        {"\1\2\3\0\0\4"sv, "binary"},
        {"x = 3, y = 3\nbo$\0\0\0\0003o!"sv, "line 2"},
        {"3D version=1 size=30 pos=13,13,13\nx=2 y=2 z=2 rule=3D5..7/6\n2o$2o/2o$2o!", "a three-dimensional pattern"},
        {"x=2 y=2 z=2\n2o$2o/2o$2o!", "line 1: the pattern is three-dimensional"},
    };
    for (const auto& [text, cause] : cases) EXPECT_TRUE(refused(text, cause)) << text;
}

TEST(Html, ColoursComeOnlyFromColouredTables) {
    EXPECT_FALSE(patternIn("<table><td bgcolor=#000><td bgcolor=#fff></table>").cells.coloured());
    const CellMap cells = patternIn("<TABLE><TD BGCOLOR=#c03020><TD BGCOLOR=#000000></TABLE>").cells;
    EXPECT_EQ(cells.colourAt({0, 0}), colourFromSrgb(0xc0, 0x30, 0x20));
    EXPECT_EQ(cells.colourAt({1, 0}), (Colour{0, 0, 0}));
}

TEST(Html, CssColours) {
    const std::vector<std::pair<std::string_view, Pixel>> cases{
        {"#1aF", {0x11, 0xaa, 0xff, 255}},
        {"#01020380", {1, 2, 3, 128}},
        {"RebeccaPurple", {102, 51, 153, 255}},
        {"red", {255, 0, 0, 255}},
        {"rgb(100% 0% 20% / .2)", {255, 0, 51, 51}},
        {"rgba(1,2,3,0)", {1, 2, 3, 0}},
        {"hsl(120deg, 100%, 25%)", {0, 128, 0, 255}},
        {"hsl(30 100% 50%)", {255, 128, 0, 255}},
        {"none url(a b.png) #00f", {0, 0, 255, 255}},
    };
    for (const auto& [text, pixel] : cases) EXPECT_EQ(parseBackground(text), pixel) << text;
    for (const std::string_view text : {"", "#12", "rgb(1,2)", "rgb(1,2,3", "re"})
        EXPECT_FALSE(parseBackground(text)) << text;
}

TEST(Html, MarkupAroundTheTableMayBeAnything) {
    const std::string page =
        repeated("<div><b>", 50'000) + "<table><svg><select><title></title><td bgcolor=black></table>";
    EXPECT_EQ(patternIn(page).cells.population(), 1U);
}

TEST(Limits, PatternsPastThemAreRefused) {
    EXPECT_TRUE(refused("999999999o!", "500,000,000 live cells"));
    EXPECT_TRUE(refused("200000000o!", "2,000,000 occupied tiles"));
    EXPECT_TRUE(refused(repeated("o64$", kMaxTiles + 1), "2,000,000 occupied tiles"));
    for (const std::string_view text :
         {"99999999999999999999999o!", "1000000000bo!", "1000000000$o!", "#CXRLE Pos=-1000000001,0\no!",
          "#Life 1.06\n0 18446744073709551616", "#Life 1.05\n#P 999999999 0\n**", "#MCell\n#L 4294967296.A"}) {
        EXPECT_TRUE(refused(text, "1,000,000,000 cells from the origin")) << text;
    }
}

TEST(Limits, DyingCellsHaveTighterOnes) {
    const std::string header = "x = 0, y = 0, rule = /2/3\n";
    const std::string sparse = repeated("A64$", kMaxTilesWithStates);
    for (const std::string& data : {"B64$" + sparse, sparse + 'B', repeated("8192B$", 8192)}) {
        EXPECT_TRUE(refused(header + data + '!', "with more than two states the limit is 50,000,000 cells in 250,000"));
    }
    EXPECT_TRUE(refused("x = 0, y = 0, rule = R1,B3,S2" + repeated(",2", kMaxRuleBytes) + "\no!", "rule is too long"));
}

TEST(Limits, APatternTooLargeToTakeOnTrustIsStillReadWhole) {
    const Pattern pattern = patternIn("#C once\n" + repeated("8192o$", 8192) + "!");
    EXPECT_EQ(pattern.cells.population(), 8192U * 8192U);
    EXPECT_EQ(pattern.cells.bounds(), (Rect{0, 0, 8192, 8192}));
    EXPECT_EQ(pattern.comments.size(), 1U);
}

TEST(Limits, Gzip) {
    EXPECT_TRUE(refused(repeated(deflated(std::string(1'000'000, 'b'), Framing::Gzip), 201),
                        "200,000,000 bytes once inflated"));
    const std::string twice = deflated(deflated("o!", Framing::Gzip), Framing::Gzip);
    EXPECT_EQ(patternIn(twice).cells.population(), 1U);
    EXPECT_TRUE(refused(deflated(twice, Framing::Gzip), "gzipped too often"));
}

TEST(Limits, Html) {
    EXPECT_TRUE(refused(repeated("<table><td>", 65), "nested too deeply"));
    EXPECT_TRUE(refused("<table>" + repeated("<td>", kMaxTableTags), "1,100,000 rows and cells"));
    EXPECT_TRUE(refused("<table><td bgcolor=red colspan=99999999999></table>", "spans included"));
    EXPECT_TRUE(
        refused("<table><td bgcolor=red colspan=9000 rowspan=9000>" + repeated("<tr>", 9000), "spans included"));
}

}  // namespace
}  // namespace chromalife::formats
