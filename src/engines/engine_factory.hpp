#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "engines/engine_types.hpp"
#include "engines/kernel_trial.hpp"
#include "engines/tuning_cache.hpp"

namespace chromalife {

/// In the user's cache folder.
std::filesystem::path usualTuningFile();

/// Makes the engines of the type that the user has chosen, and gives them the kernels that are fastest on this device.
class EngineFactory {
public:
    /// `device` is null where there is no OpenGL. Throws as availableEngineType() does.
    EngineFactory(gl::Device* device, std::string_view name, std::filesystem::path tuningFile = usualTuningFile());

    /// Makes another type from now on. Throws as the constructor does.
    void choose(std::string_view name);
    /// From now on, a world that the chosen type cannot run gets the usual one, and is not refused.
    void allowStandIn() { allowsStandIn_ = true; }
    /// The same, but that its worlds stay on type(), for whoever checks or times that engine.
    EngineFactory pinned() const;
    bool offers(const EngineType& type) const { return type.available(device_); }
    /// Whether the choice is left to us, so that a world may move from one engine to another.
    bool automatic() const { return automatic_; }
    /// Null if the choice is left to us.
    const EngineType* chosen() const { return automatic_ ? nullptr : type_; }
    /// The chosen one, or else the usual one.
    const EngineType& type() const { return *type_; }
    /// That, or its stand-in. Throws InputError if the type cannot run such a world, and has none.
    const EngineType& typeFor(const Grid& grid, const Laws& laws) const;
    /// Whether or not the engines use it.
    gl::Device* device() const { return device_; }

    /// An empty world, with the winner of an earlier trial for such a one, if there was any.
    std::unique_ptr<Engine> make(const EngineType& type, const Grid& grid, const Laws& laws,
                                 std::uint64_t generation) const;
    /// Gives an engine that winner, as after a change of its laws. Returns false if there is none.
    bool useWinner(Engine& engine) const;
    /// Null if there is a winner already, nothing to choose, or no room to try it.
    std::unique_ptr<KernelTrial> startTrial(Engine& engine) const;
    /// Remembers the winner of a trial that was started for this engine and is over, and gives it that.
    void finishTrial(const KernelTrial& trial, Engine& engine) const;
    /// All of that at once. The first time on a device it takes some seconds, so it is for those who have much stepping
    /// ahead.
    void tune(Engine& engine) const;

private:
    std::string trialKey(const Engine& engine) const;

    gl::Device* device_;
    const EngineType* type_ = nullptr;
    bool automatic_ = true;
    bool allowsStandIn_ = false;
    mutable TuningCache cache_;
};

}  // namespace chromalife
