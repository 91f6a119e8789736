// What only the compute engine has: tiles that come, go and sleep, and a limit on memory.
#include "core/messages.hpp"
#include "engines/pair.hpp"
#include "gpu/baseline.hpp"
#include "reference/reference_engine.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

void addTo(CellMap& cells, const CellMap& more) {
    for (const Point cell : more.points()) cells.add(cell);
}

CellMap everything(Engine& engine) {
    return engine.read(kWholePlane, Detail::CellsAndColours);
}

std::size_t tileCount(const gpu::GpuEngine& plane) {
    return std::get<std::unique_ptr<gpu::PlaneStorage>>(plane.anyStorage())->pool().tileCount();
}

/// By the last report, which is up to 60 generations old.
std::size_t awakeCount(const gpu::GpuEngine& plane) {
    return std::get<std::unique_ptr<gpu::PlaneStorage>>(plane.anyStorage())->feed().awakeAfter(0);
}

class Compute : public ComputeTest {
protected:
    /// A soup 150 by 100 on the GPU and in the reference.
    static std::pair<std::unique_ptr<gpu::GpuEngine>, std::unique_ptr<Engine>> twinSoups(const Grid& grid,
                                                                                         const Laws& laws) {
        auto twins = std::pair(computeEngine(device(), grid, laws), reference::makeEngine(grid, laws));
        twins.first->sow({{150, 100}});
        twins.second->sow({{150, 100}});
        return twins;
    }
};

TEST_F(Compute, ALoneGliderFliesInConstantMemory) {
    gpu::GpuEngine plane(device(), gpu::Stage::Compute, {}, {}, 0);
    plane.load(glider());
    const std::size_t bytes = plane.memoryBytes();
    for (int leg = 0; leg < 100; ++leg) {
        plane.step(1000);
        ASSERT_LE(tileCount(plane), 16U);
    }
    EXPECT_EQ(plane.memoryBytes(), bytes);
    EXPECT_EQ(plane.read(kWholePlane, Detail::Cells), glider({25'000, 25'000}));
}

TEST_F(Compute, TilesAreFreedAndTheAtlasShrinksAroundWhatIsLeft) {
    for (const Mode mode : {Mode::Monochrome, Mode::Random}) {
        CellMap cells = glider({20, 20});
        for (int i = 1; i <= 1100; ++i) cells.add({i * 128 + 30, 30});
        gpu::GpuEngine plane(device(), gpu::Stage::Compute, {}, {Rule{}, {mode}}, 0);
        gpu::GpuEngine alone(device(), gpu::Stage::Compute, {}, {Rule{}, {mode}}, 0);
        plane.load(cells);
        alone.load(glider({20, 20}));
        EXPECT_GE(tileCount(plane), 1101U);
        EXPECT_GT(plane.memoryBytes(), 10 * alone.memoryBytes());
        for (gpu::GpuEngine* engine : {&plane, &alone}) {
            engine->paint({20, 20, 3, 3});
            engine->step(120);
        }
        EXPECT_EQ(tileCount(plane), tileCount(alone));
        EXPECT_EQ(plane.memoryBytes(), alone.memoryBytes());
        EXPECT_EQ(plane.read(kWholePlane, Detail::Cells), glider({50, 50}));
        EXPECT_EQ(everything(plane), everything(alone));
    }
}

TEST_F(Compute, SettledTilesSleepInTheRightPhase) {
    const auto ash = [](bool turned) {
        CellMap cells = drawn({"OO", "OO"}, {-1, -1});
        addTo(cells, turned ? drawn({"O", "O", "O"}, {192, 62}) : drawn({"OOO"}, {191, 63}));
        return cells;
    };
    gpu::GpuEngine plane(device(), gpu::Stage::Compute, {}, {}, 0);
    plane.load(ash(false));
    plane.step(120);
    EXPECT_GT(tileCount(plane), 0U);
    EXPECT_EQ(awakeCount(plane), 0U);
    plane.step(1'000'000'000'001);
    EXPECT_EQ(plane.generation(), 1'000'000'000'121U);
    EXPECT_EQ(plane.read(kWholePlane, Detail::Cells), ash(true));

    plane.put(glider({1000, 20}));
    plane.step(120);
    EXPECT_GE(awakeCount(plane), 1U);
    EXPECT_LE(awakeCount(plane), 4U);
}

TEST_F(Compute, SleepersWakeWhenAGliderArrivesAtAnyPhaseAndOffset) {
    // 64 collisions far apart, each a cell further along its tile. Over the turns the gliders arrive at every moment
    // of two rounds, and from all four sides.
    for (int turn = 0; turn < 4; ++turn) {
        const Point mirror{turn % 2 == 0 ? 1 : -1, turn / 2 == 0 ? 1 : -1};
        CellMap cells;
        for (int site = 0; site < 64; ++site) {
            CellMap collision = site % 2 == 0 ? drawn({"OO", "OO"}) : drawn({"OOO"});
            const int distance = 80 + site % 3;
            addTo(collision, glider({-distance + site % 5 - 2, -distance}));
            const Point origin{site * 513, site * 13 + turn};
            for (const Point cell : collision.points()) cells.add(origin + Point{cell.x * mirror.x, cell.y * mirror.y});
        }
        const auto reference = reference::makeEngine(Grid{}, {});
        reference->load(cells);
        reference->step(turn);
        gpu::GpuEngine plane(device(), gpu::Stage::Compute, {}, {}, reference->generation());
        plane.load(reference->read(kWholePlane, Detail::Cells));

        plane.step(96);
        EXPECT_LE(awakeCount(plane), 3 * 64U) << "more than the gliders are awake";
        plane.step(300);
        reference->step(396);
        ASSERT_EQ(everything(plane), everything(*reference)) << turn;
    }
}

TEST_F(Compute, MoreTilesThanOneDispatchTakesAreAllStepped) {
    // A glider in the middle of each of 33,124 tiles, which is over the 32,768 of one indirect dispatch.
    const auto fleet = [](int travelled) {
        CellMap cells;
        forEachCellOf(Rect{0, 0, 182, 182}, [&](Point tile) {
            addTo(cells, glider(tile * 64 + Point{25 + travelled, 25 + travelled}));
        });
        return cells;
    };
    const auto plane = computeEngine(device(), Grid{}, {});
    plane->load(fleet(0));
    plane->step(12);
    EXPECT_TRUE(plane->read(kWholePlane, Detail::Cells) == fleet(3));
}

TEST_F(Compute, RunningOutOfMemoryClipsNothingAndTheWorldCanGoOn) {
    const std::uint64_t plenty = device().capabilities().memoryBudget;
    for (const Mode mode : {Mode::Monochrome, Mode::Majority}) {
        // Each glider needs more tiles as it nears a corner.
        CellMap cells;
        for (int i = 0; i < 40; ++i) addTo(cells, glider({i * 256 + 30, 30}));
        const auto plane = computeEngine(device(), Grid{}, {Rule{}, {mode}});
        const auto reference = reference::makeEngine(Grid{}, plane->laws());
        limitMemoryTo(plane->memoryBytes());
        plane->load(cells);
        reference->load(cells);
        for (int attempt = 0; attempt < 2; ++attempt) {
            EXPECT_TRUE(mentions(messageFrom<MachineError>([&] { plane->step(300); }), "out of memory"));
        }
        EXPECT_GT(plane->generation(), 80U);
        reference->step(plane->generation());
        EXPECT_EQ(everything(*plane), everything(*reference));
        EXPECT_EQ(plane->census(), reference->census());

        limitMemoryTo(plenty);
        const auto copy = plane->clone();
        for (Engine* engine : {static_cast<Engine*>(plane.get()), copy.get(), reference.get()}) engine->step(60);
        EXPECT_EQ(everything(*plane), everything(*reference));
        EXPECT_EQ(everything(*copy), everything(*reference));
    }
}

TEST_F(Compute, ARefusedEditChangesNothingAndErasingMakesRoomToGoOn) {
    CellMap fleet;
    for (int i = 1; i < 40; ++i) addTo(fleet, glider({i * 256 + 30, 30}));
    CellMap tooMany;
    for (int i = 0; i < 500; ++i) tooMany.add({i * 64, 1000});
    const auto plane = computeEngine(device(), Grid{}, {});
    plane->load(glider({30, 30}));
    limitMemoryTo(plane->memoryBytes());

    EXPECT_THROW(plane->put(tooMany), MachineError);
    plane->put(fleet);
    EXPECT_THROW(plane->step(400), MachineError);
    EXPECT_GT(plane->generation(), 80U);
    plane->erase(plane->read({200, -200, 20'000, 400}, Detail::Cells));
    plane->step(400 - plane->generation());
    EXPECT_EQ(plane->read(kWholePlane, Detail::Cells), glider({130, 130}));
}

TEST_F(Compute, AGridTooLargeIsRefusedWithTheLargestThatFits) {
    limitMemoryTo(3'000'000);
    for (const Laws& laws : {Laws{}, Laws{Rule{}, {Mode::Majority}}, Laws{Rule{}, {Mode::Majority, false}}}) {
        const auto makeSquare = [&](int side) { return computeEngine(device(), {Edges::Wrap, {side, side}}, laws); };
        const std::string message = messageFrom<MachineError>([&] { makeSquare(kMaxGridSide); });
        ASSERT_TRUE(mentions(message, "the largest square that this GPU holds"));
        const int side = std::stoi(message.substr(message.rfind(' ')));
        EXPECT_LE(makeSquare(side)->memoryBytes(), 3'000'000U);
        EXPECT_THROW(makeSquare(side + 1), MachineError);
    }
}

TEST_F(Compute, MonochromeCostsTwoBitsACellAndAModeThatDoesNotFitChangesNothing) {
    const auto engine = computeEngine(device(), {Edges::Wrap, {1024, 1024}}, {});
    EXPECT_EQ(engine->memoryBytes(), 1024U * 1024 / 4);
    engine->load(glider());
    limitMemoryTo(1'000'000);
    EXPECT_THROW(engine->setLaws({Rule{}, {Mode::Majority}}), MachineError);
    EXPECT_EQ(engine->laws(), Laws{});
    engine->step(8);
    EXPECT_EQ(engine->read(kWholePlane, Detail::Cells), glider({2, 2}));
}

TEST_F(Compute, TheBaselineDoesTheSameWorkAsTheReference) {
    for (const ColourSettings& colour :
         {ColourSettings{}, ColourSettings{Mode::Majority}, ColourSettings{Mode::BlendWheel, false, 0.05}}) {
        const Grid grid{Edges::Wrap, {150, 100}};
        const Detail detail = colour.storesColour() ? Detail::CellsAndColours : Detail::Cells;
        const auto reference = twinSoups(grid, {Rule{}, colour}).second;
        gpu::Baseline baseline(device(), grid.size, reference->laws(), reference->read(kWholePlane, detail));
        baseline.step(25);
        reference->step(25);
        EXPECT_EQ(baseline.read(), reference->read(kWholePlane, detail)) << infoOf(colour.mode).name;
    }
}

}  // namespace
}  // namespace chromalife::testing
