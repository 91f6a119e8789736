// The samples that pictures are drawn from: on the CPU against worked cases, and on the GPU against the CPU.
#include "engines/pair.hpp"
#include "support/gl_hooks.hpp"
#include "support/kept_samples.hpp"

namespace chromalife::testing {
namespace {

constexpr LinearRgb kLight{0.75F, 0.5F, 0.25F};

/// The samples of any engine, through a palette that draws every colour as kLight.
class Taken : public KeptSamples {
public:
    Taken(Engine& engine, const SampleGrid& grid)
        : palette_(gl::Texture::volume(gl::kRgba32f, {1, 1}, 1)),
          texture_(gl::Texture::flat(grid.holdsLight() ? gl::kRgba32f : gl::kR32ui, grid.count)) {
        palette_.upload({0, 0, 1, 1}, 0, std::array{kLight.red, kLight.green, kLight.blue, 1.0F}.data());
        // Whatever the texture held must not show through.
        std::vector<float> stale(texture_.bytes() / sizeof(float), 7);
        texture_.upload({0, 0, grid.count.width, grid.count.height}, 0, stale.data());
        engine.sample(grid, *this);
        if (cells.empty() && light.empty()) download(grid);
    }

    LinearRgb lightOf(Colour /*colour*/) const override { return kLight; }
    const gl::Texture& palette() const override { return palette_; }
    const gl::Texture& texture() const override { return texture_; }

private:
    void download(const SampleGrid& grid) {
        const auto count = static_cast<std::size_t>(grid.count.area());
        light.resize(grid.holdsLight() ? count : 0);
        cells.resize(grid.holdsLight() ? 0 : count);
        glBindTexture(GL_TEXTURE_2D, texture_.id());
        glGetTexImage(GL_TEXTURE_2D, 0, texture_.format().channels, texture_.format().type,
                      grid.holdsLight() ? static_cast<void*>(light.data()) : cells.data());
    }

    gl::Texture palette_;
    gl::Texture texture_;
};

/// `error` is a share of the sample's weight.
void expectAlike(const Pair& pair, const SampleGrid& grid, float error) {
    const Taken expected(*pair.cpu, grid);
    const Taken found(*pair.gpu, grid);
    ASSERT_EQ(found.cells, expected.cells);
    ASSERT_EQ(found.light.size(), expected.light.size());
    for (std::size_t i = 0; i < expected.light.size(); ++i) {
        const LightSample& a = found.light[i];
        const LightSample& b = expected.light[i];
        ASSERT_LE(std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue),
                            std::abs(a.weight - b.weight)}),
                  error * b.weight)
            << "level " << grid.level << ", sample " << i;
    }
}

/// For a soup of 150 by 100: with samples that stick out beyond it, and with just those of a part of it.
void expectAlikeAtLevel(const Pair& pair, int level, float error) {
    const int side = 1 << level;
    const Point anchor = pair.cpu->grid().anchor();
    const Rect cover = latticeCover(Rect::centred({150, 100}).moved(-anchor), {side, side});
    for (const Rect& samples : {cover.grown(2), cover, cover.grown(level < 5 ? -1 : 0)}) {
        expectAlike(pair, {anchor + samples.corner() * side, level, samples.size()}, error);
    }
}

class Sampling : public EachStage {};
INSTANTIATE_TEST_SUITE_P(Each, Sampling, EachStage::stages(), EachStage::nameOfTest);

TEST_P(Sampling, EqualsThatOnTheCpu) {
    for (const Grid& grid : {Grid{}, Grid{Edges::Wrap, {150, 100}}, Grid{Edges::Wrap, {0, 100}}}) {
        SCOPED_TRACE(nameOf(grid.edges));
        Pair plain(device(), grid, {Rule{}, {.numbers = {.hue = 220}}}, GetParam());
        plain.sow({150, 100});
        for (const bool software : {false, true}) {
            poseAsSoftware(software);
            for (const int level : {0, 1, 3, 5, 6, 7, 9}) expectAlikeAtLevel(plain, level, 0);
        }
    }
}

TEST_P(Sampling, AChangeOfRuleNeedsNoNewShaderToDrawCountOrReadTheWorld) {
    poseAsSoftware(false);
    int linked = 0;
    GlHooks hooks;
    hooks.count<glLinkProgram>(linked);
    for (const Grid& grid : {Grid{}, Grid{Edges::Wrap, {150, 100}}}) {
        Pair pair(device(), grid, {Rule{}, {Mode::Random}}, GetParam());
        const auto look = [&] {
            for (const int level : {0, 7}) expectAlikeAtLevel(pair, level, 0.1F);
            EXPECT_TRUE(pair.agree());
        };
        pair.sow({150, 100});
        look();
        for (const char* rule : {"345/2/4", "345/2/20", "B36/S23"}) {
            SCOPED_TRACE(std::string(nameOf(grid.edges)) + ", " + rule);
            linked = 0;
            pair.both([&](Engine& engine) { engine.setLaws({parseRule(rule), {Mode::Random}}); });
            EXPECT_EQ(linked, 0);
            pair.step(3);  // A window compiles these kernels on another thread.
            linked = 0;
            look();
            EXPECT_EQ(linked, 0);
        }
    }
}

TEST_P(Sampling, WeighsDyingCellsByTheRulesOwnStates) {
    for (const char* rule : {"345/2/4", "345/2/5", "345/2/9"}) {
        for (const Grid& grid : {Grid{}, Grid{Edges::Wrap, {150, 100}}}) {
            SCOPED_TRACE(rule);
            Pair coloured(device(), grid, {parseRule(rule), {Mode::Random}}, GetParam());
            coloured.sow({150, 100});
            coloured.step(3);
            expectAlikeAtLevel(coloured, 0, 0);
            // Further out, the GPU weighs the dying cells of a band by their mean state.
            expectAlikeAtLevel(coloured, 7, 0.1F);
        }
    }
}

TEST_P(Sampling, AVastSampleDoesNotOverflow) {
    const Grid grid{Edges::Wrap, {8192, 4096}};
    const auto engine = gpuEngine(device(), GetParam(), grid, {});
    engine->sow({grid.size, 1});
    constexpr float kCells = 8192.0F * 4096;
    EXPECT_EQ(Taken(*engine, {grid.anchor(), 13, {1, 1}}).light,
              (std::vector<LightSample>{{0.75F * kCells, 0.5F * kCells, 0.25F * kCells, kCells}}));
}

TEST_P(Sampling, ReachesTheBlocksOfEveryBatch) {
    poseAsSoftware(false);
    for (const auto& [size, level] : {std::pair{Size{4096, 2112}, 0}, {{16384, 16512}, 7}}) {
        const Grid grid{Edges::Dead, size};
        CellMap corners;
        corners.add(grid.anchor());
        corners.add(grid.anchor() + Point{size.width - 1, size.height - 1});
        const auto engine = gpuEngine(device(), GetParam(), grid, {});
        engine->load(corners);
        const Taken taken(*engine, {grid.anchor(), level, {size.width >> level, size.height >> level}});
        std::vector<std::size_t> lit;
        const std::size_t count = taken.cells.size() + taken.light.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (level == 0 ? taken.cells[i] != 0 : taken.light[i].weight != 0) lit.push_back(i);
        }
        EXPECT_EQ(lit, (std::vector<std::size_t>{0, count - 1})) << level;
    }
}

CellMap workedCase() {
    CellMap cells;
    cells.add({4, 2}, {0, 255, 255});
    cells.add({5, 3}, {kHueTurn / 4, 0, 255});
    cells.add({6, 2}, {kHueTurn / 2, 255, 0});
    cells.add({8, 2}, {0, 255, 255});
    return cells;
}

TEST(Samples, OfOneCellPackItsWeightAndColour) {
    CellMap cells = workedCase();
    cells.setState({6, 2}, 2);  // The only dying state of three weighs 0.4, which is 0x66.
    KeptSamples kept;
    sampleCells(cells, Weights({.states = 3}), {{4, 2}, 0, {3, 2}}, kept);
    EXPECT_EQ(kept.cells, (std::vector<CellSample>{0xfffc00ff, 0, 0x03fe0066, 0, 0xfc0100ff, 0}));
}

TEST(Samples, OfManyCellsSumTheirLight) {
    KeptSamples kept;
    sampleCells(workedCase(), Weights(Rule{}), {{4, 2}, 1, {2, 1}}, kept);
    EXPECT_EQ(kept.light, (std::vector<LightSample>{{1, 2, 0, 2}, {1, 0, 0, 1}}));
}

}  // namespace
}  // namespace chromalife::testing
