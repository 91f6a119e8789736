#include "core/rules/marks/marks.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "core/rules/rule.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {
namespace {

/// The population, and the sum of all cells' states.
using Tally = std::pair<int, int>;

struct Base {
    std::string_view rule;
    /// For each of kAllMarks, what Golly 5's `bgolly -a Super` has after 12 generations of soup(states, 1).
    std::array<Tally, 3> inGolly;
};

constexpr auto kBases = std::to_array<Base>({
    {"B3/S23", {{{1857, 5815}, {1665, 6121}, {1534, 15844}}}},
    {"B2-a3i/S12-k4t", {{{1947, 6022}, {1482, 5612}, {1514, 15824}}}},
    {"B2/S34H", {{{2118, 6198}, {1791, 5434}, {1613, 15923}}}},
    {"B13/S012V", {{{2287, 5860}, {1867, 12411}, {1695, 16005}}}},
    {"MAPSAByIRxLwMgSRQbhOAd8OXFIziH4X7jn4Njxkj5ujK42A8U5mp0vA4uv0HKIsNjhhWVesVFKiRUnDJzI0RQBRQ",
     {{{2285, 6174}, {2256, 4529}, {1654, 15964}}}},
    {"B0123478/S01234678", {{{1857, 5815}, {1665, 6121}, {1534, 15844}}}},
});

BlockRule baseRule(std::string_view text) {
    return std::get<BlockRule>(parseRule(text).family);
}

std::shared_ptr<const RuleTable> marked(Marks marks, std::string_view rule = "B3/S23") {
    return markedTable(baseRule(rule), marks, fmt::format("{}{}", rule, suffixOf(marks)));
}

/// A few states to draw cells from. Among cells of all states at once, parents would hardly ever agree.
using FewStates = std::array<std::uint8_t, 6>;

FewStates fewStates(int states, std::mt19937& random) {
    FewStates few{};
    std::generate(few.begin() + 2, few.end(), [&] { return random() % states; });
    return few;
}

StateBlock randomBlock(int states, std::mt19937& random) {
    const FewStates few = fewStates(states, random);
    StateBlock block{};
    for (std::uint8_t& cell : block) cell = few[random() % few.size()];
    block[kMiddleOfBlock] = random() % states;
    return block;
}

struct Torus {
    static constexpr int kSide = 48;
    static constexpr Rect kArea{0, 0, kSide, kSide};

    std::vector<std::uint8_t> cells = std::vector<std::uint8_t>(std::size_t{kSide} * kSide);

    static int indexOf(Point cell) { return (cell.y + kSide) % kSide * kSide + (cell.x + kSide) % kSide; }
    std::uint8_t& operator[](Point cell) { return cells[indexOf(cell)]; }
    std::uint8_t operator[](Point cell) const { return cells[indexOf(cell)]; }
};

Torus after(Torus torus, const RuleTable& table, int generations) {
    for (int done = 0; done < generations; ++done) {
        const Torus before = torus;
        forEachCellOf(Torus::kArea, [&](Point cell) {
            StateBlock block{};
            for (int i = 0; i < 9; ++i) block[i] = before[cell + Point{i % 3 - 1, i / 3 - 1}];
            torus[cell] = table.tree.next(block);
        });
    }
    return torus;
}

/// 8x8 patches of 6x6 cells, each patch in a few states.
Torus soup(int states, unsigned seed) {
    std::mt19937 random(seed);
    std::array<FewStates, 64> patches{};
    for (FewStates& few : patches) few = fewStates(states, random);
    Torus torus;
    forEachCellOf(Torus::kArea, [&](Point cell) { torus[cell] = patches[cell.y / 6 * 8 + cell.x / 6][random() % 6]; });
    return torus;
}

TEST(Marks, HaveTheirSuffixesAndANameAndColourForEachState) {
    const std::array<std::pair<std::string_view, int>, 3> expected{
        {{"History", 7}, {"Super", 26}, {"Investigator", 21}}};
    for (std::size_t kind = 0; kind < kAllMarks.size(); ++kind) {
        const auto [suffix, states] = expected[kind];
        const auto table = marked(kAllMarks[kind], "B2/S34H");
        EXPECT_EQ(table->name, fmt::format("B2/S34H{}", suffix));
        EXPECT_EQ(table->states(), states);
        EXPECT_EQ(table->neighbourhood, Neighbourhood::Hexagonal);
        EXPECT_EQ(table->base, baseRule("B2/S34H"));
        std::set<std::string> names;
        std::set<std::optional<StateLegend::Srgb>> colours;
        for (const StateLegend& state : table->legend) {
            names.insert(state.name);
            colours.insert(state.colour);
        }
        EXPECT_EQ(std::ssize(names), states);
        EXPECT_EQ(std::ssize(colours), states);
    }
}

TEST(Marks, KeepOnlyTheLastFewTables) {
    const BlockRule life = baseRule("B3/S23");
    const auto first = markedTable(life, Marks::History, "a");
    EXPECT_EQ(markedTable(life, Marks::History, "a"), first);
    EXPECT_EQ(markedTable(life, Marks::History, "b")->name, "b");
    EXPECT_EQ(markedTable(life, Marks::Super, "a")->states(), 26);
    EXPECT_EQ(markedTable(baseRule("B2/S"), Marks::History, "a")->base, baseRule("B2/S"));
    EXPECT_EQ(markedTable(life, Marks::History, "a"), first);
    for (int other = 0; other < 20; ++other) markedTable(life, Marks::History, std::to_string(other));
    EXPECT_EQ(first.use_count(), 1);
}

TEST(Marks, TreesAgreeWithDefinitions) {
    std::mt19937 random(5);
    for (const Base& base : kBases) {
        for (const Marks marks : kAllMarks) {
            const auto table = marked(marks, base.rule);
            EXPECT_EQ(RuleTree::cellOf(table->tree.root), kMiddleOfBlock);
            for (int trial = 0; trial < 1500 * table->states(); ++trial) {
                const StateBlock block = randomBlock(table->states(), random);
                ASSERT_EQ(table->tree.next(block), table->definition(block))
                    << fmt::format("{} {}", table->name, block);
            }
        }
    }
}

TEST(Marks, OddStatesFollowTheBaseRuleAwayFromWalls) {
    std::mt19937 random(6);
    for (const Base& base : kBases) {
        const BlockRule::Table stored = baseRule(base.rule).storedTable(0);
        for (const auto& table : {marked(Marks::History, base.rule), marked(Marks::Super, base.rule)}) {
            for (int trial = 0; trial < 5000; ++trial) {
                StateBlock block = randomBlock(table->states(), random);
                std::ranges::replace(block, 6, 0);
                unsigned live = 0;
                for (const unsigned state : block) live = live << 1U | state % 2;
                ASSERT_EQ(table->tree.next(block) % 2 == 1, stored[live]) << fmt::format("{} {}", table->name, block);
            }
        }
    }
}

TEST(Marks, SoupsEndAsInGolly) {
    for (const Base& base : kBases) {
        for (std::size_t kind = 0; kind < kAllMarks.size(); ++kind) {
            const auto table = marked(kAllMarks[kind], base.rule);
            const std::vector<std::uint8_t> cells = after(soup(table->states(), 1), *table, 12).cells;
            const Tally tally{std::ssize(cells) - std::ranges::count(cells, 0),
                              std::accumulate(cells.begin(), cells.end(), 0)};
            EXPECT_EQ(tally, base.inGolly[kind]) << table->name;
        }
    }
}

/// The RLE that bgolly writes after so many generations of the file LifeHistory.rule.
std::string lifeHistoryInGolly(const Torus& torus, int generations) {
    std::string rle = fmt::format("x = {0}, y = {0}, rule = LifeHistory:T{0},{0}\n", Torus::kSide);
    forEachCellOf(Torus::kArea, [&](Point cell) {
        rle += ".ABCDEF"[torus[cell]];
        if (cell.x + 1 == Torus::kSide) rle += cell.y + 1 < Torus::kSide ? "$\n" : "!\n";
    });
    const ScratchFolder folder;
    const Outcome outcome =
        runToEnd({{"bgolly", "-q", "-q", "-a", "RuleLoader", "-s", "/usr/share/golly/Rules/", "-i", "1", "-m",
                   std::to_string(generations), "-o", folder.pathOf("result.rle"), folder.write("soup.rle", rle)}});
    EXPECT_EQ(outcome.exitCode, 0) << outcome.output << outcome.errors;
    return folder.read("result.rle");
}

TEST(Marks, LifeHistoryAgreesWithGollysRuleFile) {
    REQUIRE_OR_SKIP(isInstalled("bgolly") && std::filesystem::exists("/usr/share/golly/Rules/LifeHistory.rule"),
                    "bgolly and LifeHistory.rule, from the package golly, are needed");
    for (const int generations : {1, 2, 5, 30}) {
        const Torus start = soup(7, generations);
        const std::string expected = lifeHistoryInGolly(start, generations);
        EXPECT_GT(expected.size(), 500U);
        EXPECT_EQ(lifeHistoryInGolly(after(start, *marked(Marks::History), generations), 0), expected);
    }
}

/// Worked cases over Life, after Golly's manual.
template <Marks Kind>
class MarkedLife : public ::testing::Test {
protected:
    /// Neighbours that are not given are empty.
    int next(int state, std::initializer_list<int> neighbours) const {
        StateBlock block{};
        std::ranges::copy(neighbours, block.begin());
        block.back() = std::exchange(block[kMiddleOfBlock], state);
        EXPECT_EQ(table_->tree.next(block), table_->definition(block)) << fmt::format("{}", block);
        return table_->definition(block);
    }

    /// The states that a glider has, and those that it has left behind, well past a row of cells in state `line`.
    std::set<int> statesBeyond(int line, int glider) const {
        Torus torus;
        for (int x = 0; x < Torus::kSide; ++x) torus[{x, 6}] = line;
        for (const Point cell : {Point{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) torus[cell] = glider;
        const std::vector<std::uint8_t> cells = after(torus, *table_, 60).cells;
        return {cells.begin() + Torus::indexOf({0, 12}), cells.end()};
    }

private:
    std::shared_ptr<const RuleTable> table_ = marked(Kind);
};
using LifeHistory = MarkedLife<Marks::History>;
using LifeSuper = MarkedLife<Marks::Super>;
using LifeInvestigator = MarkedLife<Marks::Investigator>;

TEST_F(LifeHistory, LeavesTrailsAndKeepsMarks) {
    struct Row {
        int state, withThree, alone;
    };
    for (const Row row : {Row{0, 1, 0}, {1, 1, 2}, {2, 1, 2}, {3, 3, 4}, {4, 3, 4}, {5, 5, 4}, {6, 6, 6}}) {
        EXPECT_EQ(next(row.state, {1, 3, 5, 2, 4}), row.withThree) << row.state;
        EXPECT_EQ(next(row.state, {}), row.alone) << row.state;
    }
}

TEST_F(LifeHistory, WallsKillButAllowBirths) {
    EXPECT_EQ(next(1, {1, 1, 6}), 2);
    EXPECT_EQ(next(3, {1, 1, 6}), 4);
    EXPECT_EQ(next(5, {1, 1, 6}), 4);
    EXPECT_EQ(next(0, {1, 1, 1, 6}), 1);
    EXPECT_EQ(next(4, {1, 1, 1, 6}), 3);
    EXPECT_EQ(statesBeyond(6, 1), (std::set{0}));
}

TEST_F(LifeSuper, BeginsWithTheStatesOfHistory) {
    const Torus start = soup(7, 2);
    EXPECT_EQ(after(start, *marked(Marks::Super), 10).cells, after(start, *marked(Marks::History), 10).cells);
}

TEST_F(LifeSuper, GlidersKeepTheirStatesAndTrails) {
    EXPECT_EQ(statesBeyond(0, 1), (std::set{0, 1, 2}));
    EXPECT_EQ(statesBeyond(0, 9), (std::set{0, 9, 10}));
    EXPECT_EQ(statesBeyond(0, 11), (std::set{0, 11, 12}));
    for (int state = 13; state <= 25; state += 2) EXPECT_EQ(statesBeyond(0, state), (std::set{0, state}));
}

TEST_F(LifeSuper, MarksStartATrailAndGatesEndIt) {
    EXPECT_EQ(statesBeyond(4, 15), (std::set{0, 1, 2}));
    for (const int state : {1, 9, 11, 13}) EXPECT_EQ(statesBeyond(8, state), (std::set{0, 13})) << state;
    EXPECT_EQ(next(8, {1, 1, 1}), 7);
    EXPECT_EQ(next(7, {1, 1}), 7);
    EXPECT_EQ(next(7, {}), 8);
}

TEST_F(LifeSuper, ParentsThatDisagreeHavePlainChildren) {
    EXPECT_EQ(next(0, {15, 15, 17}), 13);
    EXPECT_EQ(next(0, {9, 9, 11}), 1);
    EXPECT_EQ(next(0, {9, 9, 1}), 1);
    EXPECT_EQ(next(0, {15, 15, 9}), 1);
    EXPECT_EQ(next(0, {15, 15, 7}), 13);
    EXPECT_EQ(next(0, {15, 15, 3}), 15);
    EXPECT_EQ(next(0, {15, 17, 3}), 1);
    EXPECT_EQ(next(0, {9, 9, 7}), 9);
    EXPECT_EQ(next(0, {9, 3, 7}), 1);
}

TEST_F(LifeSuper, LabelsVanishCycleAndAppear) {
    EXPECT_EQ(next(14, {}), 0);
    EXPECT_EQ(next(16, {16, 18, 2}), 16);
    EXPECT_EQ(next(16, {14}), 14);
    EXPECT_EQ(next(16, {21}), 14);
    EXPECT_EQ(next(18, {22}), 22);
    EXPECT_EQ(next(18, {20, 1}), 18);
    EXPECT_EQ(next(20, {18}), 18);
    EXPECT_EQ(next(20, {22, 1}), 20);
    EXPECT_EQ(next(22, {20}), 20);
    EXPECT_EQ(next(22, {18, 1}), 22);
    EXPECT_EQ(next(24, {24, 20}), 24);
    for (const int state : {1, 14, 18}) EXPECT_EQ(next(24, {state}), 18) << state;
    for (int label = 14; label <= 24; label += 2) EXPECT_EQ(next(label, {9, 9, 9}), 9) << label;
}

TEST_F(LifeSuper, WallsWipeOutAllButTrailsAndMarks) {
    EXPECT_EQ(next(9, {1, 1, 6}), 10);
    EXPECT_EQ(next(11, {1, 1, 6}), 12);
    for (const int state : {2, 4, 10, 12}) EXPECT_EQ(next(state, {6}), state);
    for (const int state : {7, 8, 13, 18, 24, 25}) EXPECT_EQ(next(state, {1, 1, 1, 6}), 0) << state;
}

TEST_F(LifeInvestigator, FixturesStayOrBlinkWhateverIsNear) {
    for (int near = 0; near <= 20; ++near) {
        for (const int state : {2, 3, 4, 5, 8, 9, 14, 15, 16, 17, 18})
            EXPECT_EQ(next(state, {near, near, near}), state);
        for (const int state : {6, 10, 12, 19}) {
            EXPECT_EQ(next(state, {near, near, near}), state + 1);
            EXPECT_EQ(next(state + 1, {near, near, near}), state);
        }
    }
}

TEST_F(LifeInvestigator, FixturesKillSpawnAndCount) {
    const std::set killers{2, 3, 6, 7, 14, 16};
    const std::set spawners{8, 9, 12, 13, 14};
    // Whether a spawner counts for a birth, or a killer for survival, never shows.
    const std::set forBirth{1, 2, 4, 6, 10, 15, 16, 17, 19};
    const std::set forSurvival{1, 4, 8, 10, 12, 15, 18, 20};
    for (int state = 0; state <= 20; ++state) {
        SCOPED_TRACE(state);
        EXPECT_EQ(next(1, {1, 1, state}) == 0, killers.contains(state));
        EXPECT_EQ(next(0, {state}) == 1, spawners.contains(state));
        EXPECT_EQ(next(0, {1, 1, state}) == 1, forBirth.contains(state) || spawners.contains(state));
        EXPECT_EQ(next(1, {1, state}) == 1, forSurvival.contains(state));
    }
}

TEST_F(LifeInvestigator, CatalystsNeedAnOrdinaryCellForABirth) {
    EXPECT_EQ(next(0, {4, 4, 4}), 1);
    for (const int catalyst : {15, 16}) {
        EXPECT_EQ(next(0, {catalyst, 4, 4}), 0);
        EXPECT_EQ(next(0, {catalyst, catalyst, 1}), 1);
        EXPECT_EQ(next(0, {catalyst, 9}), 1);
    }
    EXPECT_EQ(next(1, {15, 15}), 1);
}

}  // namespace
}  // namespace chromalife::testing
