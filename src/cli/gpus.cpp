#include "cli/gpus.hpp"

#include <fmt/core.h>

#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "gl/headless_context.hpp"
#include "platform/environment.hpp"
#include "platform/forked.hpp"
#include "platform/system.hpp"
#include "ui/window/desktop/display.hpp"
#include "ui/window/desktop/hidden_window.hpp"

namespace chromalife::cli {
namespace {

/// A GPU that sleeps takes a few seconds to wake.
constexpr unsigned kLongestProbeSeconds = 15;

std::shared_ptr<gl::Device> deviceWithoutEgl(const MachineError& whyNoEgl) {
    try {
        return ui::deviceOfHiddenWindow();
    } catch (const MachineError& withWindow) {
        if (!platform::mayHaveEgl()) throw;
        throw MachineError(fmt::format("{} (a hidden window failed too: {})", whyNoEgl.what(), withWindow.what()));
    }
}

void requireSystemsChoice(std::optional<std::size_t> number) {
    if (number.value_or(0) == 0) return;
    throw InputError(
        fmt::format("there is no GPU {}: without a working EGL, the only one is 0, which the system chooses", *number));
}

std::vector<gl::Gpu> usableGpus() {
    try {
        return gl::listGpus();
    } catch (const MachineError& whyNoEgl) {
        const gl::Capabilities only = deviceWithoutEgl(whyNoEgl)->capabilities();
        return {{.renderer = only.renderer, .version = only.version}};
    }
}

struct WindowPlan {
    std::string renderer;
    platform::Words environment;
};

/// Nothing without EGL. Drivers read their variables as they are loaded, so this process must not be the one to ask.
std::optional<WindowPlan> planWindow(std::optional<std::size_t> number) {
    const std::optional<platform::Words> words = platform::runForked(
        [&] {
            const std::vector<gl::Gpu> gpus = gl::listGpus();
            const std::size_t index = number.value_or(gl::defaultGpu(gpus, gl::GpuWishes::fromEnvironment()));
            if (index >= gpus.size()) return platform::Words{};
            platform::Words answer = gl::windowEnvironment(gpus, index);
            answer.push_back(gpus[index].renderer);
            return answer;
        },
        kLongestProbeSeconds);
    if (!words) return std::nullopt;
    if (words->empty()) gl::refuseGpu(number.value_or(0));
    return WindowPlan{words->back(), {words->begin(), words->end() - 1}};
}

/// Where offloading is not set up, a driver falls back on software, gives no context, or ends the process with an X
/// error. So another process tries it first.
bool works(const WindowPlan& plan) {
    const auto rendererOfWindow = [&] {
        platform::changeEnvironment(plan.environment);
        return platform::Words{ui::deviceOfHiddenWindow()->capabilities().renderer};
    };
    return platform::runForked(rendererOfWindow, kLongestProbeSeconds) == platform::Words{plan.renderer};
}

}  // namespace

std::vector<std::string> describeGpus() {
    const std::vector<gl::Gpu> gpus = usableGpus();
    const std::size_t chosen = gl::defaultGpu(gpus, gl::GpuWishes::fromEnvironment());
    std::vector<std::string> lines;
    lines.reserve(gpus.size());
    for (const gl::Gpu& gpu : gpus) {
        lines.push_back(fmt::format("{}  {}, OpenGL {}{}", lines.size(), gpu.renderer, gpu.version,
                                    lines.size() == chosen ? ", the default" : ""));
    }
    return lines;
}

std::shared_ptr<gl::Device> openDevice(std::optional<std::size_t> number) {
    try {
        const auto context = std::make_shared<gl::HeadlessContext>(number);
        return {context, &context->device()};
    } catch (const MachineError& whyNoEgl) {
        requireSystemsChoice(number);
        return deviceWithoutEgl(whyNoEgl);
    }
}

void chooseGpuForWindow(std::optional<std::size_t> number) {
    if (!number && !gl::windowNeedsOffload(platform::graphicsCards(), gl::GpuWishes::fromEnvironment())) return;
    const std::optional<WindowPlan> plan = planWindow(number);
    if (!plan) {
        requireSystemsChoice(number);
    } else if (works(*plan)) {
        platform::changeEnvironment(plan->environment);
    } else if (platform::runForked(ui::describeMonitors, kLongestProbeSeconds)) {
        // With no display at all, the window's own error says enough.
        report("warning",
               fmt::format("this desktop cannot show a window that is drawn by {}; it chooses the GPU itself",
                           plan->renderer));
    }
}

}  // namespace chromalife::cli
