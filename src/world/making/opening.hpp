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
/// turns out to be long is worth a trial of the kernels, and gets one.
void stepWithProgress(const EngineFactory& engines, Engine& engine, std::uint64_t generations,
                      const Progress& progress = {});

/// As composeScene(). In addition, where options change a link that holds a soup at a later generation, the soup is
/// first replayed as the link has it, so that the options act on the world that the link stands for.
Composition composeReplaying(const EngineFactory& engines, std::optional<Source> source, const WorldOptions& options,
                             const WorldDefaults& defaults, const Progress& progress = {});

/// The world of a scene, at the scene's generation.
World openWorld(const EngineFactory& engines, const Scene& scene, const Progress& progress = {});

}  // namespace chromalife
