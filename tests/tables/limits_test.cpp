#include <fmt/format.h>

#include <numeric>
#include <random>

#include "core/messages.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "core/rules/tables/table_limits.hpp"

namespace chromalife::testing {
namespace {

/// Five lines, then one for each of the variables a to i, which take every state.
std::string mooreHeader(int states, std::string_view symmetry) {
    std::vector<int> all(states);
    std::iota(all.begin(), all.end(), 0);
    std::string text =
        fmt::format("@RULE Large\n@TABLE\nn_states:{}\nneighborhood:Moore\nsymmetries:{}\nvar a={{{}}}\n", states,
                    symmetry, fmt::join(all, ","));
    for (char name = 'b'; name <= 'i'; ++name) text += fmt::format("var {}=a\n", name);
    return text;
}

std::string repeatedLine(std::string_view line, std::size_t times) {
    std::string text;
    while (times-- > 0) text += line;
    return text;
}

std::string refusalOfLarge(const std::string& text) {
    return messageFrom([&] { readRuleFile(text); });
}

TEST(TableLimits, BoundTheText) {
    const std::string text = mooreHeader(2, "none") + std::string(tables::kMaxRuleFileBytes, '#');
    EXPECT_TRUE(mentions(refusalOfLarge(text), "16,000,000 bytes"));
}

TEST(TableLimits, BoundTheVariablesAndTransitions) {
    EXPECT_EQ(refusalOfLarge(mooreHeader(2, "none") + repeatedLine("var j=1\n", tables::kMaxVariables)),
              "line 20006: too many variables: the limit is 20,000");
    EXPECT_EQ(refusalOfLarge(mooreHeader(2, "none") + repeatedLine("0100000001\n", tables::kMaxTransitions + 1)),
              "line 100015: too many transitions: the limit is 100,000");
}

TEST(TableLimits, BoundTheCasesOfBoundVariables) {
    const std::string message = refusalOfLarge(mooreHeader(256, "none") + "a,b,c,d,e,a,b,c,d,e\n");
    EXPECT_TRUE(mentions(message, "line 15: "));
    EXPECT_TRUE(mentions(message, "500,000"));
}

TEST(TableLimits, BoundTheTree) {
    // Whichever way round it asks, it must hold two of 170 states in mind, and that takes over 170^3 branches.
    EXPECT_TRUE(mentions(refusalOfLarge(mooreHeader(170, "none") + "1,a,0,b,0,a,0,b,0,2\n"), "4,194,304 branches"));
}

TEST(TableLimits, BoundTheWork) {
    std::mt19937 random(5);
    std::string text = mooreHeader(256, "permute");
    for (int line = 0; line < 300; ++line) {
        text += fmt::format("0,{},{},c,d,e,f,g,h,{}\n", random() % 256, line % 256, line % 255);
    }
    EXPECT_TRUE(mentions(refusalOfLarge(text), "100,000,000 steps"));
}

TEST(TableLimits, LeaveRoomForEightDifferentNeighboursInAnyOrder) {
    std::string text = mooreHeader(24, "permute");
    for (int first = 1; first <= 16; ++first) {
        std::array<int, 8> neighbours{};
        std::iota(neighbours.begin(), neighbours.end(), first);
        for (int middle = 0; middle < 20; ++middle)
            text += fmt::format("{},{},{}\n", middle, fmt::join(neighbours, ","), first);
    }
    const auto rule = readRuleFile(text);
    EXPECT_EQ(rule->tree.next({9, 12, 5, 7, 19, 11, 6, 10, 8}), 5);
    EXPECT_EQ(rule->tree.next({9, 13, 5, 7, 19, 11, 6, 10, 8}), 19);
}

TEST(TableLimits, AreMetByAskingInAnotherOrder) {
    // Clockwise from the north, two states must be held in mind at once. From the south the other way, one will do.
    const auto rule = readRuleFile(mooreHeader(170, "none") + "1,a,b,0,0,b,0,0,a,2\n");
    EXPECT_EQ(rule->tree.next({7, 7, 99, 0, 1, 0, 0, 99, 0}), 2);
    EXPECT_EQ(rule->tree.next({7, 7, 99, 0, 1, 0, 0, 98, 0}), 1);
}

}  // namespace
}  // namespace chromalife::testing
