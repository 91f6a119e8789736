#include <fmt/core.h>
#include <gmock/gmock.h>

#include "release/transcript.hpp"
#include "windows/wine_fixture.hpp"

namespace chromalife::testing {
namespace {

class WindowsCommands : public WineTest {
protected:
    void replay(const std::string& name) const {
        const Transcript transcript = readTranscript(RELEASES_FOLDER "/0.1.0/" + name);
        EXPECT_FALSE(transcript.exchanges.empty());
        for (const Exchange& exchange : transcript.exchanges) {
            const Outcome outcome = shell(exchange.command);
            EXPECT_TRUE(answers(answerIn(outcome), exchange.answer))
                << exchange.command << " gave " << outcome.exitCode << '\n'
                << outcome.output << outcome.errors;
        }
    }

    void expectAsOnLinux(const std::string& arguments) const {
        const Json found = jsonOf("chromalife run " + arguments);
        const Json wanted = jsonOf("$LINUX run " + arguments);
        EXPECT_GT(wanted["population"], 0) << arguments;
        for (const char* field : {"cells_checksum", "colour_checksum", "generation"})
            EXPECT_EQ(found[field], wanted[field]) << arguments;
    }

    /// With a terminal, which Wine makes a console of. What is typed there comes from the command `typist`.
    Outcome inConsole(const std::string& command, const std::string& typist = "true") const {
        return shell(typist + " | SHELL=sh timeout 90 script --quiet --return --command 'exec " + command +
                     "' /dev/null");
    }
};

TEST_F(WindowsCommands, ReadTheReleasedScenesLinksAndPicturesAsTheReleaseDid) {
    copyReleasedFiles();
    replay("reading.txt");
}

TEST_F(WindowsCommands, RunVerifyAndRenderOnTheGpuAsTheReleaseDid) {
    copyReleasedFiles();
    replay("gpu.txt");
    replay("compute.txt");
}

TEST_F(WindowsCommands, VerifyEachEngine) {
    for (const std::string engine : {"compute", "fragment", "vector", "hashlife"}) {
        const std::string world = engine == "hashlife" ? "acorn --mode density" : "--size 600x40 --mode blend-wheel";
        const Json verdict = jsonOf(fmt::format("chromalife verify -g 20 --engine {} {}", engine, world));
        EXPECT_EQ(verdict["identical"], true) << engine;
        EXPECT_EQ(verdict["engine"], engine);
    }
    EXPECT_THAT(outputOf("chromalife list gpus"), ::testing::MatchesRegex("0  .*, OpenGL .*, the default\n"));
}

TEST_F(WindowsCommands, GiveTheCellsAndColoursThatLinuxGives) {
    copyReleasedFiles();
    outputOf("cmake -E tar cf two.zip --format=zip written/acorn.rle written/dying.rle");
    expectAsOnLinux("--engine reference two.zip --entry dying -g 3");
    expectAsOnLinux("--engine reference --text 'AVé Жизнь' --text-size 40 --mode blend-wheel --seed 3");
    expectAsOnLinux("--engine reference --text W --text-size 1000 --fill 1");
    expectAsOnLinux("--engine reference --rule wireworld wireworld.rle -g 9");
    expectAsOnLinux("--engine vector --size 1500x700 --soup mandala --mode blend-spectrum --seed 4 -g 40");
    expectAsOnLinux("--engine hashlife acorn -g 10000000000");
}

TEST_F(WindowsCommands, SaveAndOpenUnderNamesInAnyScript) {
    const std::string name = "Папка 生命 🌱/мир 世界 🦋";
    const std::string world = " run --engine reference acorn -g 30 --mode blend-wheel --seed 5 -o ";
    const std::string old = desktop->home().write(name + ".chroma", "to be replaced");
    outputOf("$LINUX" + world + "linux.chroma");
    outputOf("chromalife" + world + R"('Папка 生命 🌱\мир 世界 🦋.chroma')");
    EXPECT_EQ(desktop->home().read(name + ".chroma"), desktop->home().read("linux.chroma"));

    outputOf(fmt::format("chromalife render 'Z:{}' --look plain --resolution 96x64 -o '{}.png'", old, name));
    outputOf("$LINUX render linux.chroma --look plain --resolution 96x64 -o linux.png");
    // The scene comes last, and gzip notes in it which system packed it.
    const auto pixelsOf = [](const std::string& png) { return png.substr(0, png.find("clSC")); };
    EXPECT_EQ(pixelsOf(desktop->home().read(name + ".png")), pixelsOf(desktop->home().read("linux.png")));
    EXPECT_EQ(
        jsonOf(fmt::format("chromalife run --engine reference \"file:///Z:$PWD/{}.png\"", name))["colour_checksum"],
        jsonOf("$LINUX run --engine reference linux.chroma")["colour_checksum"]);
    EXPECT_EQ(outputOf("ls -A Папка* | wc -l"), "2\n");
}

TEST_F(WindowsCommands, WorkInAShellWithPipesFilesAndExitCodes) {
    desktop->home().write("try.bat",
                          "@echo off\r\n"
                          "chromalife run --engine reference glider -o - >glider.rle\r\n"
                          "type glider.rle | chromalife run --engine reference - --json >piped.json\r\n"
                          "chromalife run --engine reference missing.rle 2>errors.txt\r\n"
                          "echo %errorlevel% >code.txt\r\n"
                          "exit /b 0\r\n");
    outputOf("wine cmd /c try.bat");
    EXPECT_EQ(desktop->home().read("glider.rle"), outputOf("$LINUX run --engine reference glider -o -"));
    EXPECT_TRUE(mentions(desktop->home().read("piped.json"), R"("population":5)"));
    EXPECT_TRUE(mentions(desktop->home().read("errors.txt"), "missing.rle"));
    EXPECT_EQ(desktop->home().read("code.txt"), "2 \r\n");

    // In ffmpeg's place is a program that refuses its arguments, and what it says must be passed on.
    const Outcome filmed = shell(R"(mkdir tools && cp "$EXE" tools/ffmpeg.exe && )"
                                 R"(WINEPATH="Z:$PWD/tools" chromalife render glider --look plain -o a.mp4)");
    EXPECT_EQ(filmed.exitCode, 3);
    EXPECT_THAT(filmed.errors, ::testing::ContainsRegex("ffmpeg stopped.*chromalife: error"));
}

TEST_F(WindowsCommands, WriteAnyScriptToAConsoleAndStopAtCtrlC) {
    desktop->home().write("named.rle", "#N Планер\nx = 3, y = 3\nbo$2bo$3o!\n");
    EXPECT_TRUE(mentions(inConsole(R"(wine "$COM" run --engine reference named.rle -o -)").output, "Планер"));
    const Outcome refused = inConsole(R"(wine "$COM" run --engine reference нет.rle)");
    EXPECT_TRUE(mentions(refused.output, "нет.rle"));
    EXPECT_EQ(refused.exitCode, 2);

    const Outcome stopped = inConsole(
        R"(wine "$COM" render --size 64x64 --look plain --frames 9000 --step 50 -o long.gif)",
        R"({ timeout 60 sh -c 'until find . -name "*.part" -size +0 | grep -q .; do sleep 0.1; done'; printf '\003'; })");
    EXPECT_TRUE(mentions(stopped.output, "interrupted"));
    EXPECT_EQ(stopped.exitCode, 130);
    EXPECT_EQ(outputOf("find . -name '*.part' -o -name '*.gif'"), "");
}

}  // namespace
}  // namespace chromalife::testing
