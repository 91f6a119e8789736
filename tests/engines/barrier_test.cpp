// The compute engine under support/barrier_check.hpp.
#include "engines/on_gpu.hpp"
#include "support/barrier_check.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

struct WatchedWorld {
    const char* name;
    Edges edges;
    const char* rule;
    Mode mode;
};

class Barriers : public ComputeTest, public ::testing::WithParamInterface<WatchedWorld> {
protected:
    /// Each use of a world comes straight after a step, so that no other use's barrier can stand in for its own.
    static BarrierReport useInEveryWay(GLbitfield masked) {
        const WatchedWorld& world = GetParam();
        const Soup soup{{100, 70}};
        const Grid grid{world.edges, world.edges == Edges::Infinite ? Size{} : soup.size};
        const Laws laws{parseRule(world.rule), {.mode = world.mode}};
        const CellMap edit = glider().painted([](Point) { return Colour{}; });
        const BarrierCheck check(masked);

        const std::unique_ptr<Engine> engine = computeEngine(device(), grid, laws);
        const auto stepped = [&]() -> Engine& {
            engine->step(1);
            return *engine;
        };
        engine->sow(soup);
        engine->step(67);
        stepped().census();
        stepped().requestCensus().get();
        stepped().checksums();
        stepped().put(edit);
        stepped().erase(edit);
        stepped().paint(Rect::centred(soup.size));
        stepped().clone()->step(1);
        const CellMap cells = stepped().read(kWholePlane, Detail::CellsAndColours);

        const std::unique_ptr<Engine> loaded = computeEngine(device(), grid, laws);
        loaded->load(cells);
        loaded->step(2);
        loaded->census();
        return check.report();
    }
};

INSTANTIATE_TEST_SUITE_P(Of, Barriers,
                         ::testing::Values(WatchedWorld{"Torus", Edges::Wrap, "B3/S23", Mode::Monochrome},
                                           WatchedWorld{"ColouredTorus", Edges::Wrap, "B3/S23", Mode::BlendWheel},
                                           WatchedWorld{"Plane", Edges::Infinite, "B3/S23", Mode::Monochrome},
                                           WatchedWorld{"ColouredPlane", Edges::Infinite, "B3/S23", Mode::BlendWheel},
                                           WatchedWorld{"Generations", Edges::Wrap, "345/2/4", Mode::Monochrome},
                                           WatchedWorld{"WideRule", Edges::Wrap, "R2,C2,S6-9,B7-8", Mode::Monochrome}),
                         [](const auto& test) { return test.param.name; });

// One test does both, so that the shaders are compiled once.
TEST_P(Barriers, NoneIsMissingAndEachBitWouldBeMissed) {
    const BarrierReport report = useInEveryWay(0);
    EXPECT_EQ(report.findings, std::set<std::string>{});
    EXPECT_GE(report.usesChecked, 30);
    // Any engine steps from what it wrote, reads results back, and copies a world.
    for (const GLbitfield bit : {GL_TEXTURE_FETCH_BARRIER_BIT, GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
                                 GL_BUFFER_UPDATE_BARRIER_BIT, GL_TEXTURE_UPDATE_BARRIER_BIT}) {
        EXPECT_NE(report.bitsNeeded & bit, 0U) << nameOfBarrierBit(bit);
    }

    for (GLbitfield bit = 1; bit != 0; bit <<= 1U) {
        if ((report.bitsNeeded & bit) == 0) continue;
        const std::set<std::string> findings = useInEveryWay(bit).findings;
        EXPECT_FALSE(findings.empty()) << nameOfBarrierBit(bit);
        for (const std::string& finding : findings) {
            EXPECT_TRUE(finding.starts_with(nameOfBarrierBit(bit) + ": written by ")) << finding;
        }
    }
}

}  // namespace
}  // namespace chromalife::testing
