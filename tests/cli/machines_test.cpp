// The commands on older GPUs, when a desktop calls them, and when they are cut short.
#include <chrono>
#include <csignal>
#include <thread>

#include "program.hpp"

namespace chromalife::testing {
namespace {

class OlderOpenGl : public ComputeProgramTest, public ::testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(As, OlderOpenGl, ::testing::Values("4.1FC", "3.3"));

TEST_P(OlderOpenGl, RunVerifyAndRenderGiveWhatComputeShadersGive) {
    const std::string world = " --size 70x50 --mode blend-wheel --mutation 0.01 -g 20";
    Json expected = jsonOf("run" + world);
    outputOf("render --look plain -o compute.png" + world);

    environment.push_back(std::string("MESA_GL_VERSION_OVERRIDE=") + GetParam());
    expected["engine"] = "fragment";
    EXPECT_EQ(jsonOf("run" + world), expected);
    EXPECT_EQ(chromalife("verify" + world).exitCode, 0);
    EXPECT_EQ(chromalife("verify --flip 0,0,5" + world).exitCode, 1);
    outputOf("render --look plain -o fragment.png" + world);
    EXPECT_TRUE(folder.read("fragment.png") == folder.read("compute.png"));
    expectFailure(3, "run --engine compute", "OpenGL 4.3");
}

using Surroundings = ProgramTest;

TEST_F(Surroundings, WithoutOpenGlRunSaysThatItUsesTheReference) {
    environment.push_back("__EGL_VENDOR_LIBRARY_FILENAMES=" + folder.pathOf("absent.json"));
    const Outcome outcome = chromalife("run glider -g 4");
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_TRUE(mentions(outcome.errors, "note: the CPU reference is used"));
}

TEST_F(Surroundings, APatternMayBeAFileUrlInAnyScript) {
    folder.write("é 100%#.rle", "#N Schläfli 生命\nx = 3, y = 1\n3o!\n");
    for (const std::string start : {"file://", "file://localhost", "FILE:"}) {
        outputOf("run --engine reference -o 生命.rle " + start + folder.pathOf("%C3%A9%20100%25%23.rle"));
        EXPECT_TRUE(mentions(folder.read("生命.rle"), "#N Schläfli 生命\n"));
        std::filesystem::remove(folder.pathOf("生命.rle"));
    }
    expectFailure(2, "run file://elsewhere.invalid/a.rle", "not a file on this machine");
    expectFailure(2, "run file:///a%2", "damaged");
    expectFailure(2, "run file:///a%00b", "damaged");
}

TEST_F(Surroundings, AClosedPipeIsAnErrorThatIsNamed) {
    // The output is far more than a pipe holds, so it matters not when the reader leaves.
    const Outcome outcome = runToEnd(
        {{"sh", "-c", R"({ "$0" run --engine reference -o -; echo "exit $?" >&2; } | true)", CHROMALIFE_PROGRAM}});
    EXPECT_TRUE(mentions(outcome.errors, "cannot write to standard output"));
    EXPECT_TRUE(mentions(outcome.errors, "exit 3"));
}

TEST_F(Surroundings, AnInterruptedRunSaysSoAndLeavesTheOldOutputAlone) {
    std::signal(SIGINT, SIG_DFL);  // A shell ignores it for background jobs, and the program heeds that.
    for (const int signal : {SIGINT, SIGTERM}) {
        // The warning about dropped cells tells that it has begun.
        Process program({{CHROMALIFE_PROGRAM, "run", "acorn", "--size=4x4", "--engine=reference", "-g999999999999",
                          "-o", folder.write("old.rle", "old")},
                         environment});
        while (program.errors().empty() && program.running()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
        program.signal(signal);
        EXPECT_EQ(program.wait(), 128 + signal);
        EXPECT_TRUE(mentions(program.errors(), "error: interrupted"));
        EXPECT_EQ(folder.read("old.rle"), "old");
    }
}

}  // namespace
}  // namespace chromalife::testing
