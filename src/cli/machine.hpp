#pragma once

#include <memory>

#include "cli/arguments.hpp"
#include "engines/engine_factory.hpp"
#include "gl/device.hpp"
#include "world/making/opening.hpp"

namespace chromalife::cli {

/// What a command without a window works with: OpenGL if it can be had, and the engines that were asked for.
class Machine {
public:
    /// For a Baseline, OpenGL is opened if it can be, whichever engine is named.
    enum class Needs { Engines, Baseline, Drawing };

    /// Where `auto` has to settle for the reference, it says why. Throws MachineError if a need cannot be met.
    Machine(const Arguments& arguments, Needs needs);

    /// Null without OpenGL.
    gl::Device* device() { return device_.get(); }
    /// Its names are "none" without OpenGL.
    const gl::Capabilities& capabilities() const;
    const EngineFactory& engines() const { return engines_; }

    /// The scene that the arguments describe, with its warnings printed. `mode` is the command's default.
    Scene compose(std::optional<Source> source, const WorldOptions& options, Mode mode) const;
    /// The same, with the rest of what came of it.
    Composition composition(std::optional<Source> source, const WorldOptions& options, Mode mode) const;
    /// The scene's world, which is to go so many generations on. If other flags would take it there far sooner, a note
    /// says which.
    World open(const Scene& scene, std::uint64_t generations, const Progress& progress) const;
    /// The arguments' world options, with any mode of the user's own that they name read and compiled.
    WorldOptions worldOptions(const Arguments& arguments) const;

private:
    std::shared_ptr<gl::Device> device_;  ///< It keeps its context alive.
    EngineFactory engines_;
};

}  // namespace chromalife::cli
