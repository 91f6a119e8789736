#include "cli/program.hpp"

namespace chromalife::testing {
namespace {

using SoupFlag = ProgramTest;

TEST_F(SoupFlag, TheListPutsEachNameFirst) {
    const std::string soups = '\n' + outputOf("list soups");
    for (const char* name : {"uniform", "islands", "ribbons", "mirror", "mandala"}) {
        EXPECT_TRUE(mentions(soups, '\n' + std::string(name) + ' '));
    }
}

TEST_F(SoupFlag, UniformIsTheDefaultAndIsNotWritten) {
    const std::string run = "run --size 40x30 -g 3 ";
    EXPECT_EQ(jsonOf(run + "--soup uniform -o named.chroma"), jsonOf(run + "-o usual.chroma"));
    outputOf(run + "--soup uniform -o named.link");
    outputOf(run + "-o usual.link");
    EXPECT_EQ(folder.read("named.link"), folder.read("usual.link"));
    EXPECT_FALSE(mentions(folder.read("usual.link"), "uniform"));
}

TEST_F(SoupFlag, ALinkHoldsTheShapeAsARecipe) {
    const Json made = jsonOf("run --size 90x60 --soup mandala --mode majority -g 9 -o a.link");
    EXPECT_EQ(made.at("soup"), "mandala");
    EXPECT_TRUE(mentions(folder.read("a.link"), "+fmandala+"));
    EXPECT_EQ(jsonOf("run a.link"), made);
    EXPECT_EQ(jsonOf("run --size 90x60 --set soup=Mandala --mode majority -g 9"), made);
}

TEST_F(SoupFlag, WhatIsWrongOrUselessIsNamed) {
    expectFailure(2, "run --soup onion", "uniform, islands, ribbons");
    EXPECT_TRUE(mentions(chromalife("run glider --soup mirror").errors, "nothing to a pattern"));
}

using SoupsOnAGpu = GpuProgramTest;

// The reference works in 64 bits, so this would show a shader's overflow.
TEST_F(SoupsOnAGpu, TheLongestGridsAgreeWithTheReference) {
    for (const char* shape : {"ribbons", "pinwheel", "bloom", "tiles", "lace"}) {
        const std::string run = std::string("run --size 1048576x1 --soup ") + shape;
        EXPECT_EQ(jsonOf(run).at("cells_checksum"), jsonOf(run + " --engine reference").at("cells_checksum")) << shape;
    }
}

}  // namespace
}  // namespace chromalife::testing
