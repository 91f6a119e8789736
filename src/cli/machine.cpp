#include "cli/machine.hpp"

#include <fmt/core.h>

#include "app/shader_folder.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "gl/headless_context.hpp"
#include "ui/hidden_window.hpp"

namespace chromalife::cli {
namespace {

std::shared_ptr<gl::Device> openDevice() {
    try {
        const auto context = std::make_shared<gl::HeadlessContext>();
        return {context, &context->device()};
    } catch (const MachineError& withoutWindow) {
        try {
            return ui::deviceOfHiddenWindow();
        } catch (const MachineError& withWindow) {
            throw MachineError(
                fmt::format("{} (a hidden window failed too: {})", withoutWindow.what(), withWindow.what()));
        }
    }
}

std::shared_ptr<gl::Device> deviceFor(app::EngineKind kind, Machine::Needs needs) {
    const bool draws = needs == Machine::Needs::Drawing;
    if (kind == app::EngineKind::Reference && !draws) return nullptr;
    try {
        return openDevice();
    } catch (const MachineError& error) {
        if (draws || kind != app::EngineKind::Auto) throw;
        report("note", fmt::format("the CPU reference is used: {}", error.what()));
        return nullptr;
    }
}

}  // namespace

Machine::Machine(app::EngineKind kind, Needs needs) : device_(deviceFor(kind, needs)), engines_(device(), kind) {}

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
