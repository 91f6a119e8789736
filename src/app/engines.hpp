#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "core/engine.hpp"
#include "gl/device.hpp"

namespace chromalife::app {

enum class EngineKind { Auto, Compute, Reference };

/// Makes the engines of one kind.
class Engines {
public:
    /// `device` is null where there is no OpenGL. Throws MachineError if the kind cannot work here.
    Engines(gl::Device* device, EngineKind kind);

    /// "compute" or "reference".
    std::string_view name() const { return device_ != nullptr ? "compute" : "reference"; }
    std::unique_ptr<Engine> make(const Grid& grid, const Laws& laws, std::uint64_t generation) const;

private:
    gl::Device* device_;  ///< Null for the reference.
};

}  // namespace chromalife::app
