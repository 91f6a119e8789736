// The GPU gives the reference's cells and colours, to the bit.
#include <fmt/core.h>

#include <random>

#include "core/error.hpp"
#include "engines/pair.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

constexpr std::array<Size, 13> kAwkwardSizes{{{1, 1},
                                              {2, 3},
                                              {3, 2},
                                              {31, 31},
                                              {32, 32},
                                              {33, 33},
                                              {127, 127},
                                              {128, 65},
                                              {129, 129},
                                              {143, 1},
                                              {1, 200},
                                              {256, 330},
                                              {1021, 769}}};

Grid gridOf(Edges edges, Size size) {
    return edges == Edges::Infinite ? Grid{} : Grid{edges, size};
}

std::string describe(const Grid& grid, Size size, const Laws& laws) {
    return fmt::format("{} {}x{} {} {} seed {} persistence {} mutation {} spectrum {}", nameOf(grid.edges), size.width,
                       size.height, toString(laws.rule), infoOf(laws.colour.mode).name, laws.seed,
                       laws.colour.persistence, laws.colour.mutation, laws.colour.spectrum);
}

/// Every combination of the options that a mode has.
std::vector<ColourSettings> everySetting(Mode mode) {
    std::vector<ColourSettings> all;
    const ModeInfo& info = infoOf(mode);
    for (unsigned options = 0; options < 8; ++options) {
        const ColourSettings settings{mode, (options & 1U) != 0, (options & 2U) != 0 ? 0.05 : 0, (options & 4U) != 0};
        if ((settings.persistence && !info.hasPersistence) || (settings.mutation > 0 && !info.hasMutation) ||
            (settings.spectrum && !info.hasSpectrum)) {
            continue;
        }
        all.push_back(settings);
    }
    return all;
}

class EveryMode : public GlTest, public ::testing::WithParamInterface<std::tuple<ModeInfo, Edges, gpu::Stage>> {
protected:
    bool computes() const override { return std::get<gpu::Stage>(GetParam()) == gpu::Stage::Compute; }
};

TEST_P(EveryMode, AgreesAtAwkwardSizesWithEveryOption) {
    const auto [info, edges, stage] = GetParam();
    std::uint64_t seed = 0;
    for (const Size size : kAwkwardSizes) {
        for (ColourSettings settings : everySetting(info.mode)) {
            settings.numbers = rollNumbers(++seed);
            // The two stages share the code that depends on size, so the slower one is spared the largest.
            if (stage == gpu::Stage::Fragment && size.area() > 20'000) continue;
            const Laws laws{Rule{}, settings, seed};
            SCOPED_TRACE(describe(gridOf(edges, size), size, laws));
            Pair pair(device(), gridOf(edges, size), laws, stage);
            pair.sow(size, size.area() < 10 ? 0.7 : 0.45);
            const bool small = size.area() < 100'000;
            if (small) {
                ASSERT_TRUE(pair.agree());
                pair.step(1);
                ASSERT_TRUE(pair.agree());
            }
            pair.step(small || !info.storesColour ? 19 : 3);
            ASSERT_TRUE(pair.agree());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Agreement, EveryMode,
                         ::testing::Combine(::testing::ValuesIn(modes().begin(), modes().end()),
                                            ::testing::Values(Edges::Wrap, Edges::Dead, Edges::Infinite),
                                            EachStage::stages()),
                         [](const auto& test) {
                             std::string title(std::get<0>(test.param).title);
                             std::erase(title, ' ');
                             return fmt::format("{}_{}_{}", title, nameOf(std::get<1>(test.param)),
                                                nameOf(std::get<2>(test.param)));
                         });

/// A kernel for finite grids, and a maker whose GPUs are offered it.
struct Offer {
    std::string_view kernel;
    std::string_view vendor;
};

class EveryShape : public ComputeTest, public ::testing::WithParamInterface<Offer> {};

TEST_P(EveryShape, AgreesAcrossSeamsAndEdges) {
    if (!GetParam().vendor.empty()) poseAs(device(), GetParam().vendor);
    // Between them: every kind of seam, more than one strip and tile each way, work groups that are far from a dead
    // edge, and a grid shorter than the pipeline.
    const std::array<Grid, 5> grids{{{Edges::Wrap, {3968, 330}},
                                     {Edges::Wrap, {3900, 340}},
                                     {Edges::Wrap, {133, 3}},
                                     {Edges::Dead, {GetParam().kernel.starts_with("tile") ? 400 : 16500, 470}},
                                     {Edges::Dead, {5, 7}}}};
    for (const Grid& grid : grids) {
        SCOPED_TRACE(describe(grid, grid.size, {}));
        Pair pair(device(), grid, {});
        pair.gpu->useKernel(GetParam().kernel);
        ASSERT_EQ(pair.gpu->kernel(), GetParam().kernel);
        const int stride = pair.gpu->stride();
        pair.sow(grid.size);
        pair.step(2 * stride + 1);
        pair.step(stride);
        ASSERT_EQ(pair.gpu->checksums(), pair.cpu->checksums());
    }
}

INSTANTIATE_TEST_SUITE_P(Agreement, EveryShape,
                         ::testing::Values(Offer{"stream-8x128", ""}, Offer{"stream-4x128", "NVIDIA"},
                                           Offer{"stream-3x128", "AMD"}, Offer{"shuffled-6x128", "NVIDIA"},
                                           Offer{"tile-16x8", "NVIDIA"}),
                         [](const auto& test) {
                             std::string name(test.param.kernel);
                             std::replace(name.begin(), name.end(), '-', '_');
                             return name;
                         });

class Agreement : public EachStage {};
INSTANTIATE_TEST_SUITE_P(Each, Agreement, EachStage::stages(), EachStage::nameOfTest);

TEST_P(Agreement, RandomRules) {
    std::mt19937 random(2);
    for (std::uint64_t seed = 1; seed <= 14; ++seed) {
        const auto mask = [&] { return static_cast<std::uint16_t>(random() & 0x1ffU); };
        const Rule rule{BlockRule::counting({mask(), mask()})};
        const Laws laws{rule, rollColourSettings(seed, modes()[seed % modes().size()].mode), seed};
        const Size size{20 + static_cast<int>(random() % 200), 20 + static_cast<int>(random() % 100)};
        const Grid grid = gridOf(static_cast<Edges>(seed % 3), size);
        SCOPED_TRACE(describe(grid, size, laws));
        Pair pair(device(), grid, laws, GetParam());
        pair.sow(size);
        pair.step(27);
        ASSERT_TRUE(pair.agree());
    }
}

struct QueuedWorld {
    std::string_view rule;
    std::string_view grid;
    ColourSettings colour;
};

TEST_F(ComputeTest, ColourQueueAgreesInEveryKindOfWorldEvenWhenItOverflows) {
    poseAs(device(), "AMD");
    // Without persistence a fresh soup asks for more than a queue of colours in each block, and B1357/S1357 for two.
    for (const auto& [rule, suffix, colour] :
         {QueuedWorld{"B3/S23", "T300,130", {Mode::BlendWheel, false, 0.01}},
          QueuedWorld{"B3/S23", "", {Mode::BlendWheel}}, QueuedWorld{"B1357/S1357", "P257,66", {Mode::Majority, false}},
          QueuedWorld{"B013/S0146", "T3,2", {Mode::Age}},
          QueuedWorld{"345/2/4", "K130*,65", {Mode::BlendSpectrum, false}},
          QueuedWorld{"R3,C5,M1,S6..14,B7..11,NN", "", {Mode::Majority, false}}}) {
        SCOPED_TRACE(rule);
        const Grid grid = parseGridSuffix(suffix);
        Pair pair(device(), grid, {parseRule(rule), colour});
        ASSERT_EQ(pair.gpu->kernel(), "colour-queued");
        pair.sow(grid.finite() ? grid.size : Size{300, 130});
        pair.step(13);
        EXPECT_TRUE(pair.agree());
    }
}

TEST_P(Agreement, WorldLargerThanTheLargestTexture) {
    gl::Capabilities small = device().capabilities();
    small.maxTextureSide = 128;
    device().limitTo(small);
    for (const Mode mode : {Mode::Monochrome, Mode::Majority}) {
        const Grid grid{Edges::Wrap, {700, 450}};
        Pair pair(device(), grid, {Rule{}, {mode}}, GetParam());
        pair.sow(grid.size);
        pair.step(21);
        ASSERT_TRUE(pair.agree());

        pair.gpu = gpuEngine(device(), GetParam(), grid, pair.cpu->laws(), 21);
        pair.gpu->load(pair.cpu->read(kWholePlane, Detail::CellsAndColours));
        pair.step(9);
        EXPECT_TRUE(pair.agree());
    }
}

TEST_P(Agreement, ThroughEditsChangesOfLawAndClones) {
    for (const Edges edges : {Edges::Wrap, Edges::Dead, Edges::Infinite}) {
        const Size size{150, 90};
        const Rect area = Rect::centred(size);
        Pair pair(device(), gridOf(edges, size), {}, GetParam());
        pair.sow(size, 0.2);
        std::mt19937 random(7);
        for (int turn = 0; turn < 60; ++turn) {
            SCOPED_TRACE(fmt::format("{}, turn {}", nameOf(edges), turn));
            CellMap stroke;
            const int y = area.top + static_cast<int>(random() % size.height);
            for (int x = 0; x < 40; ++x) stroke.add({area.left + (turn * 37 + x) % size.width, y});
            stroke = stroke.painted([colour = vividColour(random())](Point /*cell*/) { return colour; });
            if (turn % 2 == 0)
                pair.both([&](Engine& engine) { turn % 3 == 0 ? engine.erase(stroke) : engine.put(stroke); });
            if (turn % 7 == 0) {
                const Laws laws{Rule{}, rollColourSettings(random()), 5};
                pair.both([&](Engine& engine) {
                    engine.setLaws(laws);
                    engine.paint(narrowed(engine.census().bounds));
                });
            }
            if (turn % 5 == 0) pair.gpu = std::make_unique<gpu::GpuEngine>(*pair.gpu);
            pair.step(random() % 20);
            ASSERT_TRUE(pair.agree());
        }
    }
}

TEST_P(Agreement, PlaneThroughSleepAndWaking) {
    Pair pair(device(), Grid{}, {}, GetParam());
    pair.sow({200, 200});
    for (const int generations : {1200, 6, 6, 1, 600, 5, 18, 1200}) {
        pair.step(generations);
        ASSERT_TRUE(pair.agree());
    }
    // A change of rule must wake what had settled under the old one.
    pair.both([](Engine& engine) { engine.setLaws({parseRule("B3/S13"), {}}); });
    pair.step(24);
    EXPECT_TRUE(pair.agree());
}

TEST_P(Agreement, PlaneAtTheSpeedOfLight) {
    Pair pair(device(), Grid{}, {parseRule("B1/S1"), {}}, GetParam());
    pair.both([](Engine& engine) { engine.load(drawn({"O"}, {57, -6})); });
    pair.step(200);
    EXPECT_TRUE(pair.agree());
    EXPECT_EQ(pair.gpu->census().bounds, (Rect{57 - 200, -6 - 200, 401, 401}));
}

TEST_P(Agreement, PartialReads) {
    for (const Edges edges : {Edges::Wrap, Edges::Infinite}) {
        Pair pair(device(), gridOf(edges, {300, 200}), {Rule{}, {Mode::Random}}, GetParam());
        pair.sow({300, 200});
        const Rect part{-77, -3, 400, 50};
        const CellMap cells = pair.gpu->read(part, Detail::CellsAndColours);
        EXPECT_EQ(cells, pair.cpu->read(part, Detail::CellsAndColours));
        EXPECT_EQ(cells.bounds(), (Rect{-77, -3, 227, 50}));
    }
}

}  // namespace
}  // namespace chromalife::testing
