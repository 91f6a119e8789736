#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/rules/tables/built_in_tables.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"
#include "tables/sheet.hpp"

namespace chromalife::testing {
namespace {

TEST(BuiltInTables, AreFoundByAnySpellingAndCompiledOnce) {
    EXPECT_EQ(builtInTable("langton's ant"), builtInTable("Langtons-Ant"));
    EXPECT_EQ(builtInTable("wireworld")->name, "WireWorld");
    EXPECT_EQ(builtInTable("Wire"), nullptr);
    EXPECT_EQ(builtInTable(""), nullptr);
}

TEST(BuiltInTables, NameAndColourEveryStateAndLeaveSpaceEmpty) {
    for (const auto& file : std::filesystem::directory_iterator(RULES_FOLDER)) {
        SCOPED_TRACE(file.path());
        const auto rule = builtInTable(file.path().stem().string());
        ASSERT_NE(rule, nullptr);
        EXPECT_FALSE(rule->description.empty());
        EXPECT_EQ(rule->tree.next({}), 0);
        EXPECT_EQ(std::ranges::count(rule->legend, "", &StateLegend::name), 0);
        EXPECT_TRUE(std::all_of(rule->legend.begin() + 1, rule->legend.end(),
                                [](const StateLegend& state) { return state.colour.has_value(); }));
    }
}

TEST(BuiltInTables, StandInForGollysOfTheSameNames) {
    REQUIRE_OR_SKIP(isInstalled("bgolly"), kNeedsGolly);
    std::mt19937 random(3);
    // The ants are so crowded that many collide.
    for (const auto& [name, letters] : {std::pair("WireWorld", ".ABCCC"), std::pair("Langtons-Ant", "..AABCDEFGHI")}) {
        const Sheet soup = randomSheet(random, 60, letters);
        for (const int generations : {1, 8}) {
            EXPECT_EQ(stepped(soup, *builtInTable(name), generations),
                      steppedByGolly(soup, name, kGollyRules, generations))
                << name;
        }
    }
}

TEST(BuiltInTables, WireWorldDecidesAllButWireAtOneGlance) {
    const RuleTree& tree = builtInTable("WireWorld")->tree;
    ASSERT_EQ(RuleTree::cellOf(tree.root), kMiddleOfBlock);
    EXPECT_EQ(std::ranges::count_if(tree.branchesOf(tree.root), RuleTree::isNode), 1);
}

/// A turmite by its definition: for each mood and colour, the new colour, the turn and the new mood.
struct Turmite {
    std::string name;
    std::vector<std::vector<std::string>> moves;

    int colours() const { return static_cast<int>(moves.front().size()); }
    int stateOf(int colour, int mood, int heading) const {
        return colours() + 4 * (static_cast<int>(moves.size()) * colour + mood) + heading;
    }
};

/// Walks one ant on a map of colours, and checks what the rule makes of the cells that it leaves and enters.
void expectWalk(const Turmite& turmite) {
    constexpr std::array<Point, 4> kSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const RuleTree& tree = builtInTable(turmite.name)->tree;
    std::map<std::pair<int, int>, int> colours;
    Point ant;
    int mood = 0;
    int heading = 0;
    const auto nextAt = [&](Point cell) {
        StateBlock block;
        for (int at = 0; at < 9; ++at) {
            const Point seen = cell + Point{at % 3 - 1, at / 3 - 1};
            const int colour = colours[{seen.x, seen.y}];
            block[at] = static_cast<std::uint8_t>(seen == ant ? turmite.stateOf(colour, mood, heading) : colour);
        }
        return int{tree.next(block)};
    };
    for (int step = 0; step < 3000; ++step) {
        const std::string& move = turmite.moves[mood][colours[{ant.x, ant.y}]];
        const int turned = (heading + static_cast<int>(std::string_view("NRUL").find(move[1]))) % 4;
        const Point entered = ant + kSteps[turned];
        ASSERT_EQ(nextAt(ant), move[0] - '0');
        ASSERT_EQ(nextAt(entered), turmite.stateOf(colours[{entered.x, entered.y}], move[2] - 'A', turned));
        colours[{ant.x, ant.y}] = move[0] - '0';
        ant = entered;
        mood = move[2] - 'A';
        heading = turned;
    }
}

TEST(BuiltInTables, TurmitesWalkAsTheyAreDefined) {
    for (const Turmite& turmite : std::vector<Turmite>{
             {"Langtons-Ant", {{"1RA", "0LA"}}},
             {"Mirror-Ant", {{"1LA", "2LA", "3RA", "0RA"}}},
             {"Square-Ant", {{"1LA", "2RA", "3RA", "4RA", "5RA", "6RA", "7LA", "8LA", "0RA"}}},
             {"Spiral-Turmite", {{"1LB", "1LB"}, {"1RB", "0NA"}}},
         }) {
        SCOPED_TRACE(turmite.name);
        expectWalk(turmite);
    }
}

// Of the sand's letters, A to H are grains, I is a wall, J a drain, K a spout, and S and T are gaps.
std::array<int, 4> grainsByColour(const Sheet& sheet) {
    std::array<int, 4> counts{};
    for (const std::string& row : sheet) {
        for (const char letter : row) {
            if (letter >= 'A' && letter <= 'H') ++counts[(letter - 'A') % 4];
        }
    }
    return counts;
}

TEST(FallingSand, KeepsEveryGrainFromAnyStart) {
    std::mt19937 random(4);
    Sheet sheet = randomSheet(random, 40, "..........ABCDEFGHIIST");
    const std::array<int, 4> grains = grainsByColour(sheet);
    for (int generation = 1; generation <= 30; ++generation) {
        sheet = stepped(sheet, *builtInTable("Falling-Sand"), 1);
        ASSERT_EQ(grainsByColour(sheet), grains) << generation;
    }
}

TEST(FallingSand, ComesToRestInSlopes) {
    Sheet column;
    for (int grain = 0; grain < 9; ++grain)
        column.insert(column.end(), {"...A...", ".......", ".......", ".......", "......."});
    column.emplace_back("IIIIIII");
    Sheet heap = stepped(column, *builtInTable("Falling-Sand"), 70);
    EXPECT_EQ(stepped(heap, *builtInTable("Falling-Sand"), 1), heap);
    for (std::string& row : heap) std::ranges::replace(row, 'E', 'A');
    EXPECT_EQ(heap, (Sheet{"...A...", "..AAA..", ".AAAAA.", "IIIIIII"}));
}

TEST(FallingSand, PoursFromASpoutIntoADrainForEver) {
    const Sheet pouring{"K", ".", "E", ".", "A", ".", "E", "J"};
    EXPECT_EQ(stepped({"K", ".", ".", ".", ".", ".", ".", "J"}, *builtInTable("Falling-Sand"), 400), pouring);
}

}  // namespace
}  // namespace chromalife::testing
