// The apgcodes and the library's titles that Identify gives. The codes are Catagolue's.
#include <gtest/gtest.h>

#include "analysis/recognition.hpp"
#include "formats/patterns/apgcode.hpp"
#include "formats/read.hpp"
#include "reference/reference_engine.hpp"
#include "support/cells.hpp"

namespace chromalife::testing {
namespace {

Recognised recognise(const CellMap& cells, std::string_view rule = "B3/S23", Grid grid = {}, std::uint64_t lead = 0) {
    const auto engine = reference::makeEngine(grid, {.rule = parseRule(rule)});
    engine->load(cells);
    engine->step(lead);
    Recognition recognition(*engine, 100);
    while (true) {
        if (const std::optional<Recognised> answer = recognition.advance(0)) return *answer;
    }
}

Names namesOfEntry(const char* name, Point (*turn)(Point), std::uint64_t lead) {
    const Pattern& pattern = library::find(name)->pattern;
    return recognise(pattern.cells.mapped(turn), pattern.rule, {}, lead).names;
}

Point onItsSide(Point cell) {
    return {40 - cell.y, cell.x - 7};
}

Point inAMirror(Point cell) {
    return {-cell.x, cell.y};
}

TEST(Naming, GivesCatagoluesCodeAndOurTitleInAnyPhaseAndOrientation) {
    for (const auto& [name, code] : std::initializer_list<std::pair<const char*, const char*>>{
             {"block", "xs4_33"},
             {"eater", "xs7_178c"},
             {"blinker", "xp2_7"},
             {"beacon", "xp2_318c"},
             {"pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
             {"unix", "xp6_ccb7w66z066"},
             {"fumarole", "xp5_3pmwmp3zx11"},
             {"pentadecathlon", "xp15_4r4z4r4"},
             {"glider", "xq4_153"},
             {"lightweight-spaceship", "xq4_6frc"},
             {"loafer", "xq7_3nw17862z6952"},
             {"highlife-bomber", "xq48_07z8ca7zy1e531"}}) {
        for (const Names& names : {namesOfEntry(name, onItsSide, 1), namesOfEntry(name, inAMirror, 2)}) {
            EXPECT_EQ(names.apgcode, code);
            EXPECT_EQ(names.title, library::find(name)->title);
        }
    }
}

TEST(Naming, SpellsGapsAndEmptyStripsAsCatagolueDoes) {
    for (const std::string code :
         {"xp30_w33z8kqrqk8zzzx33", "xp46_330279cx1aad3y833zx4e93x855bc", "xp2_31a08zy0123cko", "xs19_69icw8ozxdd11"}) {
        const CellMap cells = std::get<Pattern>(formats::readDocument(code).content).cells;
        EXPECT_EQ(recognise(cells.mapped(onItsSide), "B3/S23", {}, 5).names.apgcode, code);
    }
    // yz is the longest gap, of 39 columns.
    EXPECT_EQ(formats::wechslerOf(std::vector<Point>{{0, 0}, {40, 0}, {81, 0}}), "1yz1yz01");
}

TEST(Naming, NamesWhatAPatternBecomesOrElseThePatternItself) {
    const Names block = recognise(drawn({"OO", "O."})).names;
    EXPECT_EQ(block.apgcode, "xs4_33");
    EXPECT_EQ(block.title, "Block");
    const Names acorn = namesOfEntry("acorn", onItsSide, 0);
    EXPECT_EQ(acorn.apgcode, "");
    EXPECT_EQ(acorn.title, "Acorn");
}

TEST(Naming, ATitleHoldsOnlyUnderItsOwnRule) {
    const Names names = recognise(glider(), "B36/S23").names;
    EXPECT_EQ(names.apgcode, "xq4_153");
    EXPECT_EQ(names.title, "");
}

TEST(Naming, HexagonsAndDyingStatesHaveTitlesButNoCodes) {
    const auto bySixth = [](Point cell) { return Point{cell.x - cell.y, cell.x}; };
    for (const auto& [name, names] : {std::pair("hexagonal-flipper", namesOfEntry("hexagonal-flipper", bySixth, 0)),
                                      std::pair("brain-ship", namesOfEntry("brain-ship", onItsSide, 3))}) {
        EXPECT_EQ(names.apgcode, "");
        EXPECT_EQ(names.title, library::find(name)->title);
    }
}

TEST(Naming, GivesNoCodeWhereItWouldStandForSomethingElse) {
    const auto expectNone = [](const Recognised& found) {
        EXPECT_GT(found.identity.period, 0U);
        EXPECT_EQ(found.names.apgcode, "");
    };
    expectNone(recognise(glider(), "B012345678/S"));
    // Each cell takes the state of the one to its west, which no turn leaves as it is.
    expectNone(recognise(glider(),
                         "MAPAAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////w"));
    // Half of this blinker's neighbours lie across the seam.
    expectNone(recognise(drawn({"OO.....O"}, {-4, 0}), "B3/S23", {Edges::Wrap, {8, 8}}));
    EXPECT_EQ(recognise(glider(), "B3/S23", {Edges::Wrap, {20, 20}}).names.apgcode, "xq4_153");
}

}  // namespace
}  // namespace chromalife::testing
