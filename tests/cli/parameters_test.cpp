#include "cli/program.hpp"

namespace chromalife::testing {
namespace {

using ParameterFlags = GpuProgramTest;

TEST_F(ParameterFlags, AFlagAndSetGiveTheSamePictureAndItsSceneOpensInThatLook) {
    const std::string render = "render --size 24x16 -g 8 --look neon ";
    outputOf(render + "-o usual.png");
    outputOf(render + "--glow 1/4 --shape square --stops #ff0000,#0000ff -o flags.png");
    outputOf(render + "--set glow=0.25 --set shape=square --set stops=#FF0000,#0000FF -o set.png");
    EXPECT_NE(folder.read("flags.png"), folder.read("usual.png"));
    EXPECT_EQ(folder.read("flags.png"), folder.read("set.png"));

    outputOf("render flags.png -o again.png");
    outputOf("render usual.png --glow 0.25 --shape square --stops #ff0000,#0000ff -o changed.png");
    EXPECT_EQ(folder.read("again.png"), folder.read("changed.png"));
}

TEST_F(ParameterFlags, SetReachesTheColoursAndAShadersSliders) {
    const std::string run = "run --size 24x16 -g 8 ";
    const auto colours = [&](const std::string& options) { return jsonOf(run + options).at("colour_checksum"); };
    EXPECT_EQ(colours("--set mode=majority --set spectrum=off --set density=0.3"),
              colours("--mode majority --no-spectrum --density 0.3"));
    EXPECT_EQ(colours("--density 0.1 --set density=auto"), colours(""));
    EXPECT_NE(colours("--set hue=10"), colours("--hue 200"));
    EXPECT_EQ(jsonOf("run --set mode=age glider")["population"], 5);

    const std::string drift = "--shaders " EXAMPLE_SHADERS " --mode drift ";
    EXPECT_NE(colours(drift + "--set drift.turn=-15"), colours(drift));
    EXPECT_TRUE(mentions(outputOf("list parameters --shaders " EXAMPLE_SHADERS), "\ndrift.jitter "));
    expectFailure(2, run + drift + "--set jitter=1e9", "jitter");
    expectFailure(2, run + drift + "--set absent=1", "absent");
}

TEST_F(ParameterFlags, WhatIsWrongOrUselessIsNamed) {
    expectFailure(2, "run --set glwo=1", "glwo");
    expectFailure(2, "run --set mutation", "NAME=VALUE");
    expectFailure(2, "run --set mutation=2", "from 0 to 1");
    expectFailure(2, "render -o a.png --shape round", "square, rounded, dot");
    EXPECT_TRUE(mentions(chromalife("run glider --set glow=1").errors, "glow does nothing"));
    EXPECT_TRUE(mentions(chromalife("run --size 8x8 --scale 1/6").errors, "nothing to a soup"));
}

TEST_F(ParameterFlags, TheListsPutEachNameFirst) {
    const std::string parameters = '\n' + outputOf("list parameters");
    for (const char* name : {"mode", "mutation", "palette", "look", "glow", "trails", "cell-size", "interval"}) {
        EXPECT_TRUE(mentions(parameters, '\n' + std::string(name) + ' '));
    }
    const std::string actions = '\n' + outputOf("list actions");
    EXPECT_TRUE(mentions(actions, "\nnew-world ") && mentions(actions, "\npause "));
}

}  // namespace
}  // namespace chromalife::testing
