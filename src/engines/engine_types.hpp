// The one table of engines. The flag, the panel, `info`, `verify` and `bench` all go by it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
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
    bool keepsTree = false;  ///< As Engine::tree().
    bool leaps = false;      ///< As Engine::leaps().

    bool (*available)(const gl::Device* device);
    /// Why it cannot run such a world, in words that read on from its name. Null for one that runs any.
    std::optional<std::string> (*objection)(const Grid& grid, const Laws& laws) = nullptr;
    /// For one with objections, which a long run may move to: cell updates a second that it is sure not to beat.
    double (*bestRate)(const Laws& laws) = nullptr;
    /// An empty world. Throws InputError or MachineError if the engine cannot run it, or has no room for it.
    std::unique_ptr<Engine> (*make)(gl::Device* device, const Grid& grid, const Laws& laws, std::uint64_t generation);
    /// The side of the largest square grid that it can make.
    int (*largestSquare)(const gl::Device* device, const Laws& laws);

    bool runs(const Grid& grid, const Laws& laws) const { return objection == nullptr || !objection(grid, laws); }
    /// Whether it runs only some worlds, and those quickly.
    bool specialist() const { return objection != nullptr; }
    bool needsPlane() const { return !runs(kSomeTorus, {}); }
    bool inheritsColour() const { return runs(needsPlane() ? Grid{} : kSomeTorus, {.colour = {Mode::Majority}}); }

    static constexpr Grid kSomeTorus{Edges::Wrap, {64, 64}};
};

inline constexpr std::string_view kAutoEngine = "auto";

/// Of those that run any world, the best comes first.
std::span<const EngineType> engineTypes();
/// The plain one, that all others are checked against.
const EngineType& referenceEngineType();
/// The best that is available and runs any world. Each starts there, unless another is named or needed.
const EngineType& usualEngineType(const gl::Device* device);
/// The one that might get through a long run of such a world sooner, if there is any.
const EngineType* specialistFor(const Grid& grid, const Laws& laws);
/// The same, but only if it leaps.
const EngineType* leaperFor(const Grid& grid, const Laws& laws);
/// Throws InputError, saying why, if the engine cannot run such a world.
void requireRuns(const EngineType& type, const Grid& grid, const Laws& laws);

/// Null for kAutoEngine. Throws InputError, with the choices, if there is no such engine.
const EngineType* engineTypeNamed(std::string_view name);
/// The same, but kAutoEngine is the usual one. Throws MachineError if the engine cannot work here.
const EngineType& availableEngineType(std::string_view name, const gl::Device* device);
/// "auto, compute, fragment, … or reference"
std::string engineChoices();

}  // namespace chromalife
