#include "app/opening.hpp"

#include <limits>

#include "app/pace.hpp"
#include "core/error.hpp"

namespace chromalife::app {

void stepWithProgress(Engine& engine, std::uint64_t generations, const Progress& progress) {
    if (generations > std::numeric_limits<std::uint64_t>::max() - engine.generation()) {
        throw InputError("that many generations would take the count past 2^64");
    }
    Slicer slicer;
    for (std::uint64_t done = 0; done < generations;) {
        done += slicer.step(engine, generations - done, 0.1);
        if (progress) progress(done, generations);
    }
}

World openWorld(const Engines& engines, const Scene& scene, const Progress& progress) {
    World world(engines, scene);
    stepWithProgress(world.engine(), scene.generation - world.generation(), progress);
    return world;
}

Composition composeReplaying(const Engines& engines, std::optional<Source> source, const WorldOptions& options,
                             const WorldDefaults& defaults, const Progress& progress) {
    Scene* stored = source ? std::get_if<Scene>(&source->document.content) : nullptr;
    if (stored != nullptr && stored->soup && stored->generation > 0 && options != WorldOptions{}) {
        const Detail detail = stored->laws.colour.storesColour() ? Detail::CellsAndColours : Detail::Cells;
        stored->cells = openWorld(engines, *stored, progress).scene(detail).cells;
        stored->soup.reset();
    }
    return composeScene(std::move(source), options, defaults);
}

}  // namespace chromalife::app
