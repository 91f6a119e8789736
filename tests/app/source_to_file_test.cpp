// What reaches a saved file, or the user, from the text that a world was made of.
#include "core/advice.hpp"
#include "core/messages.hpp"
#include "support/process.hpp"
#include "world/making/compose.hpp"
#include "world/saving.hpp"

namespace chromalife::testing {
namespace {

using formats::Format;

World worldFrom(Source source) {
    const EngineFactory engines{nullptr, "reference", {}};
    return {engines, composeScene(std::move(source), {}, {}).scene};
}

std::string savedAs(const World& world, Format format) {
    return formats::writeDocument(sceneToSave(world, format, std::nullopt), {format});
}

TEST(SourceToFile, NotesOutliveAChainOfFormats) {
    const std::string original =
        "#CXRLE Pos=0,0\n#N Block\n#O Al\n#C [[ ZOOM 8 ]]\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n";
    std::string text = original;
    for (const Format format : {Format::Scene, Format::Plaintext, Format::Link, Format::Macrocell, Format::Rle}) {
        const World world = worldFrom(readSourceText(text, ""));
        EXPECT_TRUE(lossesOf(world, format).empty());
        text = savedAs(world, format);
    }
    EXPECT_EQ(text, original);
}

TEST(SourceToFile, ABuiltInPatternGivesItsCreditButNotItsClaim) {
    const std::string text = savedAs(worldFrom(readSourceArgument("gosper-gun")), Format::Rle);
    EXPECT_TRUE(mentions(text, "#O Bill Gosper, 1970\n#C Two queen bees"));
    EXPECT_FALSE(mentions(text, "Claim"));
}

TEST(SourceToFile, CsvWarnsOfTheRuleTheGridAndTheNotes) {
    const World world = worldFrom(readSourceText("#O Al\nx = 1, y = 1, rule = /2/3:T8,6\nB!", ""));
    const std::vector<std::string> losses = lossesOf(world, Format::Csv);
    ASSERT_EQ(losses.size(), 3U);
    EXPECT_TRUE(mentions(losses[0], "CSV cannot hold the rule /2/3"));
    EXPECT_TRUE(mentions(losses[1], "8x6"));
    EXPECT_TRUE(mentions(losses[2], "author"));
}

TEST(SourceToFile, AnImageOptionOnAPatternIsWarnedOf) {
    for (const char* argument : {"glider", "xq4_153"}) {
        EXPECT_TRUE(mentions(composeScene(readSourceArgument(argument, {.scale = 2}), {}, {}).warnings.at(0), "scale"));
    }
}

TEST(SourceToFile, FlagsAndCommandsAreAdviceAndNotInTheMessage) {
    const ScratchFolder folder;
    for (const auto& [argument, advice] : std::vector<std::pair<std::string, std::string>>{
             {folder.write("a.rle", "x = 1, y = 1, rule = Plaid\no!"),
              "--rules adds a folder, and 'chromalife list rules' has the names; the cells can be loaded under another "
              "rule (--rule)"},
             {folder.write("b.chroma", "Chromalife scene 1\nrule = Plaid\nchecksum = 43d5b930\n"),
              "'chromalife list rules' has the names"},
             {folder.write("c.rle", "x = 1, y = 1, rule = R2,C2,S6,B0\no!"), "give one with --size"},
             {"qqqq", "'chromalife list patterns' names those"}}) {
        try {
            worldFrom(readSourceArgument(argument));
            ADD_FAILURE() << argument;
        } catch (const InputError& error) {
            EXPECT_FALSE(mentions(error.what(), " --") || mentions(error.what(), "chromalife list")) << error.what();
            EXPECT_EQ(withAdvice(error), error.what() + ("; " + advice));
        }
    }
}

}  // namespace
}  // namespace chromalife::testing
