// `run --identify`, and what `verify` leaves for a bug report.
#include "cli/program.hpp"
#include "formats/images/image.hpp"

namespace chromalife::testing {
namespace {

using Checking = GpuProgramTest;

TEST_F(Checking, RunIdentifiesTheWorldThatItEndsWith) {
    const Json ship = jsonOf("run - --identify -g 2", "x = 3, y = 3\nbo$2bo$3o!\n");
    EXPECT_EQ(ship["generation"], 2);
    EXPECT_EQ(ship["identity"],
              Json::parse(R"({"kind": "spaceship", "period": 4, "displacement": [1, 1], "speed": "c/4",
        "direction": "diagonal", "after": 0, "description": "spaceship of speed c/4 diagonal, period 4",
        "apgcode": "xq4_153", "name": "Glider"})"));
    EXPECT_EQ(outputOf("run block --identify -o out.rle"), "still life\napgcode: xs4_33\nname: Block\n");
    EXPECT_TRUE(mentions(outputOf("run pulsar --identify --mode random"), "\noscillator of period 3\n"));
    EXPECT_EQ(outputOf("run diehard --identify -g 100 -o out.rle"), "dies out after 30 generations\n");
    EXPECT_EQ(jsonOf("run pulsar --identify-limit 2")["identity"]["kind"], "unknown");
    EXPECT_EQ(outputOf("run block --identify -o -"), outputOf("run block -o -")) << "the RLE must stay readable";
}

TEST_F(Checking, UnderB0OnlyAnEvenPeriodCounts) {
    // Each generation is the inverse of the last, and odd ones are stored inverted, so the stored cells never change.
    EXPECT_EQ(jsonOf("run glider --rule B012345678/S --identify")["identity"]["period"], 2);
}

TEST_F(Checking, VerifyChecksTheEngineThatIsNamedAndGivesADyingCellItsState) {
    // A lone cell of Brian's Brain is dying a generation later.
    const Outcome outcome = chromalife(
        "verify - --rule /2/3 --size 9x9 --mode majority --engine fragment --flip 0,0,1 --json", "#Life 1.06\n0 0\n");
    const Json result = Json::parse(outcome.output);
    EXPECT_EQ(result["engine"], "fragment");
    EXPECT_EQ(result["difference"]["gpu"]["state"], 0);
    EXPECT_EQ(result["difference"]["reference"]["state"], 2);
}

TEST_F(Checking, VerifyOfAWorldLeavesTheDriverChecksOut) {
    EXPECT_EQ(jsonOf("verify glider -g 1 --mode age")["driver_checks"], Json::array());
}

TEST_F(Checking, VerifyDrawsADifferenceAndSaysWhatABugReportNeeds) {
    const std::string line = "verify block --size 8x8 --mode monochrome -g 5 -o diff.png";
    const auto redPixels = [&] {
        const formats::Image image = formats::decodeImage(folder.read("diff.png"));
        EXPECT_EQ(image.size, (Size{3 * 512 + 2 * 8, 512}));
        int count = 0;
        for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
            count += image.rgba[at] == 0xff && image.rgba[at + 1] == 0x54 && image.rgba[at + 2] == 0x70 ? 1 : 0;
        }
        return count;
    };
    outputOf(line);
    EXPECT_EQ(redPixels(), 0);

    const Outcome outcome = chromalife(line + " --flip 3,3,2");
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_EQ(redPixels(), 63 * 63);
    const Json info = jsonOf("info");
    for (const char* field : {"version", "renderer", "vendor", "opengl"}) {
        EXPECT_TRUE(mentions(outcome.output, info[field].get<std::string>()));
    }
    EXPECT_TRUE(mentions(outcome.output, "chromalife " + line + " --flip 3,3,2\n"));
    EXPECT_EQ(jsonOf("verify block -g 1 --mode age -o it's.png")["command"],
              R"(chromalife verify block -g 1 --mode age -o 'it'\''s.png' --json)");
    expectFailure(2, "verify block -o diff.gif", ".png");
}

}  // namespace
}  // namespace chromalife::testing
