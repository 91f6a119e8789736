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

/// Makes the engines of one type, and gives them the kernels that are fastest on this device.
class EngineFactory {
public:
    /// `device` is null where there is no OpenGL. Throws as availableEngineType() does.
    EngineFactory(gl::Device* device, std::string_view name, std::filesystem::path tuningFile = usualTuningFile());

    /// Makes another type from now on. Throws as the constructor does.
    void choose(std::string_view name) { type_ = &availableEngineType(name, device_); }
    bool offers(const EngineType& type) const { return type.available(device_); }
    const EngineType& type() const { return *type_; }
    /// Whether or not the engines use it.
    gl::Device* device() const { return device_; }

    /// An empty world, with the winner of an earlier trial for such a one, if there was any.
    std::unique_ptr<Engine> make(const Grid& grid, const Laws& laws, std::uint64_t generation) const;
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
    const EngineType* type_;
    mutable TuningCache cache_;
};

}  // namespace chromalife
