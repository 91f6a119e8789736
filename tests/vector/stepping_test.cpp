#include <random>

#include "twins.hpp"

namespace chromalife::testing {
namespace {

constexpr std::array kEdges{Edges::Wrap, Edges::Dead};

/// By turns it counts its neighbours or is any table at all, in each neighbourhood. Half have B0.
Rule randomRule(std::mt19937& random, int turn) {
    const auto counts = [&] { return static_cast<std::uint16_t>(random() % 512); };
    BlockRule rule = BlockRule::counting({counts(), counts()}, static_cast<Neighbourhood>(turn % 3));
    for (unsigned block = 0; block < BlockRule::kBlocks && turn % 4 == 3; ++block) {
        rule.table[block] = (block & rule.mask()) == block ? random() % 2 == 0 : rule.table[block & rule.mask()];
    }
    return {rule};
}

Size randomSize(std::mt19937& random, Size most) {
    return {1 + static_cast<int>(random() % most.width), 1 + static_cast<int>(random() % most.height)};
}

TEST(VectorStepping, RandomRulesAfterAwkwardCounts) {
    std::mt19937 random(1);
    for (int turn = 0; turn < 48; ++turn) {
        const Laws laws{.rule = randomRule(random, turn), .seed = random()};
        Twins twins({kEdges[random() % 2], randomSize(random, {150, 50})}, laws, random() % 2);
        twins.sow();
        twins.step({1, 63, 1000});
    }
}

TEST(VectorStepping, RandomRulesInRandomModes) {
    std::mt19937 random(2);
    for (int turn = 0; turn < 96; ++turn) {
        const std::uint64_t seed = random();
        const Laws laws{randomRule(random, turn / 8), rollColourSettings(seed, static_cast<Mode>(turn % 8)), seed};
        Twins twins({kEdges[random() % 2], randomSize(random, {70, 30})}, laws,
                    std::uint64_t{random()} << 8U | turn % 3);
        twins.sow();
        twins.step({1, 63});
    }
}

TEST(VectorStepping, RulesThatNeedNoGate) {
    for (const char* rule : {"B/S", "B/S012345678", "B012345678/S012345678", "B012345678/S", "B/SV", "B/S0123456H"}) {
        Twins twins({Edges::Dead, {40, 20}}, lawsOf(rule, Mode::Majority, false));
        twins.sow();
        twins.step({1, 2});
    }
}

TEST(VectorStepping, GridsSmallerThanTheHalo) {
    for (const Edges edges : kEdges) {
        for (const int width : {1, 2, 3, 5, 31, 32, 33, 64, 65}) {
            for (const int height : {1, 2, 3, 17}) {
                for (const Mode mode : {Mode::Density, Mode::BlendWheel}) {
                    Twins twins({edges, {width, height}}, lawsOf("B1357/S02468", mode, false));
                    twins.sow(0.6);
                    twins.step({1, 33});
                }
            }
        }
    }
}

// A tile's core is at most 1472x512, or 448x192 with colour. The last may be thinner than a halo.
TEST(VectorStepping, AcrossTheSeamsOfTiles) {
    for (const Edges edges : kEdges) {
        for (const char* rule : {"B3/S23", "B36/S125", "B2-a/S12"}) {
            for (const Size size : {Size{1472, 9}, {1473, 70}, {2975, 11}, {4500, 5}, {37, 1027}}) {
                Twins twins({edges, size}, lawsOf(rule));
                twins.sow();
                twins.step({1, 63});
            }
        }
        for (const Size size : {Size{448, 7}, {449, 40}, {911, 9}, {1400, 5}, {21, 387}}) {
            Twins twins({edges, size}, lawsOf("B3/S23", Mode::BlendSpectrum, size.height % 2 == 0));
            twins.sow();
            twins.step({1, 35});
        }
    }
}

TEST(VectorStepping, LifeEntersEmptyTilesAndLeavesThem) {
    for (const auto& [mode, size] : {std::pair{Mode::Monochrome, Size{1600, 40}}, {Mode::Age, {600, 40}}}) {
        const Grid grid{Edges::Wrap, size};
        Twins twins(grid, lawsOf("B3/S23", mode));
        twins.change([&](Engine& engine) { engine.load(glider({grid.rect().right() - 20, 0})); });
        twins.step({100, 300});
    }
}

TEST(VectorStepping, EveryModeWithEveryOption) {
    for (const ModeInfo& info : modes()) {
        for (int options = 0; options < 4; ++options) {
            Laws laws = lawsOf("B3/S23", info.mode, options % 2 == 0);
            laws.colour.spectrum = options < 2;
            laws.colour.mutation = std::array{0.0, 0.02, 0.3, 1.0}[options];
            laws.colour.numbers = rollNumbers(options);
            Twins twins({kEdges[options / 2], {75, 53}}, laws);
            twins.sow();
            twins.step({1, 63, options == 0 ? 1000U : 17U});
        }
    }
}

TEST(VectorStepping, AWorldLargeEnoughToShareOutUnasked) {
    Laws laws = lawsOf("B3/S23", Mode::BlendWheel);
    laws.colour.spectrum = false;
    for (laws.seed = 0; laws.seed < 5; laws.seed += 2) {
        Twins twins({Edges::Wrap, {500, 400}}, laws);
        twins.sow();
        twins.step({17});
    }
}

// Only images bring these: any tone and chroma, the colour 0, and hues that cancel or lie on the axes.
TEST(VectorStepping, ColoursThatNoSoupHas) {
    std::mt19937 random(3);
    for (const Mode mode : {Mode::Majority, Mode::BlendWheel, Mode::BlendSpectrum, Mode::Age}) {
        for (const std::uint32_t kept : {0xffffffffU, 0x8080c000U, 0x00008000U, 0x0000e001U}) {
            const Grid grid{Edges::Wrap, {120, 80}};
            CellMap cells;
            forEachCellOf(grid.rect(), [&](Point cell) {
                if (random() % 8 < (cell.x < 0 ? 2U : 7U)) cells.add(cell, Colour::unpack(random() & kept));
            });
            Twins twins(grid, lawsOf("B12345678/S012345678", mode, false));
            twins.change([&](Engine& engine) { engine.load(cells); });
            twins.step({1, 2});
        }
    }
}

// Each pair of cells is alone, so both become the blend of just those two.
TEST(VectorStepping, BlendWheelAtEveryAngle) {
    const Grid grid{Edges::Dead, {3 * 256, 2 * 256}};
    CellMap cells;
    for (int hue = 0; hue < kHueTurn; ++hue) {
        const Point first = grid.anchor() + Point{hue % 256 * 3, hue / 256 * 2};
        cells.add(first, Colour{});
        cells.add(first + Point{1, 0}, {static_cast<std::uint16_t>(hue)});
    }
    Twins twins(grid, lawsOf("B/S1", Mode::BlendWheel, false));
    twins.change([&](Engine& engine) { engine.load(cells); });
    twins.step({1});
}

TEST(VectorStepping, StopsAfterOneStrideWhenTimeIsUp) {
    const auto engine = simd::makeEngine({Edges::Wrap, {64, 64}}, {});
    EXPECT_EQ(engine->step(1'000'000, 0), static_cast<std::uint64_t>(engine->stride()));
    EXPECT_EQ(engine->generation(), static_cast<std::uint64_t>(engine->stride()));
}

}  // namespace
}  // namespace chromalife::testing
