// All that the HashLife engine does beside stepping, against the reference.
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "hashlife/hashlife_engine.hpp"
#include "reference/reference_engine.hpp"
#include "support/cells.hpp"
#include "support/kept_samples.hpp"

namespace chromalife::testing {
namespace {

struct BesideReference {
    BesideReference(std::string_view rule, Mode mode, int densityRadius = 3) {
        const Laws laws{parseRule(rule), {.mode = mode, .numbers = {.hue = 40, .densityRadius = densityRadius}}};
        found = hashlife::makeEngine({}, laws);
        expected = reference::makeEngine({}, laws);
        both([](Engine& engine) {
            engine.sow({{150, 101}, 0.4});
            engine.step(13);
        });
    }

    template <typename Action>
    void both(Action action) {
        action(*found);
        action(*expected);
    }
    void expectAlike() const {
        EXPECT_EQ(found->census(), expected->census());
        EXPECT_EQ(found->checksums(), expected->checksums());
        for (const Rect area : {kWholePlane, Rect{-33, -17, 50, 19}}) {
            for (const Detail detail : {Detail::Cells, Detail::CellsAndColours})
                EXPECT_EQ(found->read(area, detail), expected->read(area, detail));
        }
    }

    std::unique_ptr<Engine> found;
    std::unique_ptr<Engine> expected;
};

KeptSamples samplesOf(const Engine& engine, const SampleGrid& grid) {
    KeptSamples samples;
    engine.sample(grid, samples);
    return samples;
}

TEST(HashLifeEngine, ReadsCountsAndSumsAsTheReferenceDoes) {
    for (const char* rule : {"B3/S23", "345/2/4", "3458/37/64", "B013/S0146"}) {
        SCOPED_TRACE(rule);
        BesideReference(rule, Mode::Monochrome).expectAlike();
        for (const int radius : {2, 5}) BesideReference(rule, Mode::Density, radius).expectAlike();
    }
}

TEST(HashLifeEngine, GoesOnFromEditsAndChangesOfRule) {
    BesideReference pair("345/2/5", Mode::Density);
    CellMap dying = drawn({"OOO", "O.O"}, {-5000, 70});
    dying.setState({-5000, 70}, 3);
    pair.both([&](Engine& engine) {
        engine.put(dying);
        engine.erase(drawn({"OOOOOOOOOOOOOOOOOOOO", "OOOOOOOOOOOOOOOOOOOO"}, {-10, 0}));
        engine.step(5);
        engine.setLaws({parseRule("B36/S23"), engine.laws().colour});
    });
    pair.expectAlike();
    pair.both([](Engine& engine) { engine.step(63); });
    pair.expectAlike();
}

TEST(HashLifeEngine, ACopyIsLeftAsItWasAndGoesOnAlike) {
    BesideReference pair("B3/S23", Mode::Monochrome);
    std::unique_ptr<Engine> copy = pair.found->clone();
    pair.found->step(1000);
    pair.found = std::move(copy);
    pair.expectAlike();
    pair.both([](Engine& engine) { engine.step(100); });
    pair.expectAlike();
}

TEST(HashLifeEngine, RefusesLawsThatItCannotRunAndKeepsItsOwn) {
    BesideReference pair("B3/S23", Mode::Monochrome);
    EXPECT_THROW(pair.found->setLaws({.colour = {Mode::Majority}}), InputError);
    EXPECT_THROW(pair.found->setLaws({parseRule("R2,C2,S6-9,B7-8")}), InputError);
    EXPECT_THROW(hashlife::makeEngine({Edges::Wrap, {64, 64}}, {}), InputError);
    pair.expectAlike();
}

TEST(TreeSampler, SingleCellsAreThoseOfTheReference) {
    for (const Mode mode : {Mode::Monochrome, Mode::Density}) {
        const BesideReference pair("345/2/6", mode);
        const SampleGrid grid{{-90, -23}, 0, {131, 99}};
        EXPECT_EQ(samplesOf(*pair.found, grid).cells, samplesOf(*pair.expected, grid).cells);
    }
}

TEST(TreeSampler, LargerSamplesHoldTheLightOfTheirCells) {
    const BesideReference pair("345/2/6", Mode::Monochrome);
    // From the size of a leaf on, a sample holds the cells of one row further down.
    const std::unique_ptr<Engine> raised = reference::makeEngine({}, pair.expected->laws());
    raised->load(pair.expected->read(kWholePlane, Detail::Cells).moved({0, -1}));
    for (int level = 1; level <= 12; ++level) {
        const int count = std::max(96 >> level, 1);
        const SampleGrid grid{Point{-count, -count} * (1 << level), level, {2 * count - 1 + level % 2, 2 * count}};
        const std::vector<LightSample> found = samplesOf(*pair.found, grid).light;
        const std::vector<LightSample> expected =
            samplesOf(level < Quadtree::kLeafLevel ? *pair.expected : *raised, grid).light;
        ASSERT_EQ(found.size(), expected.size());
        for (std::size_t index = 0; index < found.size(); ++index) {
            ASSERT_NEAR(found[index].weight, expected[index].weight, 1e-4 * expected[index].weight) << level;
            ASSERT_NEAR(found[index].red, expected[index].red, 1e-4 * expected[index].red) << level;
        }
    }
}

TEST(TreeSampler, FindsAGliderAtAnyDistanceAndAnyScale) {
    const CellMap glider = drawn({".O.", "..O", "OOO"}, {4, 4});
    const std::unique_ptr<Engine> engine = hashlife::makeEngine({}, {});
    engine->load(glider);
    const std::vector<CellSample> atHome = samplesOf(*engine, {{}, 0, {16, 16}}).cells;
    constexpr std::int64_t kFar = std::int64_t{1} << 60U;
    engine->step(4 * kFar);
    EXPECT_EQ(samplesOf(*engine, {{}, 0, {16, 16}, {kFar, kFar}}).cells, atHome);

    // Samples of 2^56 cells, far more than the plane has room for: it lies in the sixteenth each way.
    const std::vector<LightSample> whole = samplesOf(*engine, {Point{-100, -100} * 256, 8, {200, 200}, {}, 48}).light;
    for (std::size_t index = 0; index < whole.size(); ++index)
        ASSERT_EQ(whole[index].weight, index == 116 * 200 + 116 ? 1 : 0) << index;
}

}  // namespace
}  // namespace chromalife::testing
