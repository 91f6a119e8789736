// The built program, as scripts use it.
#include <fmt/core.h>

#include "cli/program.hpp"
#include "core/colour_settings.hpp"
#include "formats/images/image.hpp"

namespace chromalife::testing {
namespace {

constexpr const char* kGlider = "x = 3, y = 3\nbo$2bo$3o!\n";

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

void expectFields(const Json& found, const char* expected) {
    const Json fields = Json::parse(expected);
    for (const auto& field : fields.items()) EXPECT_EQ(found.at(field.key()), field.value()) << field.key();
}

class Running : public ProgramTest {
protected:
    /// On the reference engine, which starts quickest.
    Json status(const std::string& arguments, const std::string& input = {}) {
        return jsonOf("run --engine reference " + arguments, input);
    }
};

TEST_F(Running, ASoupIsTheDefaultAndItsSeedDecidesIt) {
    const Json soup = status("");
    expectFields(soup, R"({"generation": 0, "bounds": [-512, -512, 1024, 1024], "rule": "B3/S23", "edges": "wrap",
        "size": [1024, 1024], "seed": 1, "mode": "monochrome", "persistence": true, "mutation": 0, "spectrum": true})");
    EXPECT_NEAR(soup["population"].get<double>() / (1024 * 1024), 0.45, 0.003);
    EXPECT_EQ(status("--seed 1"), soup);
    EXPECT_NE(status("--seed 2")["cells_checksum"], soup["cells_checksum"]);
}

TEST_F(Running, WorldAndColourOptions) {
    expectFields(status("--size 7x3 --density 1 --edges dead --rule 23/36 --seed 18446744073709551615 "
                        "--mode blend-spectrum --no-persistence --mutation 0.25 --no-spectrum"),
                 R"({"population": 21, "bounds": [-3, -1, 7, 3], "rule": "B36/S23", "edges": "dead", "size": [7, 3],
        "seed": 18446744073709551615, "mode": "blend-spectrum", "persistence": false, "mutation": 0.25,
        "spectrum": false, "engine": "reference"})");
    expectFields(status("--size 1x1 --density 0 --no-persistence --persistence --no-spectrum --spectrum"),
                 R"({"population": 0, "bounds": null, "persistence": true, "spectrum": true})");

    const Json plain = status("--size 30x30 -g 9");
    const Json coloured = status("--size 30x30 -g 9 --mode majority");
    EXPECT_EQ(plain["cells_checksum"], coloured["cells_checksum"]);
    EXPECT_NE(plain["colour_checksum"], coloured["colour_checksum"]);
}

TEST_F(Running, EdgesComeFromAFlagThenTheSuffixThenTheSize) {
    folder.write("free.rle", kGlider);
    folder.write("boxed.rle", "x = 3, y = 3, rule = B36/S23:P8,6\nbo$2bo$3o!\n");
    for (const auto& [arguments, fields] : {
             std::pair("free.rle", R"({"edges": "infinite", "size": null, "bounds": [0, 0, 3, 3]})"),
             {"free.rle --shift -5,7 -g 4", R"({"bounds": [-4, 8, 3, 3]})"},
             {"free.rle --size 8x6", R"({"edges": "wrap", "size": [8, 6], "bounds": [-1, -1, 3, 3]})"},
             {"free.rle --rule highlife:T9,5", R"({"edges": "wrap", "size": [9, 5], "rule": "B36/S23"})"},
             {"free.rle --edges dead", R"({"edges": "dead", "size": [1024, 1024], "population": 5})"},
             {"boxed.rle", R"({"edges": "dead", "size": [8, 6], "rule": "B36/S23", "bounds": [-1, -1, 3, 3]})"},
             {"boxed.rle --wrap --rule life", R"({"edges": "wrap", "size": [8, 6], "rule": "B3/S23"})"},
             {"boxed.rle --size 20x10", R"({"edges": "dead", "size": [20, 10]})"},
             {"boxed.rle --edges infinite", R"({"edges": "infinite", "size": null})"},
             {"--size 6x4 --density 1 --edges infinite", R"({"size": null, "bounds": [-3, -2, 6, 4]})"},
         }) {
        SCOPED_TRACE(arguments);
        expectFields(status(arguments), fields);
    }
}

TEST_F(Running, APatternIsAFileStandardInputANameOrACode) {
    EXPECT_EQ(status("-", kGlider)["population"], 5);
    EXPECT_EQ(status("acorn")["population"], 7);
    EXPECT_EQ(status("xs4_33")["population"], 4);
    folder.write("acorn", kGlider);
    EXPECT_EQ(status("acorn")["population"], 5);
    EXPECT_EQ(status("- -g 5", std::string("#CXRLE Gen=100\n") + kGlider)["generation"], 105);
    EXPECT_EQ(outputOf("run - -g 4 --engine reference", kGlider), "generation 4: 5 cells in a box of 3x3 at 1,1\n");
}

TEST_F(Running, ImageOptions) {
    folder.write("image.png", formats::encodePng({{3, 1}, {0, 0, 0, 255, 128, 128, 128, 255, 255, 255, 255, 255}}));
    EXPECT_EQ(status("image.png")["bounds"], (Json{0, 0, 2, 1}));
    EXPECT_EQ(status("image.png --threshold 0.3")["bounds"], (Json{0, 0, 1, 1}));
    EXPECT_EQ(status("image.png --invert")["bounds"], (Json{1, 0, 2, 1}));
    EXPECT_EQ(status("image.png --scale 2")["bounds"], (Json{0, 0, 4, 2}));
}

TEST_F(Running, DroppedCellsAreAWarningWithARemedy) {
    const Outcome outcome = chromalife("run acorn --size 5x5 --json --engine reference");
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_EQ(Json::parse(outcome.output)["population"], 5);
    EXPECT_TRUE(mentions(outcome.errors, "warning: 2 cells"));
    EXPECT_TRUE(mentions(outcome.errors, "--size 7x3"));
    EXPECT_EQ(status("acorn --size 7x3")["population"], 7);
}

TEST_F(Running, TheEndingChoosesTheFormat) {
    EXPECT_TRUE(mentions(outputOf("run - -g 4 -o - --engine reference", kGlider), "rule = B3/S23\nbo$2bo$3o!"));
    for (const auto& [name, mark] : {std::pair("out.rle", "bo$2bo$3o!"),
                                     {"out.cells", "..O\nOOO"},
                                     {"out.lif", "#Life 1.06"},
                                     {"out.mc", "[M2]"},
                                     {"out.rle.gz", "\x1f\x8b"},
                                     {"out.cells.gz", "\x1f\x8b"},
                                     {"out.lif.gz", "\x1f\x8b"},
                                     {"out.mc.gz", "\x1f\x8b"},
                                     {"out.link", "chromalife:"}}) {
        EXPECT_EQ(outputOf(fmt::format("run - -o {} --engine reference", name), kGlider), "");
        EXPECT_TRUE(mentions(folder.read(name), mark));
        EXPECT_EQ(status(name)["cells_checksum"], status("-", kGlider)["cells_checksum"]) << name;
    }
}

TEST_F(Running, ATableHasARowForEachLiveCell) {
    status("- -o out.csv --shift -1,0", kGlider);
    const std::vector<std::string> lines = linesOf(folder.read("out.csv"));
    ASSERT_EQ(lines.size(), 6U);
    EXPECT_EQ(lines[0], "x,y,state,hue,tone");
    // Seed 1 rolls a hue of 293 degrees, and Monochrome's tone is 184 of 255.
    const Json row = Json::parse('[' + lines[3] + ']');
    EXPECT_EQ((Json{row[0], row[1], row[2]}), (Json{-1, 2, 1}));
    EXPECT_NEAR(row[3].get<double>(), 293, 0.003);
    EXPECT_NEAR(row[4].get<double>(), 184.0 / 255, 0.001);
}

TEST_F(Running, ScenesAndLinksResumeExactly) {
    for (const ModeInfo& info : modes()) {
        for (const char* start : {"--size 45x31 --edges dead", "acorn"}) {
            const std::string world =
                fmt::format("{} --mode {} --seed 5 --mutation 0.1 --rule highlife", start, info.name);
            const Json unbroken = status(world + " -g 30");
            status(world + " -g 12 -o half.chroma");
            status(world + " -g 12 -o half.link");
            EXPECT_EQ(status("half.chroma -g 18"), unbroken) << world;
            EXPECT_EQ(status(folder.read("half.link") + " -g 18"), unbroken) << world;
        }
    }
}

TEST_F(Running, FlagsComeBeforeASceneOrLinkAndActOnTheWorldThatItHolds) {
    const std::string world = "--size 45x31 --mode majority --seed 5 --mutation 0.1 -g 12";
    const Json saved = status(world + " -o half.chroma");
    status(world + " -o half.link");
    EXPECT_LT(folder.read("half.link").size(), 120U);

    const std::string flags = " --rule highlife --mode blend-wheel --no-persistence --seed 8 --edges dead";
    const Json changed = status("half.link" + flags);
    expectFields(changed, R"({"generation": 12, "rule": "B36/S23", "mode": "blend-wheel", "persistence": false,
        "seed": 8, "edges": "dead", "size": [45, 31], "mutation": 0.1})");
    EXPECT_EQ(changed["colour_checksum"], saved["colour_checksum"]);
    EXPECT_EQ(status("half.link -g 5" + flags), status("half.chroma -g 5" + flags));
}

using Failing = ProgramTest;

TEST_F(Failing, BadArgumentsAndFilesExitWith2AndNameTheCause) {
    folder.write("torn.lif", "#Life 1.06\n1 2\n3 x\n");
    folder.write("wires.rle", "x = 1, y = 1, rule = JvN29\no!\n");
    folder.write("late.rle", "#CXRLE Gen=18446744073709551615\nx = 1, y = 1\no!\n");
    for (const auto& [line, cause] : {std::pair("run --size 0x5", "--size"),
                                      {"run --size 64", "--size"},
                                      {"run --size 2000000x1", "1,048,576"},
                                      {"run -g -1", "--generations"},
                                      {"run -g 1.5", "'1.5'"},
                                      {"run --density 1.5", "--density"},
                                      {"run --mutation nan", "--mutation"},
                                      {"run --mode plaid", "blend-wheel"},
                                      {"run --edges round", "wrap, dead, infinite"},
                                      {"run --wrap --edges dead", "--wrap"},
                                      {"run --engine steam", "--engine"},
                                      {"run --seed x", "--seed"},
                                      {"run --rule B9/S", "only 8"},
                                      {"run --rule B3/S23:S8,8", "a sphere has one side"},
                                      {"run --colour red", "--colour"},
                                      {"run glider --shift 3", "--shift"},
                                      {"run glider --shift 2000000000,0", "beyond the plane"},
                                      {"run glider blinker", "blinker"},
                                      {"run glider -o out.docx", ".rle"},
                                      {"run absent.rle", "absent.rle"},
                                      {"run acor", "'acorn'"},
                                      {"run torn.lif", "line 3"},
                                      {"run wires.rle", "JvN29"},
                                      {"run late.rle -g 1", "2^64"},
                                      {"run chromalife:1+", "cut short"},
                                      {"verify --engine reference", "reference"},
                                      {"verify --flip 1,2", "--flip"},
                                      {"render glider", "--output"},
                                      {"render glider -o x.png --look baroque", "plain"},
                                      {"render glider -o x.png --palette baroque", "palette"},
                                      {"render glider -o x.png --cell-size 0", "--cell-size"},
                                      {"bench -g 0", "at least one"},
                                      {"list everything", "patterns"},
                                      {"--interval -1", "--interval"},
                                      {"--rule B9/S", "only 8"},
                                      {"absent.rle", "absent.rle"}}) {
        expectFailure(2, line, cause);
    }
}

TEST_F(Failing, WhatTheMachineCannotDoExitsWith3) {
    expectFailure(3, "glider", "display");
    expectFailure(3, "list monitors", "display");
    expectFailure(3, "run glider -o absent/out.rle", "cannot write");
    expectFailure(3, "run --size 1000000x1000000", "out of memory");
}

TEST_F(Failing, AWorldThatOutgrowsItsMemoryLeavesTheOldOutputAlone) {
    folder.write("out.rle", kGlider);
    environment.emplace_back("CHROMALIFE_MEMORY_MB=1");
    for (const char* engine : {"auto", "reference"}) {
        expectFailure(3, fmt::format("run glider --rule B1/S1 -g 5000 -o out.rle --engine {}", engine),
                      "out of memory");
    }
    EXPECT_EQ(folder.read("out.rle"), kGlider);
    environment.emplace_back("CHROMALIFE_MEMORY_MB=lots");
    expectFailure(2, "run glider", "CHROMALIFE_MEMORY_MB");
}

TEST_F(Failing, OutputThatIsClosedOrFullExitsWith3) {
    for (const char* redirection : {">&-", ">/dev/full"}) {
        for (const char* line : {"run glider -o -", "run glider --json", "list rules", "info", "--help"}) {
            const Outcome outcome = chromalife(line, "", redirection);
            EXPECT_EQ(outcome.exitCode, 3) << line << redirection;
            EXPECT_TRUE(mentions(outcome.errors, "cannot write")) << line << redirection;
        }
    }
    EXPECT_EQ(chromalife("run glider -o out.rle", "", ">&- 2>&-").exitCode, 0);
    EXPECT_TRUE(mentions(folder.read("out.rle"), "x = 3, y = 3"));
}

TEST_F(Failing, WithoutOpenGlOnlyWhatNeedsItFails) {
    environment.push_back("__EGL_VENDOR_LIBRARY_FILENAMES=" + folder.pathOf("absent.json"));
    expectFields(jsonOf("run glider -g 8"), R"({"engine": "reference", "population": 5})");
    expectFields(jsonOf("info"), R"({"engine": "reference", "renderer": "none"})");
    for (const char* line : {"run glider --engine compute", "verify glider", "render glider -o out.png"}) {
        expectFailure(3, line, "OpenGL");
    }
}

using Listing = ProgramTest;

TEST_F(Listing, GivesOneALineWithTheNameFirst) {
    const auto names = [&](const std::string& topic) {
        std::vector<std::string> lines = linesOf(outputOf("list " + topic));
        for (std::string& line : lines) line.erase(line.find(' '));
        return lines;
    };
    std::vector<std::string> listed = names("modes");
    EXPECT_EQ(listed.size(), modes().size());
    listed.resize(7);
    EXPECT_EQ(listed, (std::vector<std::string>{"monochrome", "majority", "blend-wheel", "blend-spectrum", "density",
                                                "generation", "random"}));
    for (const auto& [topic, name] : {std::pair("patterns", "acorn"), {"rules", "highlife"}, {"looks", "plain"}}) {
        listed = names(topic);
        EXPECT_EQ(std::count(listed.begin(), listed.end(), name), 1) << topic;
    }
    EXPECT_GE(names("patterns").size(), 60U);
    EXPECT_GE(names("palettes").size(), 2U);
}

TEST_F(Listing, HelpAndVersion) {
    const std::string help = outputOf("--help");
    for (const char* word : {"run", "verify", "render", "bench", "list", "info", "--fullscreen", "--monitor",
                             "--window", "--interval", "--paused", "--no-overlay", "--max-fps"}) {
        EXPECT_TRUE(mentions(help, word));
    }
    const std::string version = jsonOf("info")["version"];
    EXPECT_EQ(outputOf("--version"), "Chromalife " + version + '\n');
    EXPECT_TRUE(mentions(outputOf("info"), version));
}

using WithGpu = GpuProgramTest;
using WithCompute = ComputeProgramTest;

TEST_F(WithCompute, RunPrintsExactlyTheDocumentedFields) {
    Json line = jsonOf("run acorn -g 5206 --engine compute");
    for (const char* checksum : {"cells_checksum", "colour_checksum"}) {
        EXPECT_EQ(line[checksum].get<std::string>().size(), 16U);
        line.erase(checksum);
    }
    EXPECT_EQ(line, Json::parse(R"({"generation": 5206, "population": 633, "bounds": [-1123, -1247, 2325, 2497],
        "rule": "B3/S23", "edges": "infinite", "size": null, "seed": 1, "mode": "monochrome", "persistence": true,
        "mutation": 0, "spectrum": true, "engine": "compute"})"));
}

TEST_F(WithGpu, TheSameArgumentsGiveTheSameBytesOnBothEngines) {
    for (const char* world : {"--size 70x40 --mode blend-wheel --mutation 0.01", "acorn --mode density"}) {
        for (const char* name : {"out.rle", "out.csv", "out.chroma", "out.link", "out.mc.gz"}) {
            outputOf(fmt::format("run {} -g 24 -o {}", world, name));
            const std::string fromGpu = folder.read(name);
            outputOf(fmt::format("run {} -g 24 -o {} --engine reference", world, name));
            EXPECT_FALSE(fromGpu.empty());
            EXPECT_TRUE(folder.read(name) == fromGpu) << world << ' ' << name;
        }
    }
}

TEST_F(WithGpu, InfoStatesTheLimitThatRunEnforces) {
    environment.emplace_back("CHROMALIFE_MEMORY_MB=2");
    const Json limits = jsonOf("info")["limits"];
    expectFields(limits, R"({"memory_bytes": 2000000, "grid_side": 1048576, "plane_reach": 1000000000})");
    const int side = limits["square_monochrome"];
    EXPECT_EQ(jsonOf(fmt::format("run glider --size {0}x{0}", side))["population"], 5);
    expectFailure(3, fmt::format("run glider --size {0}x{0}", side + 1), fmt::format("{0}x{0}", side));
}

TEST_F(WithGpu, VerifyChecksEachModeInTurn) {
    const Json result = jsonOf("verify acorn -g 20");
    expectFields(result, R"({"identical": true, "generations": 20, "difference": null})");
    EXPECT_EQ(result["engine"], jsonOf("info")["engine"]);
    ASSERT_EQ(result["checks"].size(), modes().size());
    for (std::size_t i = 0; i < modes().size(); ++i) {
        const Json run = jsonOf(fmt::format("run acorn -g 20 --engine reference --mode {}", modes()[i].name));
        for (const char* field : {"mode", "generation", "population", "cells_checksum", "colour_checksum"}) {
            EXPECT_EQ(result["checks"][i][field], run[field]) << field;
        }
    }
    EXPECT_TRUE(mentions(outputOf("verify --size 70x40 --mode majority"), "identical through generation 100"));
}

TEST_F(WithGpu, VerifyCatchesAPlantedFaultInEveryMode) {
    folder.write("glider.rle", kGlider);
    for (const ModeInfo& info : modes()) {
        // At generation 8 the glider's top cell is at 3,2.
        const Outcome outcome =
            chromalife(fmt::format("verify glider.rle -g 20 --flip 3,2,8 --json --mode {}", info.name));
        EXPECT_EQ(outcome.exitCode, 1);
        const Json result = Json::parse(outcome.output);
        EXPECT_EQ(result["identical"], false);
        expectFields(result["difference"], R"({"generation": 8, "cell": [3, 2], "gpu": {"state": 0}})");
        EXPECT_EQ(result["difference"]["mode"], info.name);
        EXPECT_EQ(result["difference"]["reference"]["state"], 1);
    }
    // A lone cell is gone a generation later, so this is caught only if every generation is compared.
    const Outcome lone = chromalife("verify glider.rle -g 20 --flip -500,70,7");
    EXPECT_EQ(lone.exitCode, 1);
    for (const char* part : {"generation 7", "-500,70 is alive", "dead in the reference"}) {
        EXPECT_TRUE(mentions(lone.output, part));
    }
    expectFailure(2, "verify glider.rle -g 20 --flip 0,0,21 --json", "outside the run");
    expectFailure(2, "verify --size 8x8 --flip 4,0,1 --json", "outside the grid");
}

TEST_F(WithCompute, BenchReportsOneConfirmedCaseAgainstItsBaseline) {
    const Json cases = jsonOf("bench --size 256x256")["cases"];
    ASSERT_EQ(cases.size(), 2U);
    expectFields(cases[0], R"({"name": "monochrome", "size": [256, 256], "edges": "wrap", "generations": 1024,
        "confirmed": true, "baseline": "baseline monochrome"})");
    const double rate = cases[0]["cell_updates_per_second"];
    EXPECT_NEAR(rate * cases[0]["seconds"].get<double>(), 256.0 * 256 * 1024, 1);
    EXPECT_DOUBLE_EQ(cases[0]["ratio"], rate / cases[1]["cell_updates_per_second"].get<double>());
}

/// A character for each square of `side` pixels: 'O' where its middle is lit.
std::vector<std::string> litSquares(const formats::Image& image, int side) {
    std::vector<std::string> rows;
    for (int y = side / 2; y < image.size.height; y += side) {
        std::string& row = rows.emplace_back();
        for (int x = side / 2; x < image.size.width; x += side) {
            const std::uint8_t* pixel = &image.rgba[4 * (static_cast<std::size_t>(y) * image.size.width + x)];
            row += pixel[0] + pixel[1] + pixel[2] > 100 ? 'O' : '.';
        }
    }
    return rows;
}

TEST_F(WithGpu, RenderDrawsAChosenGridWholeAndTheRightWayUp) {
    for (const char* engine : {"auto", "reference"}) {
        outputOf(fmt::format("render - --size 7x5 -g 4 --cell-size 10 --look plain -o out.png --engine {}", engine),
                 kGlider);
        const formats::Image image = formats::decodeImage(folder.read("out.png"));
        EXPECT_EQ(image.size, (Size{70, 50}));
        EXPECT_EQ(litSquares(image, 10),
                  (std::vector<std::string>{".......", ".......", "....O..", ".....O.", "...OOO."}));
    }
}

TEST_F(WithGpu, RenderFitsAPatternOnAGridOfNoChosenSize) {
    outputOf("render glider --edges dead --look plain -o out.png");
    EXPECT_EQ(formats::decodeImage(folder.read("out.png")).size, (Size{1280, 720}));
}

TEST_F(WithGpu, RenderFitsAPatternWhereItEndsUp) {
    outputOf("render - -g 600 --look plain --resolution 151x101 -o out.png", kGlider);
    const formats::Image image = formats::decodeImage(folder.read("out.png"));
    EXPECT_EQ(image.size, (Size{151, 101}));
    // Three cells and a margin of six on each side fit 101 pixels at 6 pixels a cell.
    std::size_t lit = 0;
    for (const std::string& row : litSquares(image, 1)) lit += std::count(row.begin(), row.end(), 'O');
    EXPECT_EQ(lit, 5U * 6 * 6);

    expectFailure(2, "render glider -o out.bmp", ".png");
    expectFailure(3, "render glider -o out.png --resolution 1000000x10", "too large");
}

}  // namespace
}  // namespace chromalife::testing
