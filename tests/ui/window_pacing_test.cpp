// How the real program paces itself on a GPU and a display that only pretend: see pretend_gpu/pretend_gpu.cpp. All
// figures are counts by that one's clock, so the speed of this machine does not enter.
#include <sstream>

#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

struct Pretence {
    std::string swap;
    std::string timers = "true";
    int generationMicroseconds = 25;
};

/// The first two are for each second.
struct Pace {
    double frames = 0;
    double generations = 0;
    int waits = 0;
    double longestQueueSeconds = 0;
};

class Pacing : public WindowTest {
protected:
    Pace paceOf(const Pretence& pretence, const std::string& interval) const {
        // The overlay is on, with the pointer over the world, so that its figures are being read from the GPU too.
        Invocation invocation = desktop->onScreen({CHROMALIFE_PROGRAM, "--size=256x256", "--window=900x700",
                                                   "--mode=majority", "--seed=1", "--interval=" + interval});
        invocation.environment.insert(
            invocation.environment.end(),
            {"LD_AUDIT=" PRETEND_GPU_LIBRARY, "PRETEND_SWAP=" + pretence.swap, "PRETEND_TIMERS=" + pretence.timers,
             "PRETEND_GENERATION=" + std::to_string(pretence.generationMicroseconds)});
        const Outcome outcome = runToEnd(invocation);
        Pace pace;
        std::istringstream line(outcome.output);
        EXPECT_TRUE(line >> pace.frames >> pace.generations >> pace.waits >> pace.longestQueueSeconds)
            << outcome.errors;
        return pace;
    }
};

TEST_F(Pacing, AThousandGenerationsASecondAreKeptUpHoweverTheSwapWaits) {
    for (const Pretence& pretence :
         {Pretence{"waits"}, Pretence{"late"}, Pretence{"holds"}, Pretence{"late", "huge"}}) {
        SCOPED_TRACE(pretence.swap + ", " + pretence.timers);
        const Pace pace = paceOf(pretence, "1");
        EXPECT_NEAR(pace.generations, 1000, 20);
        EXPECT_NEAR(pace.frames, 60, 1);
        EXPECT_EQ(pace.waits, 0);
    }
}

TEST_F(Pacing, FlatOutTheGpuIsKeptBusyAndNoFrameIsDropped) {
    // It could take 5,000 generations a second if it did nothing else.
    const Pace pace = paceOf({"late", "true", 200}, "0");
    EXPECT_GT(pace.generations, 4000);
    EXPECT_GT(pace.frames, 58);
    EXPECT_EQ(pace.waits, 0);
    EXPECT_LT(pace.longestQueueSeconds, 3.0 / 60);
}

TEST_F(Pacing, WhereTimersLieTheFencesKeepTheQueueShort) {
    for (const char* swap : {"late", "waits"}) {
        SCOPED_TRACE(swap);
        // Fences tell the cost only to within a frame, so every other one may be missed.
        const Pace pace = paceOf({swap, "zero", 200}, "0");
        EXPECT_GT(pace.generations, 2000);
        EXPECT_GT(pace.frames, 25);
        EXPECT_EQ(pace.waits, 0);
        EXPECT_LT(pace.longestQueueSeconds, 0.1);
    }
}

}  // namespace
}  // namespace chromalife::testing
