// What the commands refuse before they work, and what they keep from the terminal.
#include <fmt/core.h>

#include "cli/program.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

using Guards = ProgramTest;

TEST_F(Guards, AnOutputThatCannotBeWrittenIsRefusedBeforeAWorldIsMade) {
    // Making this world fails for another cause, so the message shows which came first.
    environment.emplace_back("CHROMALIFE_MEMORY_MB=1");
    const std::string world = " --size 9000x9000 -g 20000 -o ";
    folder.write("file", "");
    for (const auto& [command, ending] : {std::pair{"run", "rle"}, {"verify", "png"}, {"render", "gif"}}) {
        fs::create_directory(folder.pathOf(fmt::format("folder.{}", ending)));
        expectFailure(3, command + world + "missing/x." + ending, "no such file");
        expectFailure(3, command + world + "file/x." + ending, "not a directory");
        expectFailure(3, command + world + "folder." + ending, "is a directory");
        expectFailure(2, command + world + "x.unknown", "x.unknown");

        const std::string old = fmt::format("out-{}/old.{}", command, ending);
        const fs::path path = folder.write(old, "kept");
        EXPECT_EQ(chromalife(fmt::format("{}{}{}", command, world, old)).exitCode, 3);
        EXPECT_EQ(folder.read(old), "kept");
        EXPECT_EQ(std::distance(fs::directory_iterator(path.parent_path()), {}), 1);
    }

    environment.push_back("PATH=" + folder.path().string());
    const Outcome outcome =
        runToEnd({{CHROMALIFE_PROGRAM, "render", "--size", "9000x9000", "-o", folder.pathOf("x.mp4")}, environment});
    EXPECT_EQ(outcome.exitCode, 3);
    EXPECT_TRUE(mentions(outcome.errors, "need ffmpeg"));
}

TEST_F(Guards, AMemoryLimitMustBeAPositiveNumber) {
    for (const std::string value : {"0", "-1", "", "1.5", "4294967296"}) {
        environment.push_back("CHROMALIFE_MEMORY_MB=" + value);
        for (const char* line : {"info", "run glider", "run glider --engine reference"}) {
            expectFailure(2, line, "CHROMALIFE_MEMORY_MB");
        }
    }
}

/// ESC, CSI as UTF-8, and an override of direction with its end.
const std::string kCodes = "\x1b[31m\xc2\x9b\xe2\x80\xae\xe2\x80\xac";

void expectSpeltOut(const Outcome& outcome) {
    const std::string all = outcome.output + outcome.errors;
    EXPECT_TRUE(mentions(all, "[31m"));
    for (const char* code : {"\x1b", "\x9b", "\x80\xae"}) EXPECT_EQ(all.find(code), std::string::npos) << all;
}

TEST_F(Guards, ControlCodesInArgumentsDoNotReachTheTerminal) {
    const std::string name = kCodes + "\x9b";
    folder.write(name + ".rle", "x = 3, y = 3\nbo$0o!\n");
    for (const std::string& line : {"run " + name + ".rle", "run absent" + name, "run --" + name, "list " + name,
                                    "run --rule " + name, "run glider -o missing/" + name + ".rle"}) {
        expectSpeltOut(chromalife(line));
    }
}

TEST_F(Guards, PipedRleKeepsItsBytes) {
    const std::string name =
        "#N \xe2\x80\xab"
        "שלום"
        "\xe2\x80\xac\n";
    EXPECT_TRUE(mentions(outputOf("run - --engine reference -o -", name + "x = 1, y = 1\no!\n"), name));
}

using GpuGuards = GpuProgramTest;

TEST_F(GpuGuards, ControlCodesFromShadersAndReportsDoNotReachTheTerminal) {
    folder.write("good/mine.glsl", "// " + kCodes + "\nColour colour(Cell cell) { return cell.previous; }\n");
    expectSpeltOut(chromalife("list modes --shaders good"));
    folder.write(kCodes + "/mine.glsl", "#error " + kCodes + "\n");
    expectSpeltOut(chromalife("run glider --mode mine --shaders " + kCodes));

    const std::string line = "verify block --size 8x8 --mode monochrome -g 1 -o " + kCodes + ".png";
    expectSpeltOut(chromalife(line + " --flip 0,0,1"));
    const Outcome json = chromalife(line + " --json");
    expectSpeltOut(json);
    EXPECT_TRUE(mentions(Json::parse(json.output)["command"].get<std::string>(), kCodes));
}

}  // namespace
}  // namespace chromalife::testing
