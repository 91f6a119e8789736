#include "cli/machine.hpp"

#include <fmt/core.h>

#include "app/shader_folder.hpp"
#include "cli/gpus.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"

namespace chromalife::cli {
namespace {

std::shared_ptr<gl::Device> deviceFor(app::EngineKind kind, Machine::Needs needs, std::optional<std::size_t> gpu) {
    const bool draws = needs == Machine::Needs::Drawing;
    if (kind == app::EngineKind::Reference && !draws) return nullptr;
    try {
        return openDevice(gpu);
    } catch (const MachineError& error) {
        if (draws || gpu || kind != app::EngineKind::Auto) throw;
        report("note", fmt::format("the CPU reference is used: {}", error.what()));
        return nullptr;
    }
}

}  // namespace

Machine::Machine(app::EngineKind kind, Needs needs, std::optional<std::size_t> gpu)
    : device_(deviceFor(kind, needs, gpu)), engines_(device(), kind) {}

std::optional<gpu::CustomMode> Machine::customMode(const Arguments& arguments) const {
    if (!arguments.customMode) return std::nullopt;
    app::ShaderFolder folder(engines_.device(), arguments.shaderFolder);
    folder.refresh();
    return folder.require(*arguments.customMode);
}

Scene Machine::compose(std::optional<app::Source> source, const app::WorldOptions& options, Mode mode) const {
    ProgressBar bar("replaying the link");
    app::Composition composition = app::composeReplaying(engines_, std::move(source), options,
                                                         app::headlessDefaults(options, mode), bar.callback());
    warnAll(composition.warnings);
    return std::move(composition.scene);
}

}  // namespace chromalife::cli
