#include <fmt/core.h>

#include <sstream>

#include "core/error.hpp"
#include "formats/write.hpp"
#include "support/cells.hpp"
#include "support/process.hpp"
#include "support/random_table.hpp"
#include "support/requirement.hpp"
#include "world/making/opening.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

constexpr const char* kGollysPatterns = "/usr/share/golly/Patterns";
constexpr const char* kGollysRules = "/usr/share/golly/Rules";

Scene sceneIn(Source source) {
    return composeScene(std::move(source), {}, headlessDefaults({}, Mode::Monochrome)).scene;
}

Quadtree treeIn(const std::string& file) {
    const Pattern pattern = std::get<Pattern>(readSourceFile(file).document.content);
    return pattern.tree ? *pattern.tree : Quadtree(pattern.cells);
}

std::string algorithmFor(const Rule& rule) {
    if (rule.table() != nullptr) return "RuleLoader";
    if (std::holds_alternative<RangeRule>(rule.family)) return "Larger than Life";
    if (rule.states > 2) return "Generations";
    return rule.alternates() ? "QuickLife" : "HashLife";
}

/// What bgolly makes of a file, whose rule and grid are those of `scene`, after so many generations.
Quadtree askGolly(const std::string& file, const Scene& scene, const fs::path& rules, int generations) {
    const ScratchFolder folder;
    const std::string algorithm = algorithmFor(scene.laws.rule);
    const bool keepsPosition = algorithm != "QuickLife" && algorithm != "Larger than Life";
    const std::string result = folder.pathOf(keepsPosition ? "result.mc" : "result.rle");
    const int stride = scene.grid.edges == Edges::Infinite ? generations : 1;
    const Outcome outcome =
        runToEnd({{"bgolly", "-q", "-q", "-a", algorithm, "-s", (rules / "").string(), "-i", std::to_string(stride),
                   "-m", std::to_string(scene.generation + generations), "-o", result, file}});
    EXPECT_EQ(outcome.exitCode, 0) << outcome.output << outcome.errors;
    if (keepsPosition) return treeIn(result);

    // Its RLE has no position, but its script mode tells the bounds.
    std::string script = "load " + file + '\n';
    for (int done = 0; done < generations; ++done) script += "step 1\n";
    const std::string told =
        runToEnd({{"bgolly", "-a", algorithm, "--exec", folder.write("script", script + "edges\n")}}).output;
    constexpr std::string_view kLabel = "Bounding box";
    std::istringstream numbers(told.substr(told.rfind(kLabel) + kLabel.size()));
    Point corner;
    EXPECT_TRUE(numbers >> corner.x >> corner.y) << told;
    const CellMap cells = treeIn(result).cellsIn(kWholePlane);
    return Quadtree(cells.moved(corner - cells.bounds().corner()));
}

Quadtree stepped(std::string_view engine, const Scene& scene, int generations) {
    World world(EngineFactory(nullptr, engine, {}), scene);
    world.engine().step(generations);
    const Quadtree* tree = world.engine().tree();
    return tree != nullptr ? *tree : Quadtree(world.engine().read(kWholePlane, Detail::Cells));
}

class RandomTables : public ::testing::TestWithParam<TableKind> {};
INSTANTIATE_TEST_SUITE_P(Each, RandomTables, ::testing::ValuesIn(kTableKinds),
                         [](const auto& test) { return test.param.name(); });

TEST_P(RandomTables, AgreeWithGollyInCellsAndPosition) {
    REQUIRE_OR_SKIP(isInstalled("bgolly"), "bgolly, from the package golly, is needed");
    constexpr int kGenerations = 16;
    const ScratchFolder folder;
    unsigned seed = 100;
    for (const std::string_view suffix : {"", "T45,38", "P37,40", "K40*,33"}) {
        const int states = 3 + static_cast<int>(++seed % 4);
        folder.write("Random.rule", randomTable(GetParam(), seed, states));
        Scene scene{.grid = parseGridSuffix(suffix),
                    .laws = {formats::findRule("Random", {.folder = folder.path()})},
                    .soup = Soup{{36, 33}, 0.6}};
        if (scene.grid.finite()) scene.soup = Soup{scene.grid.size, 0.6};
        scene = World(EngineFactory(nullptr, "reference", {}), scene).scene(Detail::Cells);
        const std::string file = folder.write("soup.rle", formats::writeDocument(scene, {formats::Format::Rle}));

        const Quadtree expected = askGolly(file, scene, folder.path(), kGenerations);
        EXPECT_EQ(stepped("reference", scene, kGenerations), expected) << suffix;
        if (suffix.empty()) {
            EXPECT_EQ(stepped("hashlife", scene, kGenerations), expected);
        }
    }
}

std::vector<fs::path> gollysPatterns() {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kGollysPatterns)) {
        if (entry.is_regular_file() && entry.path().extension() != ".lua") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void expectAsInGolly(const fs::path& file) {
    constexpr int kGenerations = 8;
    const Source source = readSourceFile(file);
    const Scene scene = sceneIn(source);
    const ScratchFolder unpacked;
    fs::path pattern = file;
    if (!source.document.zip.chosen.empty()) {
        runToEnd({{CMAKE_PROGRAM, "-E", "chdir", unpacked.path().string(), CMAKE_PROGRAM, "-E", "tar", "xf", file}});
        pattern = unpacked.path() / source.document.zip.chosen;
    }
    fs::path rules = kGollysRules;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(unpacked.path())) {
        if (entry.path().filename() == toString(scene.laws.rule) + ".rule") rules = entry.path().parent_path();
    }
    const std::string_view engine = leaperFor(scene.grid, scene.laws) != nullptr ? "hashlife" : "reference";
    EXPECT_EQ(stepped(engine, scene, kGenerations), askGolly(pattern, scene, rules, kGenerations));
}

/// In shares, which run side by side.
constexpr int kShares = 4;
class GollysPatterns : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Each, GollysPatterns, ::testing::Range(0, kShares));

TEST_P(GollysPatterns, OpenAndEvolveAsThere) {
    REQUIRE_OR_SKIP(isInstalled("bgolly") && fs::exists(kGollysPatterns), "the package golly is needed");
    const std::vector<fs::path> files = gollysPatterns();
    ASSERT_GT(files.size(), 300U);
    for (std::size_t index = GetParam(); index < files.size(); index += kShares) {
        SCOPED_TRACE(files[index]);
        try {
            expectAsInGolly(files[index]);
        } catch (const InputError& error) {
            const std::string_view cause = error.what();
            const auto mentions = [&](std::string_view word) { return cause.find(word) != std::string_view::npos; };
            EXPECT_TRUE(mentions("von Neumann") || mentions("script") || mentions("radius of 500")) << cause;
        }
    }
}

}  // namespace
}  // namespace chromalife::testing
