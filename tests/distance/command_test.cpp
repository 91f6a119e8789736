#include <filesystem>

#include "cli/program.hpp"
#include "distance/huge.hpp"
#include "formats/images/image.hpp"
#include "formats/read.hpp"
#include "support/cells.hpp"

namespace chromalife::testing {
namespace {

using FarCommand = ProgramTest;
using FarRender = GpuProgramTest;

TEST_F(FarCommand, AGunAndAnAcornGoAnyDistanceWithNoEngineNamed) {
    // The gun has 36 cells at the start of each period of 30, in which it makes a glider.
    const Json gun = jsonOf("run gosper-gun -g 1,099,511,627,760");
    EXPECT_EQ(gun["population"], 36 + 5 * (1'099'511'627'760 / 30));
    EXPECT_EQ(gun["engine"], "hashlife");
    EXPECT_TRUE(gun["cells_checksum"].is_null() && gun["colour_checksum"].is_null());
    EXPECT_TRUE(mentions(outputOf("run acorn -g 2^50"), "633 cells"));
}

TEST_F(FarCommand, EveryEngineGivesTheSameLine) {
    const auto lineOn = [&](const std::string& engine, const std::string& world) {
        Json line = jsonOf(fmt::format("run {} --engine {}", world, engine));
        EXPECT_EQ(line["engine"], engine);
        line.erase("engine");
        return line;
    };
    const std::string plane = "--size 90x70 --edges infinite --soup mandala --rule 345/2/4 --mode density -g 63";
    EXPECT_EQ(lineOn("hashlife", plane), lineOn("reference", plane));
    const std::string grid = "--size 333x71 --edges dead --mode blend-wheel --mutation 0.01 -g 63";
    EXPECT_EQ(lineOn("vector", grid), lineOn("reference", grid));
}

TEST_F(FarCommand, APopulationPast64BitsIsPrintedInFull) {
    folder.write("field.mc", fieldOfBlinkers(50));
    // 3 * 4^47.
    EXPECT_TRUE(mentions(outputOf("run field.mc -g 1e15 --json"), "\"population\":59421121885698253195157962752,"));
    EXPECT_TRUE(mentions(outputOf("run field.mc"), "59,421,121,885,698,253,195,157,962,752 cells"));
}

TEST_F(FarCommand, WhatCannotBeDoneIsRefusedWithWhatCan) {
    folder.write("field.mc", fieldOfBlocks(22));
    for (const char* name : {"x.rle", "x.csv", "x.cells", "-"})
        expectFailure(2, fmt::format("run field.mc -o {}", name), "save it as .mc or .chroma");
    expectFailure(2, "run field.mc --engine reference", "HashLife runs it");
    expectFailure(2, "run field.mc --mode majority", "Monochrome, Density or States");
    expectFailure(2, "run field.mc --identify", "too large to identify");
    expectFailure(2, "run --engine hashlife", "add --edges infinite");
    expectFailure(2, "run acorn --engine hashlife --mode age", "Monochrome, Density and States");
    expectFailure(2, "run acorn --engine vector", "add --size");
    expectFailure(3, "run glider -g 18446744073709551615 --shift 1000,1000", "2^62");
}

TEST_F(FarCommand, AGliderIsIdentifiedWhereverAndWheneverItIs) {
    for (const char* count : {"3999999988", "2^60"})
        EXPECT_TRUE(mentions(outputOf(fmt::format("run glider -g {} --identify", count)), "\nspaceship of speed c/4"));
    EXPECT_TRUE(mentions(outputOf("run blinker -g 18446744073709551615 --identify"), "oscillator of period 2"));
}

TEST_F(FarCommand, ALongRunGoesOnPastTheEndOfTheNarrowPlane) {
    EXPECT_EQ(jsonOf("run glider --shift 999999990,0 -g 100000")["bounds"][0], 999'999'990 + 25'000);
}

TEST_F(FarRender, APictureDoesNotShowWhichEngineGotThere) {
    const std::string line = "render --size 600x600 -g 3000 --resolution 150x150 --look plain -o ";
    outputOf(line + "auto.png");
    outputOf(line + "usual.png --engine " + jsonOf("info")["engine"].get<std::string>());
    EXPECT_TRUE(folder.read("auto.png") == folder.read("usual.png"));
}

TEST_F(FarCommand, RunningOutOfMemoryEndsInAMessage) {
    environment.emplace_back("CHROMALIFE_MEMORY_MB=1");
    expectFailure(3, "run --size 1000x1000 --edges infinite --rule B2/S --engine hashlife -g 9999", "out of memory");
}

TEST_F(FarCommand, VerifyChecksTheCpuEnginesAndCanFail) {
    for (const std::string engine : {"hashlife", "vector"}) {
        const std::string line = "verify --size 150x90 -g 50 --engine " + engine;
        const Json verdict = jsonOf(line);
        EXPECT_EQ(verdict["identical"], true);
        EXPECT_EQ(verdict["checks"].size(), engine == "vector" ? 9U : 3U);
        const Outcome planted = chromalife(line + " --flip 3,2,8");
        EXPECT_EQ(planted.exitCode, 1);
        EXPECT_TRUE(mentions(planted.output, "on the " + engine + " engine"));
    }
}

TEST_F(FarRender, ACueZoomsFromOneCellToAWholeFieldAsItSpeedsUp) {
    folder.write("field.mc", fieldOfBlinkers(24));
    folder.write("zoom.toml", R"(version = 1
[[cue]]
pattern = "field.mc"
seconds = 2
fade = 0
centre = "3,3"
cell-size = 32
interval = 250
to = { cell-size = 0.000002, interval = 0.000001 }
)");
    const Outcome outcome = chromalife("render --show zoom.toml --resolution 96x54 --fps 10 -o zoom.gif");
    EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
    EXPECT_FALSE(mentions(outcome.errors, "error")) << outcome.errors;
    EXPECT_GT(folder.read("zoom.gif").size(), 2000U);
}

TEST_F(FarRender, APictureOfAHugeWorldCarriesItsScene) {
    folder.write("field.mc", fieldOfBlinkers(40));
    outputOf("render field.mc -g 1e12 --resolution 96x54 -o field.png");
    const Json reopened = jsonOf("run field.png");
    EXPECT_EQ(reopened["generation"], 1'000'000'000'000);
    EXPECT_EQ(reopened["bounds"], jsonOf("run field.mc")["bounds"]);
}

struct Journey {
    std::string file;
    std::string generations;
};

void PrintTo(const Journey& journey, std::ostream* out) {
    *out << journey.file;
}

class AgainstGolly : public ProgramTest, public ::testing::WithParamInterface<Journey> {
protected:
    Quadtree treeIn(const std::string& name) {
        const Pattern pattern = std::get<Pattern>(formats::readDocument(folder.read(name)).content);
        return pattern.tree ? *pattern.tree : Quadtree(pattern.cells);
    }
};

/// bgolly takes a count as an odd number of equal leaps, so these have small odd parts. Its own count is read from its
/// words, so that our reading of its file is not the only witness.
TEST_P(AgainstGolly, EqualsItInPopulationAndInEveryPosition) {
    const std::string file = "/usr/share/golly/Patterns/" + GetParam().file;
    REQUIRE_OR_SKIP(isInstalled("bgolly") && std::filesystem::exists(file), "the package golly is needed");
    const std::string& count = GetParam().generations;
    const std::string algorithm = GetParam().file.starts_with("Generations") ? "Generations" : "HashLife";
    const Outcome golly =
        runToEnd({{"bgolly", "-a", algorithm, "-m", count, "-i", count, "-o", folder.pathOf("golly.mc"), file}});
    ASSERT_EQ(golly.exitCode, 0) << golly.errors;

    outputOf(fmt::format("run {} -g {} --engine hashlife -o ours.mc", file, count));
    const Quadtree ours = treeIn("ours.mc");
    EXPECT_TRUE(mentions(golly.output, ": " + withCommas(ours.population())));
    EXPECT_EQ(ours, treeIn("golly.mc"));
}

INSTANTIATE_TEST_SUITE_P(Large, AgainstGolly,
                         ::testing::Values(Journey{"HashLife/metapixel-galaxy.mc.gz", "73728"},
                                           Journey{"HashLife/metapixel-p216-gun.mc.gz", "5120"},
                                           Journey{"HashLife/catacryst.mc", "1310720"},
                                           Journey{"HashLife/gotts-dots.mc", "3221225472"},
                                           Journey{"HashLife/jagged.mc", "655360"},
                                           Journey{"Generations/Sawfish.rle", "2560"}));

}  // namespace
}  // namespace chromalife::testing
