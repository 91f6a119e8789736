// Spellings and placements are those that Golly 3.3 was seen to accept and make.
#include <cstdio>
#include <random>

#include "core/hash.hpp"
#include "core/messages.hpp"
#include "core/placement.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/spellings/hensel.hpp"
#include "support/cells.hpp"

namespace chromalife::testing {
namespace {

using Spellings = std::initializer_list<const char*>;

TEST(Rules, EverySpellingOfLife) {
    for (const char* text : {"B3/S23", "b3/s23", "b3s23", "S23/B3", "s23b3", "B3/23", "3/S23", "B33/S32", "23/3",
                             " B3 / S23 ", "Life", "life", "Conway", "Conway's Life"}) {
        EXPECT_EQ(parseRule(text), Rule{BlockRule::counting({0b1000, 0b1100})}) << text;
    }
}

TEST(Rules, BareDigitsGiveSurvivalFirstAndEitherHalfMayBeEmpty) {
    for (const auto& [text, canonical] : {std::pair("3/23", "B23/S3"),
                                          {"23/36", "B36/S23"},
                                          {"/2", "B2/S"},
                                          {"B2/S", "B2/S"},
                                          {"B2", "B2/S"},
                                          {"/234", "B234/S"},
                                          {"012/", "B/S012"},
                                          {"/", "B/S"},
                                          {"B87654321/S876543210", "B12345678/S012345678"}}) {
        EXPECT_EQ(toString(parseRule(text)), canonical) << text;
    }
}

TEST(Rules, NamesStandForThePublishedRules) {
    for (const auto& [name, canonical] : {std::pair("HighLife", "B36/S23"),
                                          {"Day & Night", "B3678/S34678"},
                                          {"day-and-night", "B3678/S34678"},
                                          {"seeds", "B2/S"},
                                          {"2x2", "B36/S125"},
                                          {"34 Life", "B34/S34"},
                                          {"Move", "B368/S245"},
                                          {"Maze", "B3/S12345"},
                                          {"Replicator", "B1357/S1357"},
                                          {"Diamoeba", "B35678/S5678"},
                                          {"persian-carpet", "B234/S"}}) {
        EXPECT_EQ(toString(parseRule(name)), canonical) << name;
    }
    for (const NamedRule& named : namedRules()) {
        EXPECT_EQ(findNamedRule(parseRule(named.name)), &named) << named.name;
        EXPECT_EQ(findNamedRule(parseRule(named.title)), &named) << named.title;
    }
}

TEST(Rules, EveryFamilyHasOneCanonicalSpelling) {
    const auto expectAll = [](const char* canonical, Spellings spellings) {
        for (const char* text : spellings) EXPECT_EQ(toString(parseRule(text)), canonical) << text;
    };
    expectAll("345/2/4", {"345/2/4", "B2/S345/4", "S345/B2/4", "B2/S345/C4", "B2/S345/G4", "g4b2s345"});
    expectAll("/2/3", {"/2/3", "B2/S/G3"});
    expectAll("B3/S23",
              {"23/3/2", "B3aceijknqry/S23",
               "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA=="});
    expectAll("B2-a/S12", {"B2-a/S12", "B2cekin/S12", "B2-a_S12", "12/2-a"});
    expectAll("B3/S2-i34q", {"b3s2-i34q"});
    expectAll("B2/S34H", {"B2/S34H", "34/2h"});
    expectAll("34/2/5H", {"34/2/5H", "B2/S34H/5"});
    expectAll("B13/S012V", {"b13s012v"});
    expectAll("B03/S23", {"23/03"});
    expectAll("R5,C0,M1,S34..58,B34..45,NM", {"R5,C0,M1,S34..58,B34..45,NM", "5,34,45,34,58",
                                              "r5,c2,m0,s33..57,b34..45", "R5,C2,S33-40,41-57,B34-45"});
    expectAll("R2,C3,S2,4-5,B,NN", {"R2,C3,S5,4,2,B,NN"});
}

TEST(Rules, MistakesAreExplained) {
    for (const auto& entry :
         {std::pair("B1a/S", "only the letters ce"),
          {"B2-/S", "letters to leave out"},
          {"B8c/S", "no letters"},
          {"B7/S2H", "only 6"},
          {"B3/S23HV", "two neighbourhoods"},
          {"B2o/S2m34H", "only when written as MAP"},
          {"345/2/257", "from 2 to 256"},
          {"345/02/4", "B0"},
          {"MAPAAD//wAAA", "needs 86"},
          {"MAPAA?AAw", "not base64"},
          {"R65,C0,M1,S1..2,B1..2,NM", "a radius of 65, but the largest that Chromalife runs is 64"},
          {"100,34,45,34,58", "a radius of 100"},
          {"R0,C0,M1,S1..2,B1..2,NM", "from 1 to 64"},
          {"3D5,6,7/6", "three-dimensional"},
          {"3D4..7/5F", "three-dimensional"},
          {"R1,C0,M0,S2..9,B3..3,NM", "only 8"},
          {"R2,C2,S9-6,B7", "rising range"},
          {"R2,C2,S6", "lacks B"},
          {"R2,C2,S6,B7,N+", "NM is a square"},
          {"5,34,45", "five numbers"},
          {"W30", "one-dimensional"},
          {"WireWorld", "rule tables"}}) {
        EXPECT_TRUE(mentions(messageFrom([&] { parseRule(entry.first); }), entry.second));
    }
}

TEST(Rules, MistakesAreRefusedAndQuoted) {
    for (const char* text : {"23", "B39/S23", "B3_S23", "B4/S345L", "B3/S23|B36/S23", "WireWorld", "B3/B23", "S3/S23",
                             "B3,S23", "r", "g", "w", "-", "{}", "%s"}) {
        EXPECT_TRUE(mentions(messageFrom([&] { parseRule(text); }), text));
    }
    EXPECT_TRUE(mentions(messageFrom([] { parseRule("B39/S23"); }), "only 8"));
    EXPECT_TRUE(mentions(messageFrom([] { parseRule(" "); }), "empty"));
}

Rule randomBlockRule(std::mt19937& random) {
    const auto mask = [&] { return static_cast<std::uint16_t>(random()); };
    BlockRule rule = BlockRule::counting({mask(), mask()}, static_cast<Neighbourhood>(random() % 3));
    const auto kind = random() % 3;
    const auto salt = static_cast<std::uint32_t>(random());
    for (unsigned block = 0; block < BlockRule::kBlocks && kind > 0; ++block) {
        const bool byLetter = kind == 1 && rule.neighbourhood == Neighbourhood::Moore;
        const unsigned key =
            byLetter ? (spelling::letterOf(block) * 16 + std::popcount(block)) * 32 + (block & BlockRule::kCentre)
                     : block & rule.mask();
        rule.table[block] = mixBits(key ^ salt) % 2 == 0;
    }
    return {rule, rule.table[0] || random() % 2 == 0 ? 2 : 2 + static_cast<int>(random() % 255)};
}

Rule randomRangeRule(std::mt19937& random) {
    RangeRule rule{1 + static_cast<int>(random() % 64), static_cast<RangeRule::Shape>(random() % 3)};
    const int most = rule.neighbourCount();
    const auto stride = [&] { return static_cast<int>(random() % most); };
    for (CountSpans* spans : {&rule.birth, &rule.survival}) {
        for (int least = stride() * 5 / 4; least <= most; least = spans->back().most + 2 + stride()) {
            spans->push_back({least, std::min(least + stride() / 3, most)});
        }
    }
    return {rule, random() % 2 == 0 ? 2 : 2 + static_cast<int>(random() % 255)};
}

TEST(Rules, ReadBackAsTheyArePrinted) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        const Rule rule = trial % 3 == 0 ? randomRangeRule(random) : randomBlockRule(random);
        ASSERT_TRUE(parseRule(toString(rule)) == rule) << toString(rule);
    }
}

TEST(GridSuffixes, ToriAndPlanes) {
    const RuleText split = splitRuleText("B3/S23 : T8,6");
    EXPECT_EQ(split.rule, "B3/S23");
    EXPECT_EQ(split.grid, "T8,6");
    EXPECT_FALSE(splitRuleText("23/3").grid);

    EXPECT_EQ(parseGridSuffix("T8,6"), (Grid{Edges::Wrap, {8, 6}}));
    EXPECT_EQ(parseGridSuffix("t10"), (Grid{Edges::Wrap, {10, 10}}));
    EXPECT_EQ(parseGridSuffix("P1,1048576"), (Grid{Edges::Dead, {1, 1048576}}));
    for (const char* unbounded : {"", "T", "T0,0", "P0,0"}) EXPECT_EQ(parseGridSuffix(unbounded), Grid{}) << unbounded;

    EXPECT_EQ(gridSuffix({Edges::Wrap, {8, 6}}), ":T8,6");
    EXPECT_EQ(gridSuffix({Edges::Dead, {7, 300}}), ":P7,300");
    EXPECT_EQ(gridSuffix({}), "");
}

TEST(GridSuffixes, OtherSurfacesReadAsInGolly) {
    for (const auto& [text, canonical] : {std::pair("K8*,6", ":K8*,6"),
                                          {"k8,6", ":K8,6*"},
                                          {"K8*+3,6", ":K8*+1,6"},
                                          {"K7*+1,6", ":K7*,6"},
                                          {"C8,6", ":C8,6"},
                                          {"s10", ":S10"},
                                          {"T8+9,6", ":T8+1,6"},
                                          {"T8,6-2", ":T8,6-2"},
                                          {"T8,0", ":T8,0"},
                                          {"P0,6", ":P0,6"}}) {
        EXPECT_EQ(gridSuffix(parseGridSuffix(text)), canonical) << text;
    }
}

TEST(GridSuffixes, MistakesAreExplained) {
    for (const auto& entry : {std::pair("K8*,6*", "one star"),
                              {"S10,10", "one side"},
                              {"T8+1,6+1", "only one side"},
                              {"T8+1,0", "endless"},
                              {"C0,6", "endless"},
                              {"P8+1,6", "only T and K"},
                              {"K8+1,6*", "side with the star"},
                              {"T-8,6", "out of range"},
                              {"T8,1048577", "out of range"},
                              {"T8x6", "not a grid"},
                              {"T99999999999,6", "not a grid"},
                              {"Q8,6", "not a grid"}}) {
        EXPECT_TRUE(mentions(messageFrom([&] { parseGridSuffix(entry.first); }), entry.second));
    }
}

TEST(Placing, AGridStartsAtMinusHalfItsSideRoundedDown) {
    EXPECT_EQ((Grid{Edges::Wrap, {8, 7}}.rect()), (Rect{-4, -3, 8, 7}));
    EXPECT_EQ((Grid{Edges::Dead, {1, 2}}.rect()), (Rect{0, -1, 1, 2}));
}

TEST(Placing, FollowsGollysTable) {
    struct Row {
        int gridSide;
        int boxSide;
        int first;
    };
    for (const Row row : {Row{8, 3, -1}, {8, 4, -2}, {7, 3, -1}, {7, 2, -1}, {8, 8, -4}, {8, 0, -4}, {8, 20, -4}}) {
        const Grid grid{Edges::Wrap, {row.gridSide, row.gridSide}};
        EXPECT_EQ(place(drawn({"O"}), Size{row.boxSide, row.boxSide}, grid).cells, drawn({"O"}, {row.first, row.first}))
            << row.boxSide << " in " << row.gridSide;
    }
    // Too large one way sends the box to the corner both ways.
    EXPECT_EQ(place(drawn({"O"}), Size{2, 20}, {Edges::Dead, {8, 6}}).cells, drawn({"O"}, {-4, -3}));
}

TEST(Placing, PositionsAndThePlaneAreNotCentredAndTheShiftIsAdded) {
    EXPECT_EQ(place(glider({1, -2}), std::nullopt, {Edges::Wrap, {20, 20}}, {3, -1}).cells, glider({4, -3}));
    EXPECT_EQ(place(glider(), Size{3, 3}, Grid{}, {-70, 5}).cells, glider({-70, 5}));
    EXPECT_EQ(place(glider(), Size{3, 3}, {Edges::Wrap, {20, 20}}, {3, 0}).cells, glider({2, -1}));
}

TEST(Placing, CellsOutsideAreDroppedAndCountedNotWrapped) {
    const Placement placed = place(drawn({"OOOOOO"}), Size{6, 1}, {Edges::Wrap, {4, 3}});
    EXPECT_EQ(placed.cells, drawn({"OOOO"}, {-2, -1}));
    EXPECT_EQ(placed.warning, "2 cells lie outside the 4x3 grid and were dropped");
    EXPECT_EQ(placed.advice, "--size 6x1 would keep them");
}

TEST(Placing, AShiftOffThePlaneIsRefused) {
    EXPECT_EQ(place(glider(), std::nullopt, Grid{}, {kPlaneReach - 3, 0}).cells.population(), 5U);
    for (const Point shift : {Point{kPlaneReach - 2, 0}, {0, -kPlaneReach - 1}, {2147483647, -2147483647}}) {
        EXPECT_TRUE(mentions(messageFrom([&] { place(glider(), std::nullopt, Grid{}, shift); }), "beyond the plane"));
    }
}

/// The two numbers that follow `option` in a warning.
std::optional<Point> suggestion(const std::string& warning, const std::string& option) {
    const std::size_t start = warning.find(option);
    Point pair;
    if (start == std::string::npos || std::sscanf(&warning[start + option.size()], "%d%*c%d", &pair.x, &pair.y) != 2) {
        return std::nullopt;
    }
    return pair;
}

TEST(Placing, TheSuggestedSizeAndShiftKeepEveryCell) {
    std::mt19937 random(3);
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    int sizesTried = 0;
    int shiftsTried = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        // Headers often claim too little, too much or nothing.
        const auto box = trial % 3 == 0 ? std::nullopt : std::optional(Size{upTo(16), upTo(16)});
        const Point corner = box ? Point{} : Point{upTo(30) - 15, upTo(30) - 15};
        CellMap cells;
        for (int cell = 0; cell < 4; ++cell) cells.add(corner + Point{upTo(11), upTo(11)});
        const Grid grid{Edges::Dead, {1 + upTo(19), 1 + upTo(19)}};
        const Point shift = trial % 2 == 0 ? Point{} : Point{upTo(20) - 10, upTo(20) - 10};

        const Placement placed = place(cells, box, grid, shift);
        const std::uint64_t dropped = cells.population() - placed.cells.population();
        ASSERT_EQ(placed.warning.has_value(), dropped > 0);
        const std::string warning = placed.warning.value_or("0");
        ASSERT_EQ(std::stoull(warning), dropped);
        if (const auto size = suggestion(placed.advice, "--size ")) {
            ++sizesTried;
            ASSERT_EQ(place(cells, box, {grid.edges, {size->x, size->y}}, shift).warning, std::nullopt) << warning;
        }
        if (const auto better = suggestion(placed.advice, "--shift ")) {
            ++shiftsTried;
            ASSERT_EQ(place(cells, box, grid, *better).warning, std::nullopt) << warning;
        }
    }
    EXPECT_GT(sizesTried, 1500);
    EXPECT_GT(shiftsTried, 500);
}

}  // namespace
}  // namespace chromalife::testing
