// What a real GPU would charge for, counted on any: dispatches, calls, and the waits that would leave it idle.
#include <set>

#include "engines/pair.hpp"
#include "support/cells.hpp"
#include "support/gl_hooks.hpp"

namespace chromalife::testing {
namespace {

/// Counts calls as if the GPU were as far behind as it can be: no fence is reached until it is waited for.
class CallCounter {
public:
    CallCounter() {
        hooks_.count<glDispatchCompute, glDispatchComputeIndirect, glDrawArrays>(dispatches);
        hooks_.count<glFinish>(stalls);
        hooks_.count<glFlush>(flushes);
        hooks_.count<glGenFramebuffers, glGenBuffers, glGenTextures>(objectsMade);
        hooks_.count<glUniform1i, glUniform1ui, glUniform2i, glUniform2ui, glUniform3i>(uniforms);
        hooks_.replace<glFenceSync>([this, real = glFenceSync](GLenum condition, GLbitfield flags) {
            GLsync fence = real(condition, flags);
            dispatchesBefore_[fence] = dispatches;
            return fence;
        });
        hooks_.replace<glClientWaitSync>(
            [this, real = glClientWaitSync](GLsync fence, GLbitfield flags, GLuint64 timeout) -> GLenum {
                const int before = dispatchesBefore_[fence];
                if (before > done_ && timeout == 0) return GL_TIMEOUT_EXPIRED;
                if (before > done_ && before == dispatches) ++stalls;  // With nothing queued behind it.
                done_ = std::max(done_, before);
                fenced_ = true;
                return real(fence, flags, GL_TIMEOUT_IGNORED);
            });
        hooks_.before<glGetBufferSubData>([this](auto...) { stalls += std::exchange(fenced_, false) ? 0 : 1; });
    }

    int dispatches = 0;  ///< And draws.
    int stalls = 0;
    int flushes = 0;
    int objectsMade = 0;
    int uniforms = 0;

private:
    GlHooks hooks_;
    std::map<GLsync, int> dispatchesBefore_;
    int done_ = 0;
    bool fenced_ = false;
};

class Costs : public EachStage {};
INSTANTIATE_TEST_SUITE_P(Each, Costs, EachStage::stages(), EachStage::nameOfTest);

TEST_P(Costs, AnAcornOnThePlaneNeverLeavesTheGpuIdle) {
    const bool computes = GetParam() == gpu::Stage::Compute;
    const int generations = computes ? 3000 : 300;
    for (const Mode mode : {Mode::Monochrome, Mode::BlendWheel}) {
        SCOPED_TRACE(infoOf(mode).name);
        Pair pair(device(), {}, {Rule{}, {mode}}, GetParam());
        pair.both([](Engine& engine) { engine.load(acorn()); });
        {
            const CallCounter calls;
            pair.gpu->step(generations);
            EXPECT_EQ(calls.stalls, 0);
            // A dispatch for six generations, or in colour one for each and a survey; a draw or two, and some reports.
            const double each = computes ? (mode == Mode::Monochrome ? 1.0 / 6 : 7.0 / 6) : 2.1;
            EXPECT_LE(calls.dispatches, each * generations + 1);
        }
        pair.cpu->step(generations);
        EXPECT_TRUE(pair.agree());
    }
}

TEST_P(Costs, AColouredGenerationIsOneDispatchOrTwoDrawsAndLittleElse) {
    const auto engine = gpuEngine(device(), GetParam(), {Edges::Wrap, {128, 64}}, {Rule{}, {Mode::BlendWheel}});
    engine->sow({{128, 64}});
    engine->step(2);
    const CallCounter calls;
    engine->step(100);
    EXPECT_EQ(calls.dispatches, GetParam() == gpu::Stage::Compute ? 100 : 200);
    EXPECT_EQ(calls.uniforms, 100) << "only the generation's hash key changes";
    EXPECT_EQ(calls.objectsMade + calls.stalls + calls.flushes, 0);
}

TEST_P(Costs, ATubeIsFollowedWithoutAWaitForAsLongAsItNeedNotMove) {
    const auto engine = gpuEngine(device(), GetParam(), parseGridSuffix("T0,8"), {});
    engine->load(drawn({"OOO"}));
    engine->step(1);
    const CallCounter calls;
    engine->step(1200);
    EXPECT_EQ(calls.stalls, 0);
}

TEST_P(Costs, WhatADisplayAsksForComesLaterAndIsOfTheMomentWhenItWasAsked) {
    const auto engine = gpuEngine(device(), GetParam(), {}, {});
    engine->load(glider());
    const CallCounter calls;
    const Pending<Census> census = engine->requestCensus();
    const Pending<CellMap> cells = engine->requestCells({-9, -9, 20, 20}, Detail::Cells);
    engine->step(8);
    EXPECT_FALSE(census.ready() || cells.ready());
    EXPECT_EQ(calls.stalls, 0);
    EXPECT_EQ(census.get(), (Census{5, {0, 0, 3, 3}}));
    EXPECT_EQ(cells.get(), glider());
}

TEST_P(Costs, AStepWithNoTimeToSpareTakesOneStride) {
    const auto engine = gpuEngine(device(), GetParam(), {Edges::Wrap, {128, 64}}, {});
    engine->load(glider());
    EXPECT_EQ(engine->step(1000, 0), static_cast<std::uint64_t>(engine->stride()));
    engine->step(8 - engine->generation());
    EXPECT_EQ(engine->read(kWholePlane, Detail::Cells), glider({2, 2}));
}

using ComputeCosts = ComputeTest;

TEST_F(ComputeCosts, TheCensusDoesItsAtomicsInTheGpusOwnMemory) {
    const auto engine = computeEngine(device(), {Edges::Wrap, {128, 64}}, {});
    std::set<GLint> usages;
    GlHooks hooks;
    hooks.before<glBindBufferBase>([&](GLenum /*target*/, GLuint /*index*/, GLuint buffer) {
        GLint usage = 0;
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        glGetBufferParameteriv(GL_COPY_READ_BUFFER, GL_BUFFER_USAGE, &usage);
        usages.insert(usage);
    });
    engine->census();
    EXPECT_EQ(usages, std::set<GLint>{GL_DYNAMIC_COPY});
}

}  // namespace
}  // namespace chromalife::testing
