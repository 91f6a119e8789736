#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "app/tuning_cache.hpp"
#include "core/engine.hpp"
#include "gl/device.hpp"

namespace chromalife::app {

enum class EngineKind { Auto, Compute, Fragment, Reference };

/// In the user's cache folder.
std::filesystem::path usualTuningFile();

/// Makes the engines of one kind, and gives them the kernels that are fastest on this device.
class Engines {
public:
    /// `device` is null where there is no OpenGL. Throws MachineError if the kind cannot work here.
    Engines(gl::Device* device, EngineKind kind, std::filesystem::path tuningFile = usualTuningFile());

    /// Makes another kind from now on. Throws as the constructor does.
    void choose(EngineKind kind);
    bool offers(EngineKind kind) const;
    /// Never Auto.
    EngineKind kind() const { return kind_; }
    /// As typed after --engine.
    std::string_view name() const;
    /// Null for the reference.
    gl::Device* device() const { return kind_ != EngineKind::Reference ? device_ : nullptr; }
    /// The engine has the winners of earlier trials for such a world, if there were any.
    std::unique_ptr<Engine> make(const Grid& grid, const Laws& laws, std::uint64_t generation) const;
    /// Makes sure that the engine has the fastest kernel for its size, rule and mode. The first time on a device this
    /// is a trial of about a second, so it is for those who have much stepping ahead.
    void tune(Engine& engine) const;

private:
    std::string trialKey(const Engine& engine) const;
    bool applyCached(Engine& engine) const;

    gl::Device* device_;
    EngineKind kind_ = EngineKind::Reference;
    mutable TuningCache cache_;
};

}  // namespace chromalife::app
