#include "cli/machine.hpp"

#include <fmt/core.h>

#include "cli/gpus.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "world/shader_folder.hpp"

namespace chromalife::cli {
namespace {

std::shared_ptr<gl::Device> deviceFor(const Arguments& arguments, Machine::Needs needs) {
    const bool draws = needs == Machine::Needs::Drawing;
    const EngineType* named = engineTypeNamed(arguments.engine);
    const bool onCpu = named != nullptr && !named->onGpu;
    if (onCpu && !draws && !(needs == Machine::Needs::Baseline && named->specialist())) return nullptr;
    try {
        return openDevice(arguments.gpu);
    } catch (const MachineError& error) {
        if (draws || arguments.gpu || (named != nullptr && !onCpu)) throw;
        if (!onCpu) report("note", fmt::format("the CPU reference is used: {}", error.what()));
        return nullptr;
    }
}

}  // namespace

Machine::Machine(const Arguments& arguments, Needs needs)
    : device_(deviceFor(arguments, needs)), engines_(device(), arguments.engine) {}

const gl::Capabilities& Machine::capabilities() const {
    static const gl::Capabilities none{"none", "none", "none"};
    return device_ != nullptr ? device_->capabilities() : none;
}

WorldOptions Machine::worldOptions(const Arguments& arguments) const {
    WorldOptions options = arguments.world;
    if (!arguments.customMode) return options;
    ShaderFolder folder(engines_.device(), arguments.shaderFolder);
    folder.refresh();
    options.colour.mode = ColourMode(folder.require(*arguments.customMode, arguments.sliders));
    return options;
}

World Machine::open(const Scene& scene, std::uint64_t generations, const Progress& progress) const {
    const bool onlyColourHinders =
        leaperFor(scene.grid, scene.laws) == nullptr && leaperFor(scene.grid, {scene.laws.rule}) != nullptr;
    if (engines_.automatic() && generations >= kSurelyLongRun && onlyColourHinders)
        report("note", "HashLife may get there far sooner, but it cannot inherit colour; try --mode density");
    return openWorld(engines_, scene, progress, generations);
}

Scene Machine::compose(std::optional<Source> source, const WorldOptions& options, Mode mode) const {
    return composition(std::move(source), options, mode).scene;
}

Composition Machine::composition(std::optional<Source> source, const WorldOptions& options, Mode mode) const {
    ProgressBar bar("replaying the link");
    Composition composition =
        composeReplaying(engines_, std::move(source), options, headlessDefaults(options, mode), bar.callback());
    warnAll(composition.warnings);
    if (!composition.advice.empty()) report("note", composition.advice);
    return composition;
}

}  // namespace chromalife::cli
