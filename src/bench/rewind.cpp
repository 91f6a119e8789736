#include "bench/rewind.hpp"

#include "world/time/timekeeper.hpp"

namespace chromalife::bench {
namespace {

constexpr double kSeconds = 1.2;
constexpr int kStepsBack = 8;
constexpr double kFrameSeconds = 1.0 / 60;
constexpr double kAmpleSeconds = 3600;

}  // namespace

std::vector<Measurement> measureRewind(const EngineFactory& engines, const Scene& scene) {
    Moment kept{World(engines, scene)};
    engines.tune(kept.world.engine());
    Timekeeper time(false, 0);
    // Shaders compile on the first steps.
    time.stepWithin(kept, static_cast<std::uint64_t>(kept.world.engine().stride()) + 1, kAmpleSeconds);
    World bare = kept.world.clone();

    const std::string mode(infoOf(scene.laws.colour.mode).name);
    Measurement without{.name = "without rewind", .size = scene.grid.size, .kernel = mode};
    Measurement with{.name = "with rewind", .size = scene.grid.size, .kernel = mode};
    Measurement back{.name = "a step back",
                     .size = scene.grid.size,
                     .generations = kStepsBack,
                     .kernel = mode,
                     .unit = Measurement::Unit::Frames};
    for (int round = 1; round <= kStepsBack; ++round) {
        while (with.seconds + without.seconds < kSeconds * round / kStepsBack) {
            std::uint64_t done = 0;
            with.seconds += secondsFor([&] {
                done = time.stepWithin(kept, UINT64_MAX, kFrameSeconds);
                kept.world.engine().finish();
            });
            without.seconds += secondsFor([&] {
                bare.engine().step(done);
                bare.engine().finish();
            });
            without.generations = with.generations += done;
        }

        // On a copy, since the snapshots taken on the way would spare the run some of its own.
        Moment rewound{.world = kept.world.clone(), .timeline = kept.timeline};
        Timekeeper rewinder = time;
        back.seconds += secondsFor([&] {
            rewinder.goTo(rewound, kept.world.generation() - 1, kAmpleSeconds);
            rewound.world.engine().finish();
        });
    }
    return {without, with.against(without), back};
}

}  // namespace chromalife::bench
