#include <fmt/format.h>

#include "core/messages.hpp"
#include "core/rules/tables/rule_file.hpp"

namespace chromalife::testing {
namespace {

/// Five lines.
std::string crossTable(std::string_view lines, std::string_view symmetry = "none") {
    return fmt::format("@RULE Cross\n@TABLE\nn_states:5\nneighborhood:vonNeumann\nsymmetries:{}\n{}", symmetry, lines);
}

/// Five lines. With kNorthNodes, each cell takes the state of the one to its north.
std::string crossTree(std::string_view nodes) {
    return fmt::format("@RULE Drift\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n{}", nodes);
}
constexpr std::string_view kNorthNodes = "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n";

/// In a table's order: the cell, north, east, south and west.
int nextOf(const std::string& text, std::array<std::uint8_t, 5> cells) {
    const auto rule = readRuleFile(text);
    const StateBlock block{0, cells[1], 0, cells[4], cells[0], cells[2], 0, cells[3], 0};
    EXPECT_EQ(rule->tree.next(block), rule->definition(block));
    return rule->definition(block);
}

TEST(RuleFile, TakesTheFirstTransitionThatMatchesAndElseLeavesTheCell) {
    const std::string text = crossTable("var a={1,2}\n3,1,0,0,0,4\n3,a,0,0,0,0\n");
    EXPECT_EQ(nextOf(text, {3, 1, 0, 0, 0}), 4);
    EXPECT_EQ(nextOf(text, {3, 2, 0, 0, 0}), 0);
    EXPECT_EQ(nextOf(text, {3, 0, 2, 0, 0}), 3);
}

TEST(RuleFile, BindsAVariableThatOccursTwice) {
    const std::string text = crossTable("var a={1,2}\nvar b={a}\n0,a,a,b,0,b\n");
    EXPECT_EQ(nextOf(text, {0, 1, 1, 2, 0}), 2);
    EXPECT_EQ(nextOf(text, {0, 1, 2, 2, 0}), 0);
}

TEST(RuleFile, TriesValuesInTheOrderWrittenWhateverTheSymmetry) {
    for (const std::string_view symmetry : {"rotate4", "permute"}) {
        const std::string text = crossTable("var a={2,1}\nvar b={1,2}\n0,a,0,b,0,a\n", symmetry);
        EXPECT_EQ(nextOf(text, {0, 1, 0, 2, 0}), 2);
        EXPECT_EQ(nextOf(text, {0, 2, 0, 1, 0}), 2);
    }
    // Of two bound variables, the one whose name sorts last gets its first choice.
    EXPECT_EQ(nextOf(crossTable("var a={1,2}\nvar b={1,2}\n0,a,a,b,b,a\n", "rotate4"), {0, 1, 1, 2, 2}), 2);
    EXPECT_EQ(nextOf(crossTable("var c={1,2}\nvar b={1,2}\n0,c,c,b,b,c\n", "rotate4"), {0, 1, 1, 2, 2}), 1);
}

TEST(RuleFile, ReadsEveryWayToWriteATransition) {
    for (const std::string_view lines : {
             "012304",
             "012304 a remark",
             "0, 1,2 ,3,\t0,4 # a remark",
             "0 1 2 3 0 4",
             "0,1,2,3,0,4,",
             "var a=1,2\n0,a,a,0,0,1\n0,a,2,3,0,4",
             "VAR a = { 1 , 2 }\n0,a,2,3,0,4",
             "var a{1,2}\nvar b=a\n0,a,b,3,0,4",
             "var four={4}\n0,1,2,3,0,four",
             "var a={2}\n0,a,2,3,0,1\nvar a={a,1}\n0,a,2,3,0,4",
             "var 7={1,2}\n0,7,2,3,0,4",
         }) {
        EXPECT_EQ(nextOf(crossTable(lines), {0, 1, 2, 3, 0}), 4) << lines;
    }
}

TEST(RuleFile, ReadsAFileAsPeopleSaveIt) {
    for (const std::string_view end : {"\r\n", "\r", " \t\n  "}) {
        const std::array lines{"\xef\xbb\xbf", "@rule Cross",
                               "@Table",       "Neighbourhood : von Neumann",
                               "N_STATES: 5",  "symmetries:None",
                               "012304",       "@colors",
                               "1 2 3 4",      "x"};
        const std::string text = fmt::format("{}", fmt::join(lines, end));
        EXPECT_EQ(ruleNameIn(text), "Cross");
        EXPECT_EQ(nextOf(text, {0, 1, 2, 3, 0}), 4);
        EXPECT_EQ(readRuleFile(text)->legend[1].colour, (StateLegend::Srgb{2, 3, 4}));
        EXPECT_TRUE(mentions(messageFrom([&] { readRuleFile(fmt::format("{}{}1 2", text, end)); }), "line 11: "));
    }
}

TEST(RuleFile, ReadsATreeAndAsksOnlyWhatMatters) {
    const std::string text = crossTree(kNorthNodes);
    EXPECT_EQ(nextOf(text, {0, 1, 0, 0, 0}), 1);
    EXPECT_EQ(nextOf(text, {1, 0, 1, 1, 1}), 0);
    EXPECT_EQ(readRuleFile(text)->tree.branches, (std::vector<RuleTree::Branch>{0, 1}));
    EXPECT_EQ(readRuleFile(text)->neighbourhood, Neighbourhood::VonNeumann);
}

TEST(RuleFile, KeepsTheCreditsAndDropsWhatIsNotUsed) {
    const std::string credits = "@RULE Drift\n\n# All  cells\n# drift south.\n\n@ada wrote it.\n";
    const std::string tree = crossTree(kNorthNodes).substr(std::string_view("@RULE Drift\n").size());
    const auto rule = readRuleFile(
        credits + "@ICONS\nXPM\n" + tree +
        "@TABLE\nnonsense\n@LATER\nmore\n@NAMES\n1 a drop \n@NAMES\n1 other\n@RULE Next\n@COLORS\n1 1 1 1\n");
    EXPECT_EQ(rule->text, credits + tree + "@NAMES\n1 a drop\n");
    EXPECT_EQ(rule->description, "All cells drift south.");
    EXPECT_EQ(rule->legend, (std::vector<StateLegend>{{}, {"a drop"}}));
}

TEST(RuleFile, ReadsColoursAndGradients) {
    const auto rule = readRuleFile(crossTable(
        "@COLORS\n0 9 9 9\n2 1 1 1\n0 30 255  255 0 0 blue to red\n# 1 1 1 1\n4 7 8 9 grey 2 3\n77 1 1 1\n"));
    const std::vector<StateLegend::Srgb> expected{{9, 9, 9}, {0, 30, 255}, {85, 20, 170}, {170, 10, 85}, {7, 8, 9}};
    for (std::size_t state = 0; state < expected.size(); ++state)
        EXPECT_EQ(rule->legend[state].colour, expected[state]);
}

TEST(RuleFile, CutsALongNameBetweenCharacters) {
    std::string name;
    for (int count = 0; count < 100; ++count) name += "\xc3\xa9";
    EXPECT_EQ(readRuleFile(crossTable("@NAMES\n1 " + name))->legend[1].name, name.substr(0, 76) + "...");
}

TEST(RuleFile, TakesFromASharedFileOnlyWhatItLacks) {
    constexpr std::string_view kShared = "@RULE Cross-shared\n@NAMES\n1 theirs\n@COLORS\n1 1 2 3\n@ICONS\nXPM";
    EXPECT_EQ(readRuleFile(withSharedColours(crossTable("@NAMES\n1 ours"), kShared))->legend[1],
              (StateLegend{"ours", {{1, 2, 3}}}));
    EXPECT_EQ(readRuleFile(withSharedColours(crossTable("@COLORS\n1 7 7 7"), kShared))->legend[1],
              (StateLegend{"theirs", {{7, 7, 7}}}));
}

TEST(RuleFile, NamesTheLineOfAMistake) {
    struct Mistake {
        std::string text;
        int line;
        std::string_view cause;
    };
    for (const Mistake& mistake : std::vector<Mistake>{
             {"", 1, "starts with @RULE"},
             {"\nx = 3, y = 3\n", 2, "starts with @RULE"},
             {"@RULE\n", 1, "needs a name"},
             {"@RULE ../Up\n", 1, "'../Up'"},
             {"@RULE Bare\nWords.\n", 1, "neither"},
             {"@RULE A\n\n@TABLE\n", 3, "n_states"},
             {"@RULE A\n@TABLE\nn_states:257\n", 3, "from 2 to 256"},
             {"@RULE A\n@TABLE\nn_states:2\n000001\n", 4, "neighborhood"},
             {"@RULE A\n@TABLE\nn_states:2\nneighborhood:Moore\nvar a={0}\n", 5, "symmetries"},
             {"@RULE A\n@TABLE\nneighborhood:Margolus\n", 3, "'Margolus' is not one of the neighborhoods: Moore"},
             {crossTable("", "rotate8"), 5, "vonNeumann symmetries: none, rotate4"},
             {crossTable("000001\nn_states:6\n"), 7, "cannot change"},
             {crossTable("\n\n0,1,2,3,4\n"), 8, "has 6 entries, but '0,1,2,3,4' has 5"},
             {crossTable("01234\n"), 6, "has 5"},
             {crossTable("012350\n"), 6, "from 0 to 4, not '5'"},
             {crossTable("0,0,0,0,0,-1\n"), 6, "'-1'"},
             {crossTable("0,0,0,0,0,99999999999\n"), 6, "from 0 to 4"},
             {crossTable("0,q,0,0,0,1\nvar q={1}\n"), 6, "'q' is neither"},
             {crossTable("0,{1,2},0,0,0,1\n"), 6, "needs a name"},
             {crossTable("var a={1,2}\n0,0,0,0,0,a\n"), 7, "must be an input too"},
             {crossTable("var a={}\n"), 6, "var a={0,1}"},
             {crossTable("var a={1,5}\n"), 6, "from 0 to 4"},
             {crossTable("@COLORS\n1 255 0\n"), 7, "red, green and blue"},
             {"@RULE A\n@TREE\n1 0 0\n", 3, "num_states"},
             {"@RULE A\n@TREE\nnum_neighbors=6\n", 3, "4 or 8"},
             {"@RULE A\n@TREE\nnum_cells=6\n", 3, "'num_cells'"},
             {crossTree(""), 2, "no nodes"},
             {crossTree("1 0 2\n"), 6, "from 0 to 1"},
             {crossTree("6 0 0\n"), 6, "depth"},
             {crossTree("1 0 0 0\n"), 6, "this has 3"},
             {crossTree("1 0 0\n2 0 1\n"), 7, "'1' is not the number of an earlier node"},
             {crossTree("1 0 0\n3 0 0\n"), 7, "of depth 2"},
             {crossTree("1 0 0\nnum_states=3\n"), 7, "before the nodes"},
             {crossTree("1 0 0\n2 0 0\n"), 7, "after 2 of its 9"},
             {crossTree(std::string(kNorthNodes) + "1 0 0\n"), 15, "there are more"},
             {crossTree(std::string(kNorthNodes.substr(0, 48)) + "4 5 4\n"), 14, "must be 5"},
         }) {
        const std::string message = messageFrom([&] { readRuleFile(mistake.text); });
        EXPECT_TRUE(message.starts_with(fmt::format("line {}: ", mistake.line))) << message;
        EXPECT_TRUE(mentions(message, mistake.cause));
    }
}

TEST(RuleName, IsNeverAPath) {
    for (const std::string_view name : {"WireWorld", "Worm-1040512", "Turmite_1a", "Life+", "Loop2.1"}) {
        EXPECT_TRUE(isRuleName(name)) << name;
    }
    for (const std::string_view name :
         {"", ".", "..", ".hidden", "a/b", "a\\b", "C:x", "a b", "a,b", "~", "a\n", "a*"}) {
        EXPECT_FALSE(isRuleName(name)) << name;
    }
    EXPECT_TRUE(isRuleName(std::string(200, 'a')));
    EXPECT_FALSE(isRuleName(std::string(201, 'a')));
    EXPECT_EQ(ruleNameIn("@RULE /etc/passwd\n"), "");
    EXPECT_EQ(ruleNameIn("x = 1, y = 1\n@RULE Late\n"), "");
}

}  // namespace
}  // namespace chromalife::testing
