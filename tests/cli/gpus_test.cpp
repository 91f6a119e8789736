#include <algorithm>

#include "program.hpp"

namespace chromalife::testing {
namespace {

using Gpus = GpuProgramTest;

TEST_F(Gpus, EachLineNamesTheGpuThatItsNumberChooses) {
    std::istringstream lines(outputOf("list gpus"));
    int number = 0;
    std::vector<Json> defaults;
    for (std::string line; std::getline(lines, line); ++number) {
        const Json info = jsonOf("info --gpu " + std::to_string(number));
        const std::string expected = std::to_string(number) + "  " + info["renderer"].get<std::string>() + ", OpenGL " +
                                     info["opengl"].get<std::string>();
        if (line == expected + ", the default") {
            defaults.push_back(info["renderer"]);
        } else {
            EXPECT_EQ(line, expected);
        }
    }
    EXPECT_EQ(defaults, std::vector<Json>(1, jsonOf("info")["renderer"]));
}

TEST_F(Gpus, EveryCommandRefusesTheNumberAfterTheLast) {
    const std::string list = outputOf("list gpus");
    const std::string number = std::to_string(std::count(list.begin(), list.end(), '\n'));
    const std::string option = " --gpu " + number;
    for (const char* command :
         {"glider", "run glider", "verify", "render -o x.png", "bench", "info", "list modes --shaders ."}) {
        expectFailure(2, command + option, "there is no GPU " + number);
    }
    expectFailure(2, "info --gpu first", "--gpu");
}

TEST_F(Gpus, WithoutOpenGlAChosenGpuDoesNotBecomeTheReference) {
    environment.push_back("__EGL_VENDOR_LIBRARY_FILENAMES=" + folder.pathOf("absent.json"));
    expectFailure(3, "list gpus", "OpenGL");
    expectFailure(3, "run glider --gpu 0", "OpenGL");
    expectFailure(2, "run glider --gpu 1", "there is no GPU 1");
}

TEST_F(Gpus, AMissingDisplayIsNotBlamedOnTheGpu) {
    const Outcome outcome = chromalife("glider --gpu 0");
    EXPECT_EQ(outcome.exitCode, 3);
    EXPECT_TRUE(outcome.errors.starts_with("chromalife: error: there is no display")) << outcome.errors;
}

}  // namespace
}  // namespace chromalife::testing
