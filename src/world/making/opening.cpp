#include "world/making/opening.hpp"

#include <limits>

#include "core/error.hpp"
#include "world/time/engine_switcher.hpp"

namespace chromalife {

std::uint64_t generationAfter(std::uint64_t generation, std::uint64_t more) {
    if (more > std::numeric_limits<std::uint64_t>::max() - generation) {
        throw InputError("that many generations would take the count past 2^64");
    }
    return generation + more;
}

void stepWithProgress(const EngineFactory& engines, World& world, std::uint64_t generations, const Progress& progress) {
    constexpr double kSliceSeconds = 0.1;
    constexpr double kSecondsWorthATrial = 20;
    const std::uint64_t last = generationAfter(world.generation(), generations);
    const double start = secondsNow();
    bool tuned = false;
    StepBudget budget;
    for (EngineSwitcher switcher; world.generation() < last;) {
        const std::uint64_t ahead = last - world.generation();
        switcher.step(world, budget, ahead, [&] { return budget.step(world.engine(), ahead, kSliceSeconds); });
        const std::uint64_t left = last - world.generation();
        if (progress) progress(generations - left, generations);

        const double spent = secondsNow() - start;
        const double secondsAhead = spent * static_cast<double>(left) / static_cast<double>(generations - left);
        if (!tuned && spent > 2 && secondsAhead > kSecondsWorthATrial && world.engine().needsTrial()) {
            engines.tune(world.engine());
            tuned = true;
        }
    }
}

World openWorld(const EngineFactory& engines, const Scene& scene, const Progress& progress,
                std::uint64_t generationsAhead) {
    World world(engines, scene, generationsAhead);
    stepWithProgress(engines, world, world.generationsToReplay(), progress);
    return world;
}

WorldOptions onGridFor(const EngineType& engine, WorldOptions options) {
    const bool hasEdges = options.edges || options.hasGridSuffix();
    if (engine.needsPlane() && !hasEdges) options.edges = Edges::Infinite;
    return options;
}

Composition composeReplaying(const EngineFactory& engines, std::optional<Source> source, const WorldOptions& options,
                             WorldDefaults defaults, const Progress& progress) {
    defaults.engine = engines.chosen();
    Scene* stored = source ? std::get_if<Scene>(&source->document.content) : nullptr;
    if (stored != nullptr && stored->soup && stored->generation > 0 && options != WorldOptions{}) {
        const Detail detail = storedDetail(stored->laws);
        // The chosen engine need only run what the options make of it.
        EngineFactory replaying = engines;
        replaying.allowStandIn();
        stored->cells = openWorld(replaying, *stored, progress).scene(detail).cells;
        stored->soup.reset();
    }
    return composeScene(std::move(source), options, defaults);
}

}  // namespace chromalife
