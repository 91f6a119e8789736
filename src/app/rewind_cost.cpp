#include "app/rewind_cost.hpp"

#include "app/timekeeper.hpp"
#include "core/error.hpp"

namespace chromalife::app {
namespace {

constexpr int kStepsBack = 8;
constexpr double kFrameSeconds = 1.0 / 60;
constexpr double kAmpleSeconds = 3600;

template <typename Work>
double secondsFor(Work work) {
    const double start = secondsNow();
    work();
    return secondsNow() - start;
}

}  // namespace

RewindCost measureRewind(const Engines& engines, const Scene& scene, double seconds) {
    Moment kept{World(engines, scene)};
    engines.tune(kept.world.engine());
    Timekeeper time(false, 0);
    // Shaders compile on the first steps.
    time.stepWithin(kept, static_cast<std::uint64_t>(kept.world.engine().stride()) + 1, kAmpleSeconds);
    if (kept.timeline.bytes() == 0) throw MachineError("this world is too large to be rewound");
    const World bare = kept.world.clone();

    RewindCost cost;
    double keptSeconds = 0;
    double bareSeconds = 0;
    for (int round = 1; round <= kStepsBack; ++round) {
        do {
            std::uint64_t done = 0;
            keptSeconds += secondsFor([&] { done = time.stepWithin(kept, UINT64_MAX, kFrameSeconds); });
            bareSeconds += secondsFor([&] {
                bare.engine().step(done);
                bare.engine().finish();
            });
        } while (keptSeconds + bareSeconds < seconds * round / kStepsBack);

        // On a copy, since the snapshots taken on the way would spare the run some of its own.
        Moment rewound{.world = kept.world.clone(), .timeline = kept.timeline};
        Timekeeper rewinder = time;
        const double back = secondsFor([&] {
            rewinder.goTo(rewound, kept.world.generation() - 1, kAmpleSeconds);
            rewound.world.engine().finish();
        });
        cost.meanStepBackSeconds += back / kStepsBack;
        cost.longestStepBackSeconds = std::max(cost.longestStepBackSeconds, back);
    }
    cost.slowdown = 1 - bareSeconds / keptSeconds;
    cost.bytes = kept.timeline.bytes();
    return cost;
}

}  // namespace chromalife::app
