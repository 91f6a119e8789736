#include "cli/program.hpp"
#include "formats/images/image.hpp"
#include "formats/sample_zips.hpp"

namespace chromalife::testing {
namespace {

using ZipCommands = ProgramTest;

TEST_F(ZipCommands, TakeThePatternThatIsNamedOrSayWhatElseThereIs) {
    folder.write("pair.zip", formats::zipOf({{"dot.rle", "x = 1, y = 1\no!"}, {"pair.rle", "x = 2, y = 1\n2o!"}}));
    const Outcome unnamed = chromalife("run pair.zip --engine reference --json");
    EXPECT_EQ(Json::parse(unnamed.output)["population"], 2);
    EXPECT_TRUE(mentions(unnamed.errors, "'pair.rle' was taken, and not 'dot.rle'; --entry"));
    const Outcome named = chromalife("run pair.zip --entry dot --engine reference --json");
    EXPECT_EQ(Json::parse(named.output)["population"], 1);
    EXPECT_EQ(named.errors, "");
    expectFailure(2, "run pair.zip --entry ship", "it has 'dot.rle', 'pair.rle'");
}

class ScriptedRender : public GpuProgramTest {
protected:
    std::vector<std::uint8_t> pixelsOf(const std::string& arguments) {
        outputOf("render -o out.png --resolution 96x64 --look plain --mode monochrome " + arguments);
        return formats::decodeImage(folder.read("out.png")).rgba;
    }
};

TEST_F(ScriptedRender, FollowsTheScriptAsItWouldFlagsAndFlagsComeFirst) {
    const std::string glider = "x = 3, y = 3\nbo$2bo$3o!\n";
    folder.write("plain.rle", glider);
    folder.write("view.rle", glider + "[[ ZOOM 9 X 1.5 Y 0.5 ANGLE 90 ]]\n");
    const auto scripted = pixelsOf("view.rle");
    EXPECT_TRUE(scripted == pixelsOf("plain.rle --cell-size 9 --centre 2,1 --turn 90"));
    const auto flagged = pixelsOf("view.rle --cell-size 5 --turn 0");
    EXPECT_TRUE(flagged == pixelsOf("plain.rle --cell-size 5 --centre 2,1"));
    EXPECT_TRUE(flagged != scripted);
}

TEST_F(ScriptedRender, ACueTakesAnEntry) {
    folder.write("pair.zip", formats::zipOf({{"dot.rle", "x = 1, y = 1\no!"}, {"pair.rle", "x = 1, y = 1\n0o!"}}));
    folder.write("good.toml", "[[cue]]\npattern = \"pair.zip\"\nentry = \"dot\"\n");
    folder.write("bad.toml", "[[cue]]\npattern = \"pair.zip\"\n");
    outputOf("render -o out.png --resolution 96x64 --show good.toml");
    expectFailure(2, "render -o out.png --resolution 96x64 --show bad.toml", "'pair.rle': line 2");
}

}  // namespace
}  // namespace chromalife::testing
