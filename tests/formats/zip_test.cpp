#include <gmock/gmock.h>

#include <filesystem>

#include "core/advice.hpp"
#include "formats/images/image.hpp"
#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "formats/sample_zips.hpp"
#include "platform/file_io.hpp"
#include "support/requirement.hpp"

namespace chromalife::formats {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* kZippedGlider = "x = 3, y = 3\nbo$2bo$3o!\n";
constexpr const char* kZippedDot = "x = 1, y = 1\no!\n";

std::string chosenFrom(const std::string& zip, const ZipOptions& options) {
    return readDocument(zip, {}, options).zip.chosen;
}

TEST(Zip, ItsOnePatternIsReadHoweverItIsPackedAndNamed) {
    const std::string gzipped = deflated(kZippedGlider, Framing::Gzip);
    for (const ZippedFile& file :
         std::vector<ZippedFile>{{"a.rle", kZippedGlider},
                                 {"a.RLE", kZippedGlider, ZippedFile::kStored},
                                 {"deep\\down\\a", kZippedGlider},
                                 {"../../a.txt", "\xef\xbb\xbf!Name: a\r\n.O\r\n..O\r\nOOO\r\n"},
                                 {"a.rle.gz", gzipped},
                                 {"caf\x82", gzipped}}) {
        const Pattern pattern = patternIn(zipOf({file}));
        EXPECT_EQ(pattern.cells, testing::glider()) << file.name;
        EXPECT_THAT(pattern.warnings, IsEmpty()) << file.name;
    }
    EXPECT_EQ(patternIn(deflated(zipOf({{"a.rle", kZippedGlider}}), Framing::Gzip)).cells, testing::glider());
}

TEST(Zip, WhatIsNoPatternIsPassedOver) {
    const std::string zip = zipOf({{"Guns/", ""},
                                   {"__MACOSX/Guns/a.rle", kZippedDot},
                                   {"Guns/._z.rle", kZippedDot},
                                   {"README", kZippedDot},
                                   {"about.txt", std::string("Try this one:\n") + kZippedDot},
                                   {"banner", "*****\nMy guns\n*****\n"},
                                   {"empty", ""},
                                   {"index.html", "<table><td bgcolor=black></table>"},
                                   {"picture.png", encodePng({{1, 1}, {0, 0, 0, 255}})},
                                   {"Guns/z.rle", kZippedGlider}});
    const Document document = readDocument(zip);
    EXPECT_THAT(document.zip.names, ElementsAre("Guns/z.rle"));
    EXPECT_FALSE(document.zip.othersInWords());
    EXPECT_EQ(readDocument(zip, {}, {"picture.png"}).format, Format::Image);
}

TEST(Zip, ScriptsAndOtherZipsAreNamedAndLeftAlone) {
    const ZippedFile script{"init.lua", "os.exit()"};
    const ZippedFile inner{"more.zip", zipOf({{"b.rle", kZippedDot}})};
    EXPECT_THAT(patternIn(zipOf({script, {"b.py", ""}, inner, {"a.rle", kZippedGlider}})).warnings,
                ElementsAre(HasSubstr("never runs a zip's scripts, and passed over 'b.py' and 1 more"),
                            HasSubstr("'more.zip' went unread")));
    EXPECT_TRUE(refused(zipOf({script}), "no pattern, and Chromalife never runs scripts ('init.lua')"));
    EXPECT_TRUE(refused(zipOf({inner}), "a zip within a zip"));
    EXPECT_TRUE(refused(zipOf({{"a.rle", inner.bytes}}), "'a.rle': a zip within a zip"));
    EXPECT_TRUE(refused(zipOf({{"A.rule", "@RULE A"}}), "only rules"));
    EXPECT_TRUE(refused(zipOf({}), "holds no pattern"));
}

TEST(Zip, ThePatternNamedMostLikeItIsTakenOrElseTheFirst) {
    const std::string zip = zipOf({{"Loop-body.rle", kZippedDot},
                                   {"x/loop rep.mc.gz", kZippedDot},
                                   {"Loop-rep-2.rle", kZippedDot},
                                   {"arm.rle", kZippedDot}});
    EXPECT_EQ(chosenFrom(zip, {.zipName = "Loop_Rep"}), "x/loop rep.mc.gz");
    EXPECT_EQ(chosenFrom(zip, {.zipName = "loop-bodies"}), "Loop-body.rle");
    EXPECT_EQ(chosenFrom(zip, {.zipName = "loaves"}), "arm.rle");
    EXPECT_EQ(readDocument(zip).zip.othersInWords(),
              "of the zip's 4 patterns, 'arm.rle' was taken, and not 'Loop-body.rle', 'Loop-rep-2.rle', "
              "'x/loop rep.mc.gz'");
}

TEST(Zip, AnEntryIsNamedWholeOrInPart) {
    const std::string zip =
        zipOf({{"a/Ship.rle", kZippedDot}, {"b/Ship.rle", kZippedDot}, {"b/Gun.rle", kZippedGlider}});
    for (const char* entry : {"b/Gun.rle", "B/GUN.RLE", "gun.rle", "gun"})
        EXPECT_EQ(std::get<Pattern>(readDocument(zip, {}, {entry}).content).cells, testing::glider()) << entry;
    EXPECT_EQ(chosenFrom(zip, {"b/Ship.rle", "Gun"}), "b/Ship.rle");
    EXPECT_TRUE(fails([&] { chosenFrom(zip, {"ship"}); }, "several patterns named 'ship'"));
    EXPECT_TRUE(fails([&] { chosenFrom(zip, {"boat"}); }, "no pattern named 'boat'"));
    EXPECT_THAT(readDocument(kZippedDot, {}, {"gun"}).warnings, ElementsAre(HasSubstr("only from a zip")));
}

TEST(Zip, FilesOfOneNameAreToldApart) {
    const std::string zip = zipOf({{"d/a.rle", kZippedDot}, {"d/(2) a.rle", kZippedDot}, {"d/a.rle", kZippedGlider}});
    EXPECT_THAT(readDocument(zip).zip.names, ElementsAre("d/(2) a.rle", "d/(3) a.rle", "d/a.rle"));
    EXPECT_EQ(std::get<Pattern>(readDocument(zip, {}, {"d/(3) a.rle"}).content).cells, testing::glider());
}

TEST(Zip, ABrokenPatternIsNamedAndHidesNoOther) {
    const std::string zip = zipOf({{"a.rle", "x = 1, y = 1\n0o!"}, {"b.rle", kZippedDot}});
    EXPECT_TRUE(refused(zip, "'a.rle': line 2"));
    EXPECT_THAT(choiceInZip(zip, {}).names, ElementsAre("a.rle", "b.rle"));
}

TEST(Zip, RuleFilesComeWithThePatternAsText) {
    using namespace std::string_literals;
    const Pattern pattern = patternIn(zipOf({{"a.rle", kZippedDot},
                                             {"rules/New.rule", "\xff\xfe@\0R\0U\0L\0E\0 \0\xe9\0"s},
                                             {"__MACOSX/._New.rule", "junk"},
                                             {"New.table", "superseded"},
                                             {"Old.table", "n_states:2"},
                                             {"Old.tree", "second best"},
                                             {"Old.colors", "# Mine\rcolor = 1 9 8 7\rgradient=1 2 3 4 5 6"},
                                             {"Oak.tree", "num_states=2"},
                                             {"Kin.colors", "color=0 1 1 1"}}));
    EXPECT_THAT(pattern.ruleFiles,
                ElementsAre("@RULE é", "@RULE Kin-shared\n@COLORS\n0 1 1 1\n", "@RULE Oak\n@TREE\nnum_states=2\n",
                            "@RULE Old\n@TABLE\nn_states:2\n@COLORS\n1 9 8 7\n1 2 3 4 5 6\n"));
}

TEST(Zip, WhatCannotBeUnpackedSaysWhy) {
    EXPECT_TRUE(refused(zipOf({{.name = "a.rle", .bytes = kZippedDot, .flags = 1}}),
                        "'a.rle' in the zip archive is encrypted"));
    EXPECT_TRUE(refused(zipOf({{.name = "a", .bytes = kZippedDot, .flags = 1}}), "encrypted"));
    EXPECT_TRUE(refused(zipOf({{"a.rle", kZippedDot, 14}}), "other than deflate"));

    const std::string whole = zipOf({{"a.rle", kZippedGlider, ZippedFile::kStored}});
    for (std::size_t size = 4; size < whole.size(); ++size)
        EXPECT_TRUE(refused(whole.substr(0, size), "damaged or cut short")) << size;
    std::string altered = whole;
    altered[whole.find("3o!")] = '2';
    EXPECT_TRUE(refused(altered, "checksum is wrong"));
}

TEST(Zip, HeadersThatLieGainNothing) {
    const std::string padded = kZippedDot + std::string(1'000'000, ' ');
    const auto claiming = [&](const char* name, std::size_t size) {
        return ZippedFile{.name = name, .bytes = padded, .claimedSize = size};
    };
    EXPECT_TRUE(refused(zipOf({claiming("a.rle", 100)}), "checksum is wrong"));
    EXPECT_TRUE(refused(zipOf({claiming("a.rle", 2 * padded.size())}), "cut short"));
    EXPECT_TRUE(refused(zipOf({{.name = "a.rle", .bytes = padded, .listings = 100}}), "overlap"));

    constexpr std::size_t kOverHalf = kMaxInflatedBytes / 2 + 1;
    EXPECT_TRUE(refused(zipOf({claiming("a.rle", kOverHalf), claiming("b.rle", kOverHalf)}),
                        "the limit is 200,000,000 bytes once inflated"));
    EXPECT_TRUE(refused(zipOf({{"a.rle", kZippedDot}, claiming("b.rule", kMaxZipRuleBytes + 1)}),
                        "the limit is 50,000,000 bytes of rules"));
}

TEST(Zip, EntriesNamesAndLayersAreLimited) {
    const auto withFolders = [](std::size_t nameBytes, std::size_t count) {
        return zipOf({{"a.rle", kZippedDot},
                      {.name = std::string(nameBytes, '/'),
                       .method = ZippedFile::kStored,
                       .listings = static_cast<int>(count)}});
    };
    EXPECT_EQ(patternIn(withFolders(1, kMaxZipEntries - 1)).cells.population(), 1U);
    EXPECT_TRUE(refused(withFolders(1, kMaxZipEntries), "the limit is 50,000 entries"));
    EXPECT_TRUE(refused(withFolders(60'000, 300), "the limit is 16,000,000 bytes of names"));
    EXPECT_TRUE(refused(zipOf({{"a.gz", deflated(deflated(kZippedDot, Framing::Gzip), Framing::Gzip)}}), "too often"));
}

// What each holds is from `unzip -l`.
TEST(Zip, ThoseThatGollyShipsAreRead) {
    const std::filesystem::path folder = "/usr/share/golly/Patterns";
    REQUIRE_OR_SKIP(is_directory(folder), "the patterns of the package golly are needed");
    const Document flow = readDocument(platform::readFile(folder / "Self-Rep/Flow6/Flow6.zip"));
    EXPECT_EQ(flow.zip.names.size(), 10U);
    EXPECT_THAT(std::get<Pattern>(flow.content).ruleFiles, ElementsAre(HasSubstr("@RULE Flow6")));
    // The source of its rule, in another language, is no pattern.
    EXPECT_THAT(readDocument(platform::readFile(folder / "Other-Rules/NoTimeAtAll-demo.zip")).zip.names,
                ElementsAre("NTAA-demo.rle"));
    EXPECT_THAT(patternIn(platform::readFile(folder / "WireWorld/Langtons-ant.zip")).warnings,
                ::testing::Contains(HasSubstr("passed over 'init.lua'")));
}

}  // namespace
}  // namespace chromalife::formats
