// Presets and the camera on the command line.
#include "formats/images/image.hpp"
#include "program.hpp"

namespace chromalife::testing {
namespace {

class RenderFlags : public GpuProgramTest {
protected:
    formats::Image rendered(const std::string& flags) {
        outputOf("render -o out.png " + flags);
        return formats::decodeImage(folder.read("out.png"));
    }
    static bool litAt(const formats::Image& image, Point pixel) {
        const std::size_t first = std::size_t{4} * (pixel.y * image.size.width + pixel.x);
        return image.rgba[first] + image.rgba[first + 1] + image.rgba[first + 2] > 150;
    }
};

TEST_F(RenderFlags, APresetIsItsFlagsAndThoseBesideItComeFirst) {
    folder.write(
        "p.toml",
        "rule = 'highlife'\nsoup = 'mandala'\npalette = 'ember'\nlook = 'neon'\nglow = 0.1\ntilt = 30\ndepth = 4");
    const std::string world = "--size 30x20 -g 6 ";
    const std::string flags = world + "--rule B36/S23 --soup mandala --palette ember --depth 4 ";
    EXPECT_EQ(rendered(world + "--preset p.toml").rgba, rendered(flags + "--tilt 30 --look neon --glow 0.1").rgba);
    EXPECT_EQ(rendered(world + "--tilt 5 --preset p.toml --look crisp").rgba,
              rendered(flags + "--tilt 5 --look crisp").rgba);
    EXPECT_EQ(chromalife("render glider --preset p.toml --resolution 64x64 -o out.png").errors, "");
}

TEST_F(RenderFlags, APresetsSoupFillsThePicture) {
    folder.write("p.toml", "cell-size = 5");
    rendered("--preset p.toml --resolution 100x60");
    EXPECT_EQ(jsonOf("run out.png")["size"], Json({20, 12}));
    rendered("--preset p.toml --resolution 100x60 --rule life:T40,30");
    EXPECT_EQ(jsonOf("run out.png")["size"], Json({40, 30}));
}

TEST_F(RenderFlags, TheUsersOwnIsListedAndBringsItsShaderAndSliders) {
    const std::filesystem::path config = folder.path() / "XDG_CONFIG_HOME/chromalife";
    std::filesystem::create_directories(config / "presets");
    std::filesystem::copy(EXAMPLE_SHADERS, config / "shaders");
    folder.write("XDG_CONFIG_HOME/chromalife/presets/mine.toml", "mode = 'drift'\n[sliders]\nturn = -17");
    EXPECT_TRUE(outputOf("list presets").starts_with("mine"));
    const std::string flags = "--size 30x20 -g 9 --shaders " EXAMPLE_SHADERS " --mode drift";
    const formats::Image image = rendered("--size 30x20 -g 9 --preset mine");
    EXPECT_EQ(image.rgba, rendered(flags + " --set drift.turn=-17").rgba);
    EXPECT_NE(image.rgba, rendered(flags).rgba);
}

TEST_F(RenderFlags, ABadPresetOrCameraIsRefusedByName) {
    folder.write("bad.toml", "\ndepth = 257");
    expectFailure(2, "render --preset bad.toml -o out.png", "bad.toml: line 2, key 'depth'");
    expectFailure(2, "render --preset absent.toml -o out.png", "absent.toml");
    expectFailure(2, "--preset corral", "unknown preset 'corral'");
    expectFailure(2, "render --tilt 81 -o out.png", "from 0 to 80");
    expectFailure(2, "render --centre 5 -o out.png", "a place such as");
}

TEST_F(RenderFlags, CentreIsACellAndTheTurnIsClockwise) {
    folder.write("two.lif", "#Life 1.06\n100 -50\n103 -50\n");
    const std::string flags = "two.lif --look plain --cell-size 9 --resolution 81x81 --centre 100,-50";
    const formats::Image level = rendered(flags);
    EXPECT_TRUE(litAt(level, {36, 36}) && litAt(level, {44, 44}) && litAt(level, {67, 40}));
    const formats::Image turned = rendered(flags + " --turn 90");
    EXPECT_TRUE(litAt(turned, {40, 40}) && litAt(turned, {40, 67}) && !litAt(turned, {67, 40}));
    folder.write("turned.png", folder.read("out.png"));
    EXPECT_EQ(rendered("turned.png --resolution 81x81").rgba, turned.rgba) << "the picture carries its camera";
}

}  // namespace
}  // namespace chromalife::testing
