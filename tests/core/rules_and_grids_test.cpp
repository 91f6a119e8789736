// Spellings and placements are those that Golly 3.3 was seen to accept and make.
#include <cstdio>
#include <random>

#include "core/hash.hpp"
#include "core/messages.hpp"
#include "core/placement.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/range_shapes.hpp"
#include "core/rules/rule_description.hpp"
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
    expectAll("B2o/S2m34H", {"b2os2m34h", "2m3omp4/2-mpH", "B2o_S2m34H"});
    expectAll("2-m/3p/5H", {"B3p/S2poH/5", "g5b3ps2oph"});
    expectAll("W30", {"W30", "w030"});
    expectAll("R3,C2,S2,B3,N+", {"R3,C0,M1,S3..3,B3..3,N+", "r3,n+,b3,s2"});
    expectAll("R2,C2,S2,B3,N@a1c493H", {"R2,C0,S2,B3,N@A1C493h"});
    // A weight has a sign and a size, in one digit or two, and M means nothing beside the middle's own.
    expectAll("R1,C2,S2,B3,NW12b401072", {"R1,C0,M1,S2..2,B3..3,NW12B481072", "R1,S2,B3,NW010283040001000702"});
    expectAll("R1,C3,S2,B3,NW111101111,b12H", {"R1,C3,S2,B3,NW111101111,B12H"});
    expectAll("R1,C3,S2,B3,NW111101111", {"R1,NW111101111,C3,S2,B3"});
}

TEST(Rules, HexagonalLettersAreOrthoMetaAndPara) {
    // One arrangement of each, as LifeViewer has them, from north and clockwise; then each is turned and mirrored.
    constexpr std::array<Point, 6> kRing{{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}};
    for (const auto& [term, ring] : {std::pair("2o", "OO...."),
                                     {"2m", "O.O..."},
                                     {"2p", "O..O.."},
                                     {"3o", "OOO..."},
                                     {"3m", "OO.O.."},
                                     {"3p", "O.O.O."},
                                     {"4o", "OOOO.."},
                                     {"4m", "OOO.O."},
                                     {"4p", "OO.OO."}}) {
        BlockRule::Table expected;
        for (int symmetry = 0; symmetry < 12; ++symmetry) {
            unsigned block = 0;
            for (int place = 0; place < 6; ++place) {
                const int moved = (symmetry < 6 ? place : 6 - place) + symmetry;
                if (ring[place] == 'O') block |= BlockRule::bitOf(kRing[moved % 6]);
            }
            for (const unsigned unseen : {0U, 4U, 64U, 68U}) expected[block | unseen] = true;
        }
        EXPECT_EQ(parseRule(std::string("B") + term + "/SH"), (Rule{BlockRule{Neighbourhood::Hexagonal, expected}}))
            << term;
    }
}

TEST(Rules, WideOnesKnowTheirHexagonsAndCanBePutInWords) {
    for (const char* text : {"R2,S,B,NH", "R2,S,B,NA", "R2,S,B,N3", "R1,S,B,N@dbH", "R1,S,B,NW110101011,01H"}) {
        EXPECT_TRUE(parseRule(text).hexagonal()) << text;
    }
    for (const char* text : {"R2,S,B", "R2,S,B,N*", "R1,S,B,N@db"}) EXPECT_FALSE(parseRule(text).hexagonal()) << text;
    EXPECT_TRUE(mentions(describe(parseRule("R3,S2,B3,N+")), "12 neighbours in a cross of radius 3"));
    EXPECT_TRUE(mentions(describe(parseRule("W30")), "one-dimensional rule 30"));
}

TEST(Rules, MistakesAreExplained) {
    for (const auto& entry :
         {std::pair("B1a/S", "only the letters ce"),
          {"B2-/S", "letters to leave out"},
          {"B8c/S", "no letters"},
          {"B7/S2H", "only 6"},
          {"B3/S23HV", "two neighbourhoods"},
          {"B2a/S2V", "only when written as MAP"},
          {"B2a/S2H", "only the letters omp"},
          {"B5o/S2H", "no letters"},
          {"345/2/257", "from 2 to 256"},
          {"345/02/4", "B0"},
          {"MAPAAD//wAAA", "needs 86"},
          {"MAPAA?AAw", "not base64"},
          {"R129,C0,M1,S1..2,B1..2,NM", "a radius of 129, but the largest that Chromalife runs is 128"},
          {"500,34,45,34,58", "a radius of 500"},
          {"R0,C0,M1,S1..2,B1..2,NM", "from 1 to 128"},
          {"3D5,6,7/6", "three-dimensional"},
          {"3D4..7/5F", "three-dimensional"},
          {"R1,C0,M0,S2..9,B3..3,NM", "only 8"},
          {"R2,C2,S9-6,B7", "rising range"},
          {"R2,C2,S6", "lacks B"},
          {"R2,C2,S6,B7,NQ", "names no neighbourhood"},
          {"R2,C2,S6,B7,N+H", "takes nothing more"},
          {"R2,C2,S9,B7,N+", "only 8"},
          {"R51,C2,S6,B7,NG", "with NG is 50"},
          {"R2,C2,S2,B3,N@891", "needs 6 digits"},
          {"R1,C2,S2,B3,NW1111", "needs 9 or 18 digits"},
          {"R1,C2,S2,B3,NW11110111x", "hexadecimal"},
          {"R1,C3,S2,B3,NW111101111,01", "each of its 3 states"},
          {"R2,C2,S6,B7,NL", "triangles"},
          {"R2,C2,S2,B3,N@891891L", "triangles"},
          {"B4/S345L", "triangles"},
          {"B4x/S3yLV", "triangles"},
          {"12/2/4LE", "triangles"},
          {"JvN29", "von Neumann"},
          {"Nobili32", "von Neumann"},
          {"hutton32", "von Neumann"},
          {"5,34,45", "five numbers"},
          {"W31", "odd number"},
          {"W256", "from 0 to 254"},
          {"Plaid", "unknown rule"},
          {"/2/3History", "only with a two-state"}}) {
        EXPECT_TRUE(mentions(messageFrom([&] { parseRule(entry.first); }), entry.second));
    }
}

TEST(Rules, MistakesAreRefusedAndQuoted) {
    for (const char* text : {"23", "B39/S23", "B3_S23", "B4/S345L", "B3/S23|B36/S23", "Plaid", "B3/B23", "S3/S23",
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

void spellOutAtRandom(RangeRule& rule, int states, std::mt19937& random) {
    const bool weighted = shapeOf(rule).weighted();
    const int heaviest = random() % 2 == 0 ? 7 : 127;
    std::uniform_int_distribution<int> weight(weighted ? -heaviest : 0, weighted ? heaviest : 1);
    forEachCellOf(Rect{0, 0, 1, 1}.grown(rule.range), [&](Point offset) {
        rule.weights.push_back(static_cast<std::int8_t>(weighted || offset != Point{} ? weight(random) : 0));
    });
    rule.onHexagons = random() % 2 == 0;
    rule.stateWeights.resize(weighted && random() % 2 == 0 ? states : 0);
    for (std::uint8_t& ofState : rule.stateWeights) ofState = random() % 16;
}

Rule randomRangeRule(std::mt19937& random) {
    RangeRule rule{1 + static_cast<int>(random() % 64), static_cast<RangeRule::Shape>(random() % rangeShapes().size())};
    const int states = random() % 2 == 0 ? 2 : 2 + static_cast<int>(random() % 255);
    rule.range = 1 + rule.range % shapeOf(rule).largestRadius;
    if (shapeOf(rule).spelledOut()) spellOutAtRandom(rule, states, random);
    const int most = rule.largestCount();
    const auto stride = [&] { return static_cast<int>(random() % (most + 1)); };
    for (CountSpans* spans : {&rule.birth, &rule.survival}) {
        for (int least = stride() * 5 / 4; least <= most; least = spans->back().most + 2 + stride()) {
            spans->push_back({least, std::min(least + stride() / 3, most)});
        }
    }
    return {rule, states};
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
