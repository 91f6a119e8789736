// The reference agrees with bgolly, cell for cell, in every family and on every grid. families_test.cpp holds the GPU
// engines against the reference in the same ones.
#include <fmt/core.h>

#include <random>
#include <sstream>

#include "engines/pair.hpp"
#include "engines/specimens.hpp"
#include "support/cells.hpp"
#include "support/process.hpp"

namespace chromalife::testing {
namespace {

/// `state` is 0 for dead cells.
void addRun(CellMap& cells, Point first, int length, int state) {
    if (state > 0) cells.addRun(first, length);
    for (int x = 0; x < length && state > 1; ++x) cells.setState(first + Point{x, 0}, static_cast<std::uint8_t>(state));
}

CellMap decodeRle(std::string_view text) {
    CellMap cells;
    Point at;
    int count = 0;
    int stateBase = 0;
    for (const char symbol : text.substr(text.find('\n', text.find("x =")))) {
        if (symbol >= '0' && symbol <= '9') {
            count = 10 * count + symbol - '0';
        } else if (symbol >= 'p' && symbol <= 'y') {
            stateBase = 24 * (symbol - 'o');
        } else if (symbol != '\n' && symbol != '!') {
            const int length = std::max(std::exchange(count, 0), 1);
            const int lettered = symbol >= 'A' && symbol <= 'X' ? stateBase + symbol - 'A' + 1 : 0;
            addRun(cells, at, length, symbol == 'o' ? 1 : lettered);
            at = symbol == '$' ? Point{0, at.y + length} : at + Point{length, 0};
            stateBase = 0;
        }
    }
    return cells;
}

/// The RLE that bgolly writes has no position, but its script mode tells the bounds.
Point cornerInGolly(const std::string& file, const std::string& algorithm, int generations) {
    std::string script = "load " + file + '\n';
    // On a finite grid a longer step is cut to one generation.
    for (int done = 0; done < generations; ++done) script += "step 1\n";
    const ScratchFolder folder;
    const Outcome outcome =
        runToEnd({{"bgolly", "-a", algorithm, "--exec", folder.write("script", script + "edges\n")}});
    constexpr std::string_view kLabel = "Bounding box";
    std::istringstream numbers(outcome.output.substr(outcome.output.rfind(kLabel) + kLabel.size()));
    Point corner;
    EXPECT_TRUE(numbers >> corner.x >> corner.y) << outcome.output << outcome.errors;
    return corner;
}

/// What bgolly makes of an engine's live cells after so many generations.
CellMap askGolly(Engine& engine, int generations) {
    const Rule& rule = engine.laws().rule;
    const CellMap cells = engine.read(kWholePlane, Detail::Cells);
    const Rect area = cells.bounds();
    std::string rle = fmt::format("#CXRLE Pos={},{}\nx = {}, y = {}, rule = {}{}\n", area.left, area.top, area.width,
                                  area.height, toString(rule), gridSuffix(engine.grid()));
    forEachCellOf(area, [&](Point cell) {
        rle += cells.contains(cell) ? 'o' : 'b';
        if (cell.x + 1 == area.right()) rle += cell.y + 1 < area.bottom() ? "$\n" : "!\n";
    });
    const bool wide = std::holds_alternative<RangeRule>(rule.family);
    const std::string algorithm = wide ? "Larger than Life" : rule.states > 2 ? "Generations" : "QuickLife";
    const ScratchFolder folder;
    const std::string result = folder.write("result.rle", "");
    const std::string soup = folder.write("soup.rle", rle);
    const Outcome outcome = runToEnd(
        {{"bgolly", "-q", "-q", "-a", algorithm, "-i", "1", "-m", std::to_string(generations), "-o", result, soup}});
    EXPECT_EQ(outcome.exitCode, 0) << outcome.output << outcome.errors;
    return decodeRle(folder.read("result.rle")).moved(cornerInGolly(soup, algorithm, generations));
}

void expectAsInGolly(Engine& engine, int generations) {
    SCOPED_TRACE(toString(engine.laws().rule) + gridSuffix(engine.grid()));
    engine.sow({soupSizeOn(engine.grid()), 0.4});
    const CellMap expected = askGolly(engine, generations);
    engine.step(static_cast<std::uint64_t>(generations));
    const CellMap found = engine.read(kWholePlane, Detail::Cells);
    EXPECT_GT(expected.population(), 10U);
    EXPECT_EQ(found.bounds(), expected.bounds());
    EXPECT_TRUE(found == expected);
}

class Golly : public ::testing::TestWithParam<Specimen> {
protected:
    void SetUp() override { REQUIRE_OR_SKIP(isInstalled("bgolly"), "bgolly, from the package golly, is needed"); }
};

TEST_P(Golly, AgreesOnEveryGrid) {
    const Laws laws = lawsOf(GetParam());
    for (const std::string_view suffix : kGrids) {
        const Grid grid = parseGridSuffix(suffix);
        // Golly has no tubes for these rules, and neither program has twisted grids.
        if (std::holds_alternative<RangeRule>(laws.rule.family) && (grid.twisted() || grid.tube())) continue;
        expectAsInGolly(*reference::makeEngine(grid, laws), 21);
    }
}

std::vector<Specimen> specimensThatGollyReads() {
    std::vector<Specimen> specimens(kSpecimens.begin(), kSpecimens.end());
    std::erase_if(specimens, [](const Specimen& specimen) { return specimen.tooNewForGolly; });
    return specimens;
}

INSTANTIATE_TEST_SUITE_P(Each, Golly, ::testing::ValuesIn(specimensThatGollyReads()), kNameOfSpecimen);

TEST_F(Golly, AgreesOnWolframsRules) {
    for (const int number : {22, 30, 110, 184}) {
        const Grid grid = parseGridSuffix(kGrids[number % 3]);
        expectAsInGolly(*reference::makeEngine(grid, {parseRule(fmt::format("W{}", number))}), 5);
    }
}

/// Some of Hensel's letters for each count from `first` to 7.
std::string randomHalf(std::mt19937& random, int first) {
    constexpr std::array<std::string_view, 4> kLetters{"ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    std::string half;
    for (int count = first; count <= 7; ++count) {
        std::string letters(kLetters[std::min(count, 8 - count) - 1]);
        std::shuffle(letters.begin(), letters.end(), random);
        half += std::to_string(count) + letters.substr(0, 1 + random() % (letters.size() - 1));
    }
    return half;
}

TEST_F(Golly, AgreesOnRandomRules) {
    std::mt19937 random(11);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const auto mask = [&] { return static_cast<std::uint16_t>(random() & 0x1ffU); };
        const Rule rule = seed % 2 == 0
                              ? parseRule(fmt::format("B{}/S{}", randomHalf(random, 2), randomHalf(random, 1)))
                              : Rule{BlockRule::counting({mask(), mask()})};
        expectAsInGolly(*reference::makeEngine(parseGridSuffix(kGrids[seed % kGrids.size()]), {rule, {}, seed}), 4);
    }
}

TEST_F(Golly, AgreesOnHrotThroughTheSameRuleAsLargerThanLife) {
    EXPECT_EQ(toString(parseRule("R2,C2,S6-9,B7-8")), "R2,C0,M1,S7..10,B7..8,NM");
    expectAsInGolly(*reference::makeEngine({}, {parseRule("R2,C3,S6,7-9,B8,7")}), 6);
}

class GollyAndGpu : public EachStage {};
INSTANTIATE_TEST_SUITE_P(Each, GollyAndGpu, EachStage::stages(), EachStage::nameOfTest);

TEST_P(GollyAndGpu, AgreeWithoutTheReferenceBetweenThem) {
    REQUIRE_OR_SKIP(isInstalled("bgolly"), "bgolly, from the package golly, is needed");
    for (const std::string_view suffix : {"", "T150,70", "P131,67"}) {
        expectAsInGolly(*gpuEngine(device(), GetParam(), parseGridSuffix(suffix), {}), 48);
    }
    const Laws widest{parseRule("R64,C0,M1,S3200..5230,B5220..6600,NC")};
    expectAsInGolly(*gpuEngine(device(), GetParam(), parseGridSuffix("T200,150"), widest), 1);
}

}  // namespace
}  // namespace chromalife::testing
