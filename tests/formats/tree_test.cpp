// Worlds that are read and written as trees, and the limits on expanding them.
#include <fmt/core.h>

#include <random>

#include "formats/codecs.hpp"
#include "formats/expansion.hpp"
#include "formats/images/image_scene.hpp"
#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "formats/samples.hpp"
#include "formats/scenes/packing.hpp"
#include "formats/scenes/scene_tree.hpp"
#include "formats/write.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::formats {
namespace {

constexpr std::string_view kLife = "B3/S23";
constexpr std::string_view kGliderLeaf = ".*$..*$***$";

Quadtree tiledTree(std::string_view rule, std::string_view first, int level, int sparseLevel = 0) {
    return patternIn(tiledMacrocell(rule, first, level, sparseLevel)).tree.value();
}

/// A macrocell file of one cell, in the corner of a root of this level that `quarter` names.
std::string cornerMacrocell(int level, int quarter) {
    std::string text = "[M2]\n";
    for (int at = 1; at <= level; ++at) {
        Quadtree::Children children{};
        children[quarter] = std::max(at - 1, 1);
        text += fmt::format("{} {} {} {} {}\n", at, children[0], children[1], children[2], children[3]);
    }
    return text;
}

/// Patches of soup within `reach` of the origin.
CellMap patchesOfSoup(unsigned seed, int reach, int states) {
    std::mt19937 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    CellMap cells;
    for (int patches = 1 + below(4); patches > 0; --patches) {
        const Rect patch{below(2 * reach) - reach, below(2 * reach) - reach, 1 + below(80), 1 + below(80)};
        forEachCellOf(patch.intersected(Rect::centred({2 * reach, 2 * reach})), [&](Point cell) {
            if (below(3) == 0) return;
            cells.add(cell);
            cells.setState(cell, static_cast<std::uint8_t>(1 + below(states - 1)));
        });
    }
    return cells;
}

Laws lawsWithStates(int states) {
    return {.rule = parseRule(states == 2 ? std::string(kLife) : fmt::format("345/2/{}", states))};
}

/// Soup laid over a tiling that is far too large to expand.
Scene hugeScene(unsigned seed) {
    const int states = std::array{2, 3, 256}[seed % 3];
    const Quadtree tiling = tiledTree(kLife, kGliderLeaf, 32 + static_cast<int>(seed), 5);
    return {.name = "Huge",
            .laws = lawsWithStates(states),
            .generation = std::uint64_t{1} << 40U,
            .tree = tiling.with(patchesOfSoup(seed, 5000, states))};
}

/// A column of `count` squares of 64x64, each with a cell in these of its rows.
Quadtree squaresWithRows(std::uint64_t count, std::initializer_list<int> rows, int state = 1) {
    CellMap cells;
    for (const int row : rows) {
        cells.add({0, 1 + row});
        cells.setState({0, 1 + row}, static_cast<std::uint8_t>(state));
    }
    const Quadtree square(cells.moved({64, 0}));
    Quadtree::Builder builder(square.planes());
    const auto copy = [&](const auto& self, int level, Quadtree::Index node) -> Quadtree::Index {
        if (level == Quadtree::kLeafLevel) return builder.leaf(square.leaf(node));
        Quadtree::Children children = square.children(level, node);
        for (Quadtree::Index& child : children) child = self(self, level - 1, child);
        return builder.branch(level, children);
    };
    Quadtree::Index full = 0;
    square.forEachNode(6, kWidePlane, [&](WidePoint /*corner*/, Quadtree::Index node) { full = copy(copy, 6, node); });
    // By the bits of the count: `full` is a whole column of the level, and `rest` the part that the lower bits make.
    Quadtree::Index rest = 0;
    int level = 6;
    for (; count != 0; count >>= 1U) {
        ++level;
        rest = builder.branch(
            level, (count & 1U) != 0 ? Quadtree::Children{full, 0, rest, 0} : Quadtree::Children{rest, 0, 0, 0});
        full = builder.branch(level, {full, 0, full, 0});
    }
    return std::move(builder).finish(level, rest);
}

TEST(Macrocell, ALargeOneIsATreeWithAnExactPopulation) {
    for (const int level : {13, 31, 40, 62}) {
        const Pattern pattern = patternIn(tiledMacrocell(kLife, kGliderLeaf, level));
        EXPECT_TRUE(pattern.cells.empty());
        EXPECT_TRUE(pattern.tree.value().population() == Population{5} << 2 * (level - 3)) << level;
        const std::int64_t half = std::int64_t{1} << (level - 1);
        EXPECT_EQ(pattern.tree->bounds(), (WideRect{-half, 1 - half, 2 * half - 5, 2 * half - 5}));
    }
    const Pattern small = patternIn(tiledMacrocell(kLife, kGliderLeaf, 9));
    EXPECT_FALSE(small.tree);
    EXPECT_EQ(small.cells.population(), 5U * 64 * 64);
}

TEST(Macrocell, StatesOfATreeGoByTheRule) {
    const Quadtree dying = tiledTree("345/2/200", "1 1 0 199 2", 40);
    EXPECT_TRUE(dying.population() == Population{3} << 78U);
    EXPECT_EQ(statesOf(dying.cellsIn({0, 1, 2, 2})), (std::vector{1, 199, 2}));
    const Quadtree history = tiledTree("LifeHistory", "1 1 2 3 4", 40);
    EXPECT_TRUE(history.population() == Population{4} << 78U);
    EXPECT_EQ(history.highestState(), 4);
}

TEST(Macrocell, TheRootMayHaveAnyLevel) {
    for (int level = 1; level <= 62; ++level) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Pattern pattern = patternIn(cornerMacrocell(level, quarter));
            const std::int64_t half = std::int64_t{1} << (level - 1);
            EXPECT_EQ(pattern.tree ? pattern.tree->bounds() : WideRect(pattern.cells.bounds()),
                      (WideRect{quarter % 2 == 0 ? -half : half - 1, quarter < 2 ? 1 - half : half, 1, 1}));
            EXPECT_EQ(pattern.tree.has_value(), half > kPlaneReach);
        }
    }
}

TEST(Macrocell, TheWidePlaneEndsShortOfTwoToThe62) {
    const Quadtree corner = patternIn(cornerMacrocell(63, 1)).tree.value();
    EXPECT_EQ(corner.bounds(), (WideRect{kWideReach - 1, 1 - kWideReach, 1, 1}));
    EXPECT_EQ(patternIn(writeDocument({.tree = corner}, {Format::Macrocell})).tree, corner);
    EXPECT_EQ(sceneIn(writeDocument({.tree = corner}, {Format::Link})).tree, corner);
    for (const int quarter : {0, 2, 3})
        EXPECT_TRUE(refused(cornerMacrocell(63, quarter), "line 64: the pattern reaches too far")) << quarter;
    EXPECT_TRUE(refused(cornerMacrocell(64, 1) + "#C\n", "line 65: the pattern reaches too far"));
}

TEST(Macrocell, EachDistinctNodeIsWrittenOnce) {
    const std::string text = tiledMacrocell(kLife, kGliderLeaf, 50);
    // Cells that it has already make new nodes, equal to the old.
    const Quadtree tree = patternIn(text).tree.value();
    const Quadtree unshared = tree.with(tree.cellsIn({-500, -70, 900, 300}));
    ASSERT_GT(unshared.bytes(), tree.bytes());
    EXPECT_EQ(writeDocument({.tree = unshared}, {Format::Macrocell}), "[M2] (Chromalife)" + text.substr(4));
    EXPECT_EQ(packTree(unshared), packTree(tree));
}

TEST(Macrocell, SmallWorldsAreWrittenAsTheFirstReleaseWroteThem) {
    const auto nodesOf = [](const CellMap& cells) {
        const std::string text = writeDocument({.cells = cells}, {Format::Macrocell});
        return text.substr(text.find(kLife) + kLife.size() + 1);
    };
    EXPECT_EQ(nodesOf({}), "");
    EXPECT_EQ(nodesOf(testing::glider({0, 1})), ".*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 0 0 4\n");
    // Squares come in reading order, which is not that of a walk through the tree.
    CellMap cells;
    for (const Point cell : {Point{-128, -63}, Point{1, -127}}) cells.add(cell);
    EXPECT_EQ(nodesOf(cells),
              ".*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n*$\n4 5 0 0 0\n5 6 0 0 0\n6 7 0 0 0\n"
              "7 0 0 8 0\n7 4 0 0 0\n8 9 10 0 0\n");
}

TEST(Golly, ReadsOurTreesInPlace) {
    REQUIRE_OR_SKIP(testing::isInstalled("bgolly"), "bgolly is missing: install the package golly");
    const testing::ScratchFolder folder;
    for (const int states : {2, 4}) {
        const Scene scene{.laws = lawsWithStates(states), .tree = tiledTree(kLife, kGliderLeaf, 41, 39)};
        const std::string file = folder.write("ours.mc", writeDocument(scene, {Format::Macrocell}));
        const auto outcome = testing::runToEnd(
            {.arguments = {"bgolly", "-a", states == 2 ? "HashLife" : "Generations", "--exec", "-", file},
             .input = "edges\n"});
        // Gliders lie 2^39 apart, in four rows of four.
        std::string output = outcome.output + outcome.errors;
        std::erase(output, ',');
        EXPECT_TRUE(contains(output, "box -1099511627776 -1099511627775 .. 549755813890 549755813891\n")) << output;
    }
}

TEST(Expansion, GivesTheCellsOfAnyArea) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const int reach = std::array{10, 30, 60, 200, kPlaneReach}[seed % 5];
        const CellMap cells = patchesOfSoup(seed, reach, seed % 2 == 0 ? 2 : 200);
        const Quadtree tree(cells);
        EXPECT_EQ(expanded(tree), cells) << seed;
        const Rect area = cells.bounds().grown(-static_cast<int>(seed % 7));
        if (!area.empty()) {
            EXPECT_EQ(tree.cellsIn(area), cells.cropped(area)) << seed;
        }
    }
}

TEST(SharedTree, HoldsTheCellsWithEachDistinctNodeOnce) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        const CellMap cells = patchesOfSoup(seed, seed % 4 == 0 ? kPlaneReach : 100, seed % 2 == 0 ? 2 : 200);
        EXPECT_EQ(Quadtree(cells).cellsIn(kWholePlane), cells) << seed;
    }
    const Quadtree gliders = Quadtree(patternIn(tiledMacrocell(kLife, kGliderLeaf, 9)).cells);
    for (int level = Quadtree::kLeafLevel; level <= gliders.level(); ++level) EXPECT_EQ(gliders.count(level), 2U);
}

TEST(Expansion, IsRefusedWithTheFigures) {
    const auto refusedFor = [](const Quadtree& tree, std::string_view cause) {
        EXPECT_FALSE(expandable(tree));
        EXPECT_TRUE(fails([&] { checkExpandable(tree); }, cause));
        EXPECT_TRUE(fails([&] { expanded(tree); }, cause));
    };
    refusedFor(tiledTree(kLife, "*$", 23), "it has 1,099,511,627,776 cells, and the limit is 500,000,000");
    refusedFor(tiledTree(kLife, "*$", 17, 6), "it occupies 4,194,304 tiles of 64x64 cells, and the limit is 2,000,000");
    refusedFor(tiledTree("/2/3", "1 2 2 2 2", 13),
               "it has 67,108,864 cells, and with more than two states the limit is 50,000,000");
    refusedFor(patternIn(cornerMacrocell(41, 0)).tree.value(),
               "it reaches 1,099,511,627,776 cells from the origin, and the limit is 1,000,000,000");
}

/// A square of the tree starts a row below a tile, so its last row lies in the next one down.
TEST(Expansion, TheLimitIsOnTheTilesThatItWouldMake) {
    EXPECT_TRUE(expandable(squaresWithRows(kMaxTiles, {0})));
    EXPECT_FALSE(expandable(squaresWithRows(kMaxTiles + 1, {0})));
    EXPECT_TRUE(expandable(squaresWithRows(kMaxTiles, {63})));
    EXPECT_TRUE(expandable(squaresWithRows(kMaxTiles - 1, {62, 63})));
    EXPECT_TRUE(fails([] { checkExpandable(squaresWithRows(kMaxTiles, {62, 63})); }, "2,000,001 tiles"));
    EXPECT_TRUE(expandable(squaresWithRows(kMaxTilesWithStates, {0}, 2)));
    EXPECT_FALSE(expandable(squaresWithRows(kMaxTilesWithStates + 1, {0}, 2)));
}

TEST(RoundTrip, TreesSurviveEveryFormatThatHoldsThem) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        const Scene scene = hugeScene(seed);
        const Pattern pattern = patternIn(writeDocument(scene, {Format::Macrocell, seed % 2 == 0}));
        EXPECT_EQ(pattern.tree, scene.tree) << seed;
        EXPECT_EQ(pattern.generation, scene.generation);
        EXPECT_TRUE(pattern.warnings.empty());
        for (const Format format : {Format::Scene, Format::Link})
            EXPECT_TRUE(sceneIn(writeDocument(scene, {format})) == scene) << seed;
        EXPECT_TRUE(sceneIn(encodePng({{1, 1}, {0, 0, 0, 255}}, scene)) == scene) << seed;
    }
}

TEST(RoundTrip, ASmallTreeIsWrittenAndReadAsItsCellsAre) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const int states = seed % 2 == 0 ? 2 : 30;
        const Scene ofCells{.laws = lawsWithStates(states), .cells = patchesOfSoup(seed, 10 << seed / 2, states)};
        const Scene ofTree{.laws = ofCells.laws, .tree = Quadtree(ofCells.cells)};
        for (const Format format : {Format::Rle, Format::Plaintext, Format::Life106, Format::Csv, Format::Macrocell})
            EXPECT_EQ(writeDocument(ofTree, {format}), writeDocument(ofCells, {format})) << seed;
        EXPECT_TRUE(sceneIn(writeDocument(ofTree, {Format::Scene})) == ofCells) << seed;

        EXPECT_TRUE(leastBytesOfRle(*ofTree.tree) <= writeRle(ofCells).size());
        EXPECT_TRUE(leastBytesOfPlaintext(*ofTree.tree) <= writePlaintext(ofCells).size());
        EXPECT_TRUE(leastBytesOfLife106(*ofTree.tree) <= writeLife106(ofCells).size());
        EXPECT_TRUE(leastBytesOfCsv(*ofTree.tree) <= writeCsv(ofCells).size());
    }
    EXPECT_TRUE(sceneIn(writeDocument({.tree = Quadtree()}, {Format::Link})) == Scene{});
}

TEST(Write, ATreeThatCannotFitIsRefusedBeforeItIsExpanded) {
    const auto refusedAs = [](const Quadtree& tree, Format format, std::string_view cause) {
        const std::string message = fmt::format("{}; save it as .mc or .chroma", cause);
        EXPECT_TRUE(fails([&] { checkWritable(tree, {}, format); }, message));
        EXPECT_TRUE(fails([&] { writeDocument({.tree = tree}, {format}); }, message));
    };
    const Quadtree trillion = tiledTree(kLife, "*$", 23);
    for (const Format format : {Format::Rle, Format::Plaintext, Format::Life106, Format::Csv}) {
        EXPECT_FALSE(holdsTrees(format));
        refusedAs(trillion, format, "it has 1,099,511,627,776 cells, and the limit is 500,000,000");
    }
    for (const Format format : {Format::Macrocell, Format::Scene, Format::Link})
        EXPECT_NO_THROW(checkWritable(trillion, {}, format));

    // 2^27 cells in a square of 2^14.
    const Quadtree stripes = tiledTree(kLife, "1 0 1 0 1", 14);
    refusedAs(stripes, Format::Csv,
              "too large for CSV: its 134,217,728 cells would take at least 2,415,919,104 bytes, and the limit is "
              "200,000,000");
    for (const Format format : {Format::Rle, Format::Plaintext, Format::Life106})
        refusedAs(stripes, format, "bytes, and the limit is 200,000,000");
    EXPECT_NO_THROW(checkWritable(tiledTree(kLife, "1 1 1 1 1", 14), {}, Format::Rle));
}

TEST(Write, DyingCellsThatAreLeftOutOfATreeDoNotCount) {
    const Scene scene{.laws = lawsWithStates(3), .tree = tiledTree("/2/3", "1 2 2 2 2", 40).with(testing::glider())};
    EXPECT_EQ(patternIn(writeDocument(scene, {Format::Life106})).cells, testing::glider());
}

TEST(Write, ATreeMustSuitItsScene) {
    const Quadtree tree = tiledTree("/2/3", "1 0 1 0 2", 40);
    const Laws laws = lawsWithStates(3);
    for (const Format format : {Format::Macrocell, Format::Scene, Format::Rle}) {
        EXPECT_TRUE(fails([&] { writeDocument({.tree = tree}, {format}); }, "state 2"));
        EXPECT_TRUE(fails([&] { writeDocument({.laws = laws, .cells = testing::glider(), .tree = tree}, {format}); },
                          "both cells and a tree"));
    }
    EXPECT_TRUE(fails(
        [&] {
            writeDocument({.grid = {Edges::Wrap, {0, 8}}, .laws = laws, .tree = tree}, {Format::Link});
        },
        "infinite plane"));
}

TEST(Version1, ATreeOpensWhole) {
    const Scene scene = sceneIn(kVersion1TreeLink);
    EXPECT_EQ(scene.generation, 9U);
    // Squares of 32x32 lie along the diagonal of a root of level 40, with five cells each.
    const Quadtree tree = scene.tree.value();
    EXPECT_TRUE(tree.population() == Population{5} << 35U);
    const CellMap square = tree.cellsIn({0, 1, 32, 32});
    EXPECT_EQ(square.points(), (std::vector<Point>{{0, 1}, {15, 3}, {16, 17}, {31, 19}, {9, 32}}));
    EXPECT_EQ(statesOf(square), (std::vector{1, 3, 1, 3, 2}));
    EXPECT_TRUE(sceneIn(writeDocument(scene, {Format::Link})) == scene);
}

TEST(Scene, ATreeIsChecked) {
    const auto branch = [](const Quadtree::Children& quarters) {
        std::string bytes;
        for (const Quadtree::Index quarter : quarters) appendNumber(bytes, quarter, 4);
        return bytes;
    };
    const auto link = [](std::string_view bytes, std::string_view more = "") {
        return sealedLink(fmt::format("1+b{}{}", packed(bytes), more));
    };
    constexpr Quadtree::Index kNext = 0xffff'ffff;
    const std::string noCell(32, '\0');
    const std::string oneCell = '\1' + noCell.substr(1);
    const std::string root = branch({0, 0, 0, kNext});
    const std::string tree = "\5\1" + root + oneCell;
    EXPECT_EQ(sceneIn(link(tree)).cells.points(), (std::vector<Point>{{0, 1}}));
    for (std::size_t length = 0; length < tree.size(); ++length)
        EXPECT_TRUE(refused(link(tree.substr(0, length)), "cut short")) << length;

    const std::vector<std::pair<std::string, std::string_view>> cases{
        {link(tree + '\1'), "something follows"},
        {link("\4\1" + oneCell), "level 4"},
        {link("\100\1" + root), "level 64"},
        {link("\5\11" + root), "9 bits"},
        {link("\5\1" + branch({1, kNext, 0, 0}) + oneCell), "no node 1 of level 4"},
        {link("\5\1" + branch({})), "empty node"},
        {link("\5\1" + root + noCell), "empty node"},
        {link("\77\1" + repeated(branch({kNext, 0, 0, 0}), 59) + oneCell), "2^62"},
        {link("\5\2" + root + noCell + oneCell), "state 2, which the rule 'B3/S23' lacks"},
        {link(tree, "+gT64,64"), "infinite plane"},
        {link(tree, "+mmajority"), "colours of the mode majority"},
        {link(tree, "+o1+w8+h8"), "both a soup and a tree"},
        {link(tree, "+cY2CAAFYozQ2lWaA0AA"), "both cells and a tree"},
    };
    for (const auto& [text, cause] : cases) EXPECT_TRUE(refused(text, cause)) << cause;
    EXPECT_EQ(sceneIn(link(tree, "+mdensity")).cells.population(), 1U);
}

TEST(Limits, TheNodesOfAScene) {
    // Twelve levels in which every quarter is new name 4^12 nodes.
    const std::size_t branches = ((std::size_t{1} << 24U) - 1) / 3;
    EXPECT_TRUE(fails([&] { unpackTree(packed("\40\1" + std::string(16 * branches, '\xff'))); }, "8,000,000 nodes"));
}

}  // namespace
}  // namespace chromalife::formats
