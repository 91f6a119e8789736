#include "world/making/opening.hpp"

#include <limits>

#include "core/error.hpp"
#include "world/time/step_budget.hpp"

namespace chromalife {

std::uint64_t generationAfter(std::uint64_t generation, std::uint64_t more) {
    if (more > std::numeric_limits<std::uint64_t>::max() - generation) {
        throw InputError("that many generations would take the count past 2^64");
    }
    return generation + more;
}

void stepWithProgress(const EngineFactory& engines, Engine& engine, std::uint64_t generations,
                      const Progress& progress) {
    constexpr double kSecondsWorthATrial = 20;
    const std::uint64_t last = generationAfter(engine.generation(), generations);
    const double start = secondsNow();
    bool tuned = false;
    for (StepBudget budget; engine.generation() < last;) {
        budget.step(engine, last - engine.generation(), 0.1);
        const std::uint64_t left = last - engine.generation();
        if (progress) progress(generations - left, generations);

        const double spent = secondsNow() - start;
        const double ahead = spent * static_cast<double>(left) / static_cast<double>(generations - left);
        if (!tuned && spent > 2 && ahead > kSecondsWorthATrial) {
            engines.tune(engine);
            tuned = true;
        }
    }
}

World openWorld(const EngineFactory& engines, const Scene& scene, const Progress& progress) {
    World world(engines, scene);
    stepWithProgress(engines, world.engine(), world.generationsToReplay(), progress);
    return world;
}

Composition composeReplaying(const EngineFactory& engines, std::optional<Source> source, const WorldOptions& options,
                             const WorldDefaults& defaults, const Progress& progress) {
    Scene* stored = source ? std::get_if<Scene>(&source->document.content) : nullptr;
    if (stored != nullptr && stored->soup && stored->generation > 0 && options != WorldOptions{}) {
        const Detail detail = storedDetail(stored->laws);
        stored->cells = openWorld(engines, *stored, progress).scene(detail).cells;
        stored->soup.reset();
    }
    return composeScene(std::move(source), options, defaults);
}

}  // namespace chromalife
