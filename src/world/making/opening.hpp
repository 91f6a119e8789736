#pragma once

#include <functional>

#include "world/making/compose.hpp"
#include "world/world.hpp"

namespace chromalife {

/// Told how many generations of how many are done.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

/// Throws InputError if the sum would overflow.
std::uint64_t generationAfter(std::uint64_t generation, std::uint64_t more);

/// Steps in slices of about a tenth of a second, so that progress shows and the GPU's queue stays short. A run that
/// turns out to be long may move to another engine, or gets a trial of the kernels.
void stepWithProgress(const EngineFactory& engines, World& world, std::uint64_t generations,
                      const Progress& progress = {});

/// For a soup that nobody needs to be any one world: on the plane, if it has been given no edges and the engine runs
/// only there.
WorldOptions onGridFor(const EngineType& engine, WorldOptions options);

/// As composeScene(), with defaults that the engine can run. In addition, where options change a link that holds a soup
/// at a later generation, the soup is first replayed as the link has it, so that the options act on the world that the
/// link stands for.
Composition composeReplaying(const EngineFactory& engines, std::optional<Source> source, const WorldOptions& options,
                             WorldDefaults defaults, const Progress& progress = {});

/// The world of a scene, at the scene's generation. `generationsAhead` is as for World.
World openWorld(const EngineFactory& engines, const Scene& scene, const Progress& progress = {},
                std::uint64_t generationsAhead = 0);

}  // namespace chromalife
