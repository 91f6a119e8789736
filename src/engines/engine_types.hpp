// The one table of engines. The flag, the panel, `info`, `verify` and `bench` all go by it.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/engine.hpp"
#include "gl/device.hpp"

namespace chromalife {

/// Wherever a `device` is asked for, it is null if there is no OpenGL.
struct EngineType {
    std::string_view name;  ///< As typed after --engine.
    std::string_view title;
    std::string_view description;
    std::string_view needs;  ///< What available() looks for.
    bool onGpu;
    bool runsCustomModes;

    bool (*available)(const gl::Device* device);
    /// An empty world. Throws InputError or MachineError if the engine cannot run it, or has no room for it.
    std::unique_ptr<Engine> (*make)(gl::Device* device, const Grid& grid, const Laws& laws, std::uint64_t generation);
    /// The side of the largest square grid that it can make.
    int (*largestSquare)(const gl::Device* device, const Laws& laws);
};

inline constexpr std::string_view kAutoEngine = "auto";

/// The best first.
std::span<const EngineType> engineTypes();
/// The plain one, that all others are checked against.
const EngineType& referenceEngineType();

/// Null for kAutoEngine. Throws InputError, with the choices, if there is no such engine.
const EngineType* engineTypeNamed(std::string_view name);
/// The same, but kAutoEngine is the best that is available. Throws MachineError if the engine cannot work here.
const EngineType& availableEngineType(std::string_view name, const gl::Device* device);
/// "auto, compute, fragment or reference"
std::string engineChoices();

}  // namespace chromalife
