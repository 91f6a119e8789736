// What a session does of its own accord: renewing a soup that has settled, and reloading the user's shaders.
#include <fmt/core.h>

#include "app/session.hpp"
#include "core/error.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

/// Also the least time for which a world is shown, even if it dies at once.
constexpr double kSecondsBetweenLooks = 6;
/// Many rules never settle, so a tour moves on after this long in any case.
constexpr double kSecondsAtAStop = 30;
constexpr double kDetectorSecondsPerFrame = 0.002;
/// Twice an 8K screen. A larger soup takes hours to settle, and a copy of it would cost much.
constexpr std::uint64_t kMostCellsWatched = std::uint64_t{1} << 26U;

}  // namespace

bool Session::ambient() const {
    const bool unattended = tour_ || (ambient_ == Ambient::UntilTouched && !touched_);
    return ambient_ == Ambient::Always || (unattended && !world().usersOwn());
}

void Session::apply(const command::SetAmbient& command) {
    ambient_ = command.ambient;
}

void Session::apply(const command::SetTour& command) {
    const bool starts = command.tours && !tour_;
    tour_ = command.tours;
    if (!starts) return;
    if (world().usersOwn()) {
        tell(Notice::Kind::Info, "the tour leaves your own world alone, and will start with the next new one");
    } else {
        renew();
    }
}

void Session::renew() {
    const std::uint64_t seed = freshSeed();
    const Rule& present = world().laws().rule;
    // An untouched soup is not worth a step of undo, and a night of them would fill the memory.
    rollWorld(seed, tour_ ? stopAfter(present, seed).rule() : present, touched_);
    fadesIn_ = true;
}

void Session::apply(const command::SetCalm& command) {
    calm_ = command.calm;
}

void Session::renewIfSettled(double elapsedSeconds) {
    if (paused() || seek() || !ambient() || world().usersOwn() || world().engine().cellsHeld() > kMostCellsWatched) {
        settleDetector_.stop();
        return;
    }
    try {
        if (tour_ && (shownSeconds_ += elapsedSeconds) >= kSecondsAtAStop) {
            shownSeconds_ = 0;
            renew();
        } else if (settleDetector_.watching()) {
            if (settleDetector_.work(kDetectorSecondsPerFrame)) renew();
        } else if ((sinceLookSeconds_ += elapsedSeconds) >= kSecondsBetweenLooks) {
            sinceLookSeconds_ = 0;
            settleDetector_.watch(world().engine());
        }
    } catch (const MachineError&) {
        settleDetector_.stop();  // A world too large to copy is left to run.
    }
}

void Session::setMode(const ColourMode& mode) {
    const CustomMode* present = world().customMode();
    if (mode.custom() != nullptr && (present == nullptr || present->source != mode.custom()->source)) {
        // An endless loop in it would reset the GPU, and the world with it.
        saveDrawing();
        background_.wait();
    }
    ColourSettings settings = world().laws().colour;
    settings.mode = mode;
    setColour(settings);
}

void Session::reloadShaders() {
    for (const std::string& name : shaders_.refresh()) {
        const ShaderFolder::Entry& entry = shaders_.entries().at(name);
        if (!entry.error.empty()) {
            tell(Notice::Kind::Error, entry.error);
        } else if (world().customMode() != nullptr && world().customMode()->name == name) {
            attempt([&] { setMode(ColourMode(entry.mode.value())); });
            tell(Notice::Kind::Info, fmt::format("reloaded {}", name));
        }
    }
}

void Session::apply(const command::SetMode& command) {
    const std::optional<Mode> builtIn = modeNamed(command.name);
    const ColourMode mode = builtIn ? ColourMode(*builtIn) : ColourMode(shaders_.require(command.name));
    if (!builtIn && !engineType().runsCustomModes) {
        throw InputError(fmt::format("the {} cannot run a mode of your own; choose another engine in the Inspect tab",
                                     engineType().name));
    }
    setMode(mode);
    touch();
}

void Session::apply(const command::SetModeSlider& command) {
    if (world().customMode() == nullptr) return;
    CustomMode& mode = shaders_.require(world().customMode()->name);
    for (CustomMode::Slider& slider : mode.sliders) {
        if (slider.name == command.name) slider.value = std::clamp(command.value, slider.least, slider.most);
    }
    setMode(ColourMode(mode));
}

}  // namespace chromalife::app
