#include "formats/write.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <random>

#include "core/placement.hpp"
#include "engines/specimens.hpp"
#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "formats/scanning.hpp"
#include "platform/file_io.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::formats {
namespace {

namespace fs = std::filesystem;
using testing::glider;
using testing::ScratchFolder;

/// A few patches of soup, no further than `reach` from the origin.
Scene randomScene(unsigned seed, int reach) {
    std::mt19937_64 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    Scene scene{.name = seed % 2 == 0 ? "" : "x = 1 [code] <table> né!", .generation = random() >> below(64) >> 1U};
    scene.laws.rule = {
        BlockRule::counting({static_cast<std::uint16_t>(below(256) * 2), static_cast<std::uint16_t>(below(512))})};
    if (seed % 3 == 0) scene.grid = {seed % 2 == 0 ? Edges::Wrap : Edges::Dead, {1 + below(300), 1 + below(300)}};
    const Rect space = scene.grid.rect().intersected(Rect::centred({2 * reach, 2 * reach}));
    for (int patches = 1 + below(3); patches > 0; --patches) {
        const Rect patch =
            Rect{space.left + below(space.width), space.top + below(space.height), 1 + below(150), 1 + below(20)}
                .intersected(space);
        const int density = 1 + below(100);
        for (int i = 0; i < patch.size().area(); ++i) {
            if (i != 0 && below(100) >= density) continue;
            scene.cells.add(patch.corner() + Point{i % patch.width, i / patch.width},
                            Colour::unpack(static_cast<std::uint32_t>(random()) | 0xff000000U));
        }
    }
    return scene;
}

CellMap uncoloured(CellMap cells) {
    cells.dropColours();
    return cells;
}

std::string ruleText(const Scene& scene) {
    return toString(scene.laws.rule) + gridSuffix(scene.grid);
}

constexpr unsigned kSeeds = 60;

TEST(RoundTrip, RleAndMacrocellKeepAllButColour) {
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        const Scene scene = randomScene(seed, seed % 4 == 1 ? kPlaneReach : 200);
        for (const Format format : {Format::Rle, Format::Macrocell}) {
            SCOPED_TRACE(seed);
            const Pattern pattern = patternIn(writeDocument(scene, {format, seed % 5 == 0}));
            EXPECT_EQ(place(pattern.cells, pattern.box, scene.grid).cells, uncoloured(scene.cells));
            EXPECT_EQ(pattern.rule, ruleText(scene));
            EXPECT_EQ(pattern.generation, scene.generation);
            EXPECT_EQ(pattern.name, scene.name);
            EXPECT_TRUE(pattern.warnings.empty());
        }
    }
}

TEST(RoundTrip, Life106KeepsPositionsAndCsvColoursToo) {
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        const Scene scene = randomScene(seed, kPlaneReach);
        const CellMap plain = uncoloured(scene.cells);
        EXPECT_EQ(patternIn(writeDocument(scene, {Format::Life106})).cells, plain) << seed;
        EXPECT_EQ(patternIn(writeDocument(scene, {Format::Csv})).cells, scene.cells) << seed;
        EXPECT_EQ(patternIn(writeDocument({.cells = plain}, {Format::Csv})).cells, plain) << seed;
    }
}

TEST(RoundTrip, PlaintextKeepsShapeAndName) {
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        const Scene scene = randomScene(seed, 150);
        const Pattern pattern = patternIn(writeDocument(scene, {Format::Plaintext}));
        EXPECT_EQ(pattern.cells.moved(scene.cells.bounds().corner()), uncoloured(scene.cells)) << seed;
        EXPECT_EQ(pattern.name, scene.name);
    }
}

TEST(RoundTrip, ScenesAndLinksKeepEverything) {
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        std::mt19937_64 random(seed);
        const auto share = [&] { return std::ldexp(static_cast<double>(random() >> 11U), -53); };
        Scene scene = randomScene(seed, kPlaneReach);
        scene.laws.seed = random();
        scene.laws.colour = rollColourSettings(seed % 2 == 0 ? scene.laws.seed : seed);
        scene.laws.colour.mutation = std::pow(share(), seed);
        scene.laws.colour.repaints = static_cast<std::uint32_t>(random());
        if (seed % 4 != 0)
            scene.view = View{share() * 1e9, -share(), share() * 200 + 1e-6, share() * 100, "a-1", "", seed % 8 == 1};
        if (seed % 5 == 0) scene.cells.dropColours();
        if (seed % 7 < 2) {
            scene.cells = {};
            scene.generation = seed;
            scene.soup = Soup{scene.grid.finite() ? scene.grid.size : Size{33, 7}, share()};
        }
        for (const Format format : {Format::Scene, Format::Link})
            EXPECT_TRUE(sceneIn(writeDocument(scene, {format})) == scene) << seed;
    }
}

/// Cells in every state that the rule has, somewhere on the grid.
Scene sceneWithStates(std::string_view rule, std::string_view grid, unsigned seed) {
    std::mt19937 random(seed);
    Scene scene{.grid = parseGridSuffix(grid), .laws = {.rule = parseRule(rule)}};
    forEachCellOf(Rect{-40, -6, 90, 9}.intersected(scene.grid.rect()), [&](Point cell) {
        if (random() % 3 == 0) return;
        scene.cells.add(cell, Colour::unpack(static_cast<std::uint32_t>(random()) | 0xff000000U));
        scene.cells.setState(cell, static_cast<std::uint8_t>(1 + random() % (scene.laws.rule.states - 1)));
    });
    return scene;
}

TEST(RoundTrip, EveryFamilyOnEveryGrid) {
    unsigned seed = 0;
    for (const testing::Specimen& specimen : testing::kSpecimens) {
        for (const std::string_view grid : testing::kGrids) {
            Scene scene = sceneWithStates(specimen.rule, grid, ++seed);
            if (scene.laws.rule.radius() > 1 && scene.grid.twisted()) continue;
            SCOPED_TRACE(ruleText(scene));
            for (const Format format : {Format::Rle, Format::Macrocell}) {
                const Pattern pattern = patternIn(writeDocument(scene, {format}));
                EXPECT_EQ(place(pattern.cells, pattern.box, scene.grid).cells, uncoloured(scene.cells));
                EXPECT_EQ(pattern.rule, ruleText(scene));
                EXPECT_TRUE(pattern.warnings.empty());
            }
            EXPECT_EQ(patternIn(writeDocument(scene, {Format::Csv})).cells, scene.cells);
            const Format whole = seed % 3 == 0 ? Format::Scene : Format::Link;
            EXPECT_TRUE(sceneIn(writeDocument(scene, {whole})) == scene);
            scene.cells = {};
            scene.soup = Soup{testing::soupSizeOn(scene.grid)};
            EXPECT_TRUE(sceneIn(writeDocument(scene, {whole})) == scene);
        }
    }
}

TEST(RoundTrip, TheLongestRuleIsKeptWhole) {
    RangeRule wide{50, RangeRule::Shape::Gaussian};
    for (int count = 1'000'000; wide.birth.size() < RangeRule::kMostSpans; count += 3) {
        wide.birth.push_back({count, count + 1});
    }
    wide.survival = wide.birth;
    const Scene scene{.laws = {.rule = {wide}}};
    EXPECT_TRUE(parseRule(patternIn(writeDocument(scene, {Format::Rle})).rule) == scene.laws.rule);
    EXPECT_TRUE(sceneIn(writeDocument(scene, {Format::Scene})) == scene);
}

// The formats that are only read are written here, as simply as each allows.
TEST(RoundTrip, FormatsThatAreOnlyRead) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        const CellMap anywhere = uncoloured(randomScene(seed, 40).cells);
        const CellMap cells = anywhere.moved(-anywhere.bounds().corner());
        const Rect box = cells.bounds();
        const auto picture = [&](std::string_view row, std::string_view dead, std::string_view live,
                                 std::string_view end) {
            std::string text;
            for (int y = 0; y < box.height; ++y) {
                text += row;
                for (int x = 0; x < box.width; ++x) text += cells.contains({x, y}) ? live : dead;
                text += end;
            }
            return text;
        };
        std::string apgcode = "xp1_";
        for (int y = 0; y < box.height; y += 5, apgcode += 'z') {
            for (int x = 0; x < box.width; ++x) {
                int column = 0;
                for (int bit = 0; bit < 5; ++bit) column |= int{cells.contains({x, y + bit})} << bit;
                apgcode += "0123456789abcdefghijklmnopqrstuv"[column];
            }
        }
        for (const std::string& text :
             {"#Life 1.05\n" + picture("", ".", "*", "\n"), "#MCell 4.00\n" + picture("#L ", ".", "A", "$\n"),
              "<table>" + picture("<tr>", "<td>", "<td bgcolor=#000>", ""), apgcode}) {
            EXPECT_EQ(patternIn(text).cells, cells) << seed << text.substr(0, 10);
        }
    }
}

TEST(RoundTrip, EmptyWorldAndTheCornersOfThePlane) {
    Scene corners;
    corners.cells.add(kWholePlane.corner());
    corners.cells.add({kWholePlane.right() - 1, kWholePlane.bottom() - 1});
    for (const Format format : {Format::Rle, Format::Macrocell, Format::Life106, Format::Csv}) {
        EXPECT_TRUE(patternIn(writeDocument({}, {format})).cells.empty());
        EXPECT_EQ(patternIn(writeDocument(corners, {format})).cells, corners.cells);
    }
    EXPECT_TRUE(patternIn(writeDocument({}, {Format::Plaintext})).cells.empty());
    EXPECT_TRUE(sceneIn(writeDocument(corners, {Format::Scene})) == corners);
    EXPECT_TRUE(fails([&] { writeDocument(corners, {Format::Plaintext}); }, "too large for this format"));
}

TEST(Write, ExactText) {
    Scene scene{.name = "A\nglider", .grid = {Edges::Wrap, {8, 6}}, .generation = 12, .cells = glider({-1, -2})};
    EXPECT_EQ(writeDocument(scene, {Format::Rle}),
              "#CXRLE Pos=-1,-2 Gen=12\n#N A glider\nx = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!\n");
    EXPECT_EQ(writeDocument(scene, {Format::Plaintext}), "!Name: A glider\n.O.\n..O\nOOO\n");
    EXPECT_EQ(writeDocument(scene, {Format::Life106}), "#Life 1.06\n0 -2\n1 -1\n-1 0\n0 0\n1 0\n");
    scene.cells = {};
    scene.cells.add({-3, 4}, {0x4000, 51, 255});
    scene.cells.add({0, 5}, {0xffff, 255, 255});
    EXPECT_EQ(writeDocument(scene, {Format::Csv}), "x,y,state,hue,tone\n-3,4,1,90.000,0.200\n0,5,1,359.995,1.000\n");
}

TEST(Write, DyingCellsAreKeptOrLeftOutWithAWarning) {
    Scene scene{
        .grid = {Edges::Wrap, {0, 6}}, .laws = {.rule = parseRule("/2/30")}, .cells = testing::drawn({"OOO.O", ".O"})};
    scene.cells.setState({1, 0}, 2);
    scene.cells.setState({2, 0}, 2);
    scene.cells.setState({4, 0}, 26);
    EXPECT_EQ(writeDocument(scene, {Format::Rle}), "#CXRLE Pos=0,0\nx = 5, y = 2, rule = /2/30:T0,6\nA2B.pB$.A!\n");
    EXPECT_EQ(writeDocument(scene, {Format::Plaintext}), "!\nO.\n.O\n");
    EXPECT_EQ(writeDocument(scene, {Format::Life106}), "#Life 1.06\n0 0\n1 1\n");
    const std::vector<std::string> losses = lossesOf(scene, Format::Life106);
    ASSERT_EQ(losses.size(), 3U);
    EXPECT_TRUE(contains(losses[1], "dying cells"));
    EXPECT_TRUE(contains(losses[2], ":T0,6"));
    scene.laws.rule.states = 26;
    EXPECT_TRUE(fails([&] { writeDocument(scene, {Format::Rle}); }, "state 26"));
}

TEST(Write, RleLinesHaveAtMost70ColumnsAndEndWithARun) {
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        const std::string text = writeDocument(randomScene(seed, 100'000), {Format::Rle});
        Lines lines(text);
        while (const auto line = lines.next()) {
            if (!consistsOf(*line, "0123456789bo$!")) continue;
            EXPECT_LE(line->size(), 70U);
            EXPECT_FALSE(isDigit(line->back()));
        }
    }
}

TEST(Write, FormatGoesByTheEnding) {
    const std::vector<std::pair<std::string_view, Format>> cases{
        {"a.rle", Format::Rle},      {"b.mc/A.CELLS", Format::Plaintext},
        {"a.lif", Format::Life106},  {"a.life", Format::Life106},
        {"a.mc", Format::Macrocell}, {"a.chroma", Format::Scene},
        {"a.link", Format::Link},    {"a.csv", Format::Csv}};
    for (const auto& [name, format] : cases) {
        EXPECT_EQ(outputFormatFor(name).format, format);
        EXPECT_FALSE(outputFormatFor(name).gzip);
        EXPECT_EQ(outputFormatFor(std::string(name) + ".Gz").format, format);
        EXPECT_TRUE(outputFormatFor(std::string(name) + ".Gz").gzip);
    }
    for (const char* name : {"a.txt", "a.gz", "rle", ""})
        EXPECT_TRUE(fails([&] { outputFormatFor(name); }, ".rle, .cells"));
}

TEST(Write, LossesAndRefusals) {
    const Scene scene{.grid = {Edges::Dead, {8, 6}}, .laws = {.rule = parseRule("B36/S23")}};
    for (const Format format : {Format::Plaintext, Format::Csv}) {
        const std::vector<std::string> losses = lossesOf(scene, format);
        ASSERT_EQ(losses.size(), 2U);
        EXPECT_TRUE(contains(losses[0], "B36/S23"));
        EXPECT_TRUE(contains(losses[1], "8x6"));
    }
    EXPECT_TRUE(lossesOf(scene, Format::Rle).empty());
    EXPECT_TRUE(lossesOf({}, Format::Life106).empty());
    EXPECT_TRUE(fails([] { writeDocument({.soup = Soup{{4, 4}}}, {Format::Rle}); }, "soup"));
    EXPECT_TRUE(fails([] { writeDocument({}, {Format::MCell}); }, "can only be read"));
}

void expectGollyReads(const Scene& scene, const char* algorithm) {
    const ScratchFolder folder;
    const Rect box = scene.cells.bounds();
    for (const Format format : {Format::Rle, Format::Macrocell}) {
        SCOPED_TRACE(ruleText(scene));
        const std::string file = folder.write("ours", writeDocument(scene, {format}));
        const std::string copy = fmt::format("{}.rle", static_cast<int>(format));
        testing::runToEnd({{"bgolly", "-a", algorithm, "-m", "0", "-o", folder.pathOf(copy), file}});
        const Pattern pattern = patternIn(folder.read(copy));
        EXPECT_EQ(pattern.rule, ruleText(scene));
        EXPECT_EQ(pattern.cells.moved(box.corner()), uncoloured(scene.cells));

        // Its RLE has no position, so that is asked for separately.
        const auto outcome =
            testing::runToEnd({.arguments = {"bgolly", "-a", algorithm, "--exec", "-", file}, .input = "edges\n"});
        const std::string edges =
            fmt::format("box {} {} .. {} {}\n", box.left, box.top, box.right() - 1, box.bottom() - 1);
        EXPECT_TRUE(contains(outcome.output + outcome.errors, edges)) << outcome.output << edges;
    }
}

TEST(Golly, ReadsOurRleAndMacrocell) {
    REQUIRE_OR_SKIP(testing::isInstalled("bgolly"), "bgolly is missing: install the package golly");
    for (unsigned seed = 0; seed < 12; ++seed) {
        Scene scene = randomScene(seed, 200);
        scene.generation = 0;
        expectGollyReads(scene, "HashLife");
    }
    expectGollyReads(sceneWithStates("/2/3", "", 1), "Generations");
    expectGollyReads(sceneWithStates("3458/37/256", "T0,41", 2), "Generations");
    expectGollyReads(sceneWithStates("235/24/7H", "K128*+1,30", 3), "Generations");
}

std::size_t filesIn(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

TEST(Files, WritingKeepsPermissionsAndLinks) {
    const ScratchFolder folder;
    const std::string target = folder.write("target", "old");
    fs::permissions(target, fs::perms{0640});
    fs::create_symlink("target", folder.path() / "link");
    fs::create_symlink("absent", folder.path() / "dangling");
    platform::writeFileAtomically(folder.path() / "link", "new");
    platform::writeFileAtomically(folder.path() / "dangling", "made");
    EXPECT_EQ(folder.read("target"), "new");
    EXPECT_EQ(folder.read("absent"), "made");
    EXPECT_EQ(fs::status(target).permissions(), fs::perms{0640});
    EXPECT_TRUE(fs::is_symlink(folder.path() / "link"));
    EXPECT_EQ(filesIn(folder), 4U);
}

TEST(Files, AFailedWriteLeavesTheOldFileAlone) {
    const ScratchFolder folder;
    const std::string path = folder.write("kept", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto failed =
        fails<MachineError>([&] { platform::writeFileAtomically(path, std::string(1000, 'x')); }, "file too large");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_TRUE(failed);
    EXPECT_EQ(folder.read("kept"), "old");
    EXPECT_EQ(filesIn(folder), 1U);

    EXPECT_TRUE(
        fails<MachineError>([&] { platform::writeFileAtomically(folder.path() / "no" / "a", ""); }, "no such file"));
    EXPECT_TRUE(fails<MachineError>([&] { platform::writeFileAtomically(folder.path(), ""); }, "directory"));
}

TEST(Files, APipeIsWrittenDirectly) {
    const ScratchFolder folder;
    const std::string path = folder.pathOf("pipe");
    ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
    const int reader = open(path.c_str(), O_RDONLY | O_NONBLOCK);
    platform::writeFileAtomically(path, "abc");
    std::array<char, 8> received{};
    EXPECT_EQ(read(reader, received.data(), received.size()), 3);
    close(reader);
    EXPECT_STREQ(received.data(), "abc");
    EXPECT_TRUE(fs::is_fifo(path));
}

TEST(Files, Reading) {
    const ScratchFolder folder;
    const std::string bytes = repeated(std::string_view("a\0\r\n", 4), 50'000);
    const fs::path path = platform::pathFromUtf8(folder.write("né.rle", bytes));
    EXPECT_TRUE(platform::readFile(path) == bytes);
    EXPECT_EQ(platform::utf8(path.filename()), "né.rle");
    EXPECT_TRUE(fails([&] { platform::readFile(folder.path() / "absent"); }, "absent': no such file"));
    EXPECT_TRUE(fails([&] { platform::readFile(folder.path()); }, "folder"));
    EXPECT_TRUE(fails([] { platform::readFile("/dev/zero"); }, "200,000,000 bytes"));
    fs::resize_file(path, kMaxFileBytes + 1);
    EXPECT_TRUE(fails([&] { platform::readFile(path); }, "200,000,000 bytes"));
}

}  // namespace
}  // namespace chromalife::formats
