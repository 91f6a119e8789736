#include "library/library.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "library/entry_file.hpp"
#include "library/rule_search.hpp"

namespace chromalife::library {
namespace {

using Names = std::vector<std::string>;

Names namesFor(std::string_view query) {
    Names names;
    for (const Entry* entry : search(query)) names.push_back(entry->name);
    return names;
}

std::string refusalOf(const std::string& comments) {
    try {
        readEntry({"sample.rle", comments + "x = 2, y = 2, rule = B3/S23\n2o$2o!\n"});
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Library, ListsEveryCategoryOnceAndInOrder) {
    Names categories;
    for (const Entry& entry : entries()) {
        if (categories.empty() || categories.back() != entry.category) categories.push_back(entry.category);
    }
    EXPECT_EQ(categories, (Names{"Still lifes", "Oscillators", "Spaceships", "Guns", "Puffers", "Methuselahs",
                                 "Other rules", "Persian carpets", "Rule tables"}));
    EXPECT_GE(entries().size(), 70U);
    EXPECT_EQ(entries().front().title, "Aircraft carrier");
}

TEST(Library, EveryFileIsCompleteAndHasNamesOfItsOwn) {
    for (const Entry& entry : entries()) {
        SCOPED_TRACE(entry.name);
        EXPECT_EQ(entry.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), std::string::npos);
        EXPECT_EQ(find(entry.name), &entry);
        EXPECT_EQ(find(entry.title), &entry);
        EXPECT_TRUE(entry.description.ends_with('.'));
        EXPECT_EQ(entry.pattern.warnings, Names{});
        // The header gives the true size and no position, so that a finite grid centres the cells.
        EXPECT_EQ(entry.pattern.box, entry.pattern.cells.bounds().size());
        EXPECT_EQ(entry.pattern.cells.bounds().corner(), Point{});
    }
}

TEST(Library, AnEntryHoldsWhatItsFileSays) {
    const Entry* gun = find("Gosper GLIDER gun");
    ASSERT_NE(gun, nullptr);
    EXPECT_EQ(gun->name, "gosper-gun");
    EXPECT_EQ(gun->category, "Guns");
    EXPECT_EQ(gun->credit, "Bill Gosper, 1970");
    EXPECT_EQ(gun->description,
              "Two queen bees meet and make a glider, again and again. It settled the question of whether a pattern "
              "can grow for ever.");
    EXPECT_EQ(gun->fact, "Period 30");
    EXPECT_TRUE(gun->text.starts_with("#N Gosper glider gun"));
    EXPECT_TRUE(gun->text.find("for ever.\nx = 36") != std::string::npos) << "the category and claim are not passed on";
    EXPECT_EQ(gun->pattern.comments.size(), 2U);
    EXPECT_EQ(gun->pattern.cells.population(), 36U);
}

TEST(Library, HighlightsAreEntriesOfManyKindsAndNoneComesTwice) {
    std::set<std::string> categories;
    for (const Entry* entry : highlights()) {
        ASSERT_NE(entry, nullptr);
        EXPECT_EQ(std::ranges::count(highlights(), entry), 1) << entry->name;
        categories.insert(entry->category);
    }
    EXPECT_GE(categories.size(), 6U);
    EXPECT_FALSE(categories.contains("Still lifes"));
}

TEST(Library, NoTextKeepsTheLinesThatAreOnlyForTheLibrary) {
    for (const Entry& entry : entries()) {
        for (const char* label : {"Claim:", "Category:"})
            EXPECT_EQ((entry.text + entry.description).find(label), std::string::npos) << entry.name;
    }
}

TEST(Library, FindsNothingByAPartOfAName) {
    for (const char* name : {"", "-", "gosper", "acorn.rle"}) EXPECT_EQ(find(name), nullptr) << name;
}

TEST(Library, StatesFactsInTheUsualNotation) {
    EXPECT_EQ(find("glider")->fact, "Speed c/4 diagonal, period 4");
    EXPECT_EQ(find("lightweight-spaceship")->fact, "Speed c/2 orthogonal, period 4");
    EXPECT_EQ(find("weekender")->fact, "Speed 2c/7 orthogonal, period 7");
    EXPECT_EQ(find("seeds-moon")->fact, "Speed c orthogonal, period 1");
    EXPECT_EQ(find("sir-robin")->fact, "Speed (2,1)c/6 oblique, period 6");
    EXPECT_EQ(find("noahs-ark")->fact, "Speed c/12 diagonal, period 1,344");
    EXPECT_EQ(find("acorn")->fact, "Settles at generation 5,206 with 633 cells");
    EXPECT_EQ(find("diehard")->fact, "Vanishes at generation 130");
    EXPECT_EQ(find("highlife-replicator")->fact, "2 copies at generation 12");
    EXPECT_EQ(find("persian-carpet")->fact, "4,500 cells at generation 80");
}

TEST(Library, RefusesAMalformedFileByName) {
    const std::string start = "built-in pattern sample.rle: ";
    const std::string claim = "#C Category: Guns\n#C Claim: ";
    EXPECT_EQ(refusalOf(claim + "gun period=2 from=0\n"), "accepted");
    EXPECT_EQ(refusalOf("#C Claim: still-life\n"), start + "there is no '#C Category:' line");
    EXPECT_EQ(refusalOf("#C Category: Guns\n"), start + "there is no '#C Claim:' line");
    EXPECT_EQ(refusalOf("#C Category: Cats\n"), start + "'Cats' is not a category");
    EXPECT_EQ(refusalOf(claim + "cannon\n"), start + "the claim 'cannon' is of no known kind");
    EXPECT_EQ(refusalOf(claim + "gun period=2\n"), start + "the claim 'gun period=2' lacks from=NUMBER");
    EXPECT_EQ(refusalOf(claim + "oscillator period=x\n"),
              start + "the claim 'oscillator period=x' lacks period=NUMBER");
    EXPECT_EQ(refusalOf(claim + "oscillator period=0\n"),
              start + "the claim 'oscillator period=0' has a period below 1");
    EXPECT_EQ(refusalOf(claim + "still-life dx=1\n"), start + "the claim 'still-life dx=1' is too long");
}

TEST(Search, WithoutWordsGivesTheWholeLibraryInOrder) {
    Names all;
    for (const Entry& entry : entries()) all.push_back(entry.name);
    EXPECT_EQ(namesFor(""), all);
    EXPECT_EQ(namesFor(" \t"), all);
}

TEST(Search, NeedsEveryWordButInAnyFieldOrderAndCase) {
    EXPECT_EQ(namesFor("1971  GUNS gosper"), Names{"new-gun"});
    EXPECT_EQ(namesFor("2c/7"), Names{"weekender"});
    EXPECT_EQ(namesFor("b36/s23"), (Names{"highlife-bomber", "highlife-replicator"}));
    EXPECT_EQ(namesFor("fishho"), Names{"eater"});
    EXPECT_EQ(namesFor("glider zebra"), Names{});
}

TEST(Search, PutsTheBestMatchFirst) {
    for (const Entry& entry : entries()) EXPECT_EQ(search(entry.title).at(0), &entry) << entry.title;

    const auto comesBefore = [](const Names& names, const char* first, const char* second) {
        const auto later = std::ranges::find(names, second);
        return later != names.end() && std::ranges::find(names, first) < later;
    };
    EXPECT_TRUE(comesBefore(namesFor("glider"), "gosper-gun", "eater"));            // The title, then the description.
    EXPECT_TRUE(comesBefore(namesFor("period 3"), "pulsar", "queen-bee-shuttle"));  // 3, then 30.
}

TEST(RuleSearch, FindsEachRuleFirstByItsTitleAndBySpelling) {
    for (const NamedRule& named : namedRules()) {
        EXPECT_EQ(searchRules(named.title).at(0), &named) << named.title;
        EXPECT_EQ(searchRules(named.spelling).at(0), &named) << named.spelling;
    }
    EXPECT_EQ(searchRules(" 23/36 ").at(0), findNamedRule("highlife"));
}

TEST(RuleSearch, LooksInDescriptionsAndNeedsEveryWord) {
    EXPECT_EQ(searchRules("COOLS oscillators"), std::vector{findNamedRule(Rule{})});
    EXPECT_TRUE(searchRules("cools zebra").empty());
    EXPECT_TRUE(searchRules("%s%n##").empty());
    EXPECT_EQ(searchRules(" ").size(), namedRules().size());
}

}  // namespace
}  // namespace chromalife::library
