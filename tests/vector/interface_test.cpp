#include "core/error.hpp"
#include "core/hash.hpp"
#include "support/kept_samples.hpp"
#include "twins.hpp"

namespace chromalife::testing {
namespace {

constexpr Grid kOddGrid{Edges::Wrap, {203, 131}};

/// Hue shows in its light too.
struct HuedSamples final : KeptSamples {
    LinearRgb lightOf(Colour colour) const override { return {colour.hue / 65535.0F, colour.tone / 255.0F, 0.3F}; }
};

void expectSameReadings(const Twins& twins) {
    twins.expectSame([](const Engine& engine) { return engine.census(); });
    for (const Rect& area : {kWholePlane, Rect{-70, -3, 135, 40}, {90, 60, 99, 99}, {5, 5, 1, 1}, {500, 0, 9, 9}, {}}) {
        for (const Detail detail : {Detail::Cells, Detail::CellsAndColours}) {
            twins.expectSame([&](const Engine& engine) { return engine.read(area, detail); });
        }
    }
    const Point anchor = twins.reference().grid().anchor();
    for (const SampleGrid& grid : {SampleGrid{{-120, -9}, 0, {150, 90}},
                                   {anchor + Point{6, -4}, 1, {120, 30}},
                                   {anchor - Point{64, 64}, 6, {6, 5}},
                                   {{900, 900}, 2, {3, 3}}}) {
        twins.expectSame([&](const Engine& engine) {
            HuedSamples kept;
            engine.sample(grid, kept);
            return std::pair(kept.cells, kept.light);
        });
    }
}

TEST(VectorInterface, ReadsAsTheReferenceDoes) {
    for (const Edges edges : {Edges::Wrap, Edges::Dead}) {
        for (const Mode mode : {Mode::Monochrome, Mode::Density, Mode::Random}) {
            Laws laws = lawsOf("B3/S23", mode);
            laws.colour.numbers.densityRadius = edges == Edges::Wrap ? 5 : 2;
            Twins twins({edges, kOddGrid.size}, laws);
            expectSameReadings(twins);
            twins.sow();
            twins.step({5});
            expectSameReadings(twins);
        }
    }
}

TEST(VectorInterface, SowsEveryShapeAndDensity) {
    for (const SoupShapeInfo& info : kSoupShapes) {
        Twins(kOddGrid, lawsOf("B3/S23", Mode::Majority)).sow(0.5, info.shape);
    }
    for (const double density : {0.0, 0.001, 1.0}) Twins(kOddGrid, {}).sow(density);
    Twins(kOddGrid, {}).change([](Engine& engine) { engine.sow({{45, 8}}); });
}

TEST(VectorInterface, PutsAndErasesUpToTheEdges) {
    const Rect area = kOddGrid.rect();
    CellMap edit = glider(area.corner());
    edit.overlay(glider({area.right() - 3, area.bottom() - 3}));
    edit.addRun({area.left, 0}, area.width);
    CellMap coloured = edit.painted([](Point cell) { return vividColour(cellHash({}, cell)); });
    coloured.setState({0, 0}, 2);
    for (const Mode mode : {Mode::Monochrome, Mode::BlendWheel}) {
        Twins twins(kOddGrid, lawsOf("B3/S23", mode));
        twins.change([&](Engine& engine) { engine.load(glider({10, -20})); });
        twins.expectSame([](const Engine& engine) { return engine.census(); });
        twins.change([&](Engine& engine) { engine.put(coloured); });
        twins.step({3});
        twins.change([&](Engine& engine) { engine.erase(coloured); });
        twins.step({3});
        twins.change([&](Engine& engine) { engine.put(edit); });
        twins.step({3});
    }
}

TEST(VectorInterface, ChangesLawsInMidRun) {
    Twins twins(kOddGrid, {});
    twins.sow();
    for (const Laws& laws :
         {lawsOf("B3/S23", Mode::Age), lawsOf("B3/S23", Mode::Majority), lawsOf("B2/S34H", Mode::Age),
          lawsOf("B017/S1", Mode::Density), lawsOf("B36/S23", Mode::Generation)}) {
        twins.change([&](Engine& engine) {
            const bool hadColour = engine.laws().colour.storesColour();
            engine.setLaws(laws);
            if (!hadColour) engine.paint({-50, -50, 90, 70});
        });
        twins.step({5});
    }
}

TEST(VectorInterface, ACopyGoesItsOwnWay) {
    auto engine = simd::makeEngine(kOddGrid, lawsOf("B3/S23", Mode::BlendWheel), 0, 3);
    engine->sow({kOddGrid.size});
    engine->useKernel(engine->kernels().back());
    engine->useKernel("no such kernel");
    engine->step(5);
    const auto copy = engine->clone();
    EXPECT_EQ(copy->kernel(), engine->kernels().back());
    EXPECT_LT(copy->memoryBytes(), engine->memoryBytes());

    const Checksums before = engine->checksums();
    engine->step(20);
    const Checksums after = engine->checksums();
    engine.reset();
    EXPECT_EQ(copy->checksums(), before);
    copy->step(20);
    EXPECT_EQ(copy->checksums(), after);
}

TEST(VectorInterface, RefusesOtherGrids) {
    EXPECT_EQ(simd::objectionTo(kOddGrid, {}), std::nullopt);
    for (const char* suffix : {"T", "T64,0", "P0,64", "T64+1,64", "K64*,64", "C64,64", "S64"}) {
        EXPECT_NE(simd::objectionTo(parseGridSuffix(suffix), {}), std::nullopt) << suffix;
        EXPECT_THROW(simd::makeEngine(parseGridSuffix(suffix), {}), InputError) << suffix;
    }
}

TEST(VectorInterface, RefusesOtherLawsAndChangesNothing) {
    const auto engine = simd::makeEngine(kOddGrid, {});
    engine->sow({kOddGrid.size});
    const Checksums before = engine->checksums();
    for (const Laws& laws :
         {lawsOf("B2/S/C3"), lawsOf("R2,C0,S5-9,B6-7"), Laws{.colour = {ColourMode(CustomMode{})}}}) {
        EXPECT_NE(simd::objectionTo(kOddGrid, laws), std::nullopt);
        EXPECT_THROW(engine->setLaws(laws), InputError);
        EXPECT_EQ(engine->laws(), Laws{});
        EXPECT_EQ(engine->checksums(), before);
    }
}

TEST(VectorInterface, RefusesWhatMemoryCannotHold) {
    const auto tooLargeFor = [](const Laws& laws) {
        const int side = simd::largestSquare(laws) + 1;
        return Grid{Edges::Wrap, {side, side}};
    };
    const Laws coloured = lawsOf("B3/S23", Mode::Random);
    EXPECT_THROW(simd::makeEngine(tooLargeFor(coloured), coloured), NoRoomForColour);
    if (simd::largestSquare({}) == kMaxGridSide) return;
    try {
        simd::makeEngine(tooLargeFor({}), coloured);
        ADD_FAILURE() << "it was made";
    } catch (const NoRoomForColour&) {
        ADD_FAILURE() << "Monochrome would not fit either";
    } catch (const MachineError& error) {
        EXPECT_TRUE(std::string_view(error.what()).starts_with("out of memory: a ")) << error.what();
    }
}

}  // namespace
}  // namespace chromalife::testing
