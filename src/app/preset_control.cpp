#include "app/preset_control.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"

namespace chromalife::app {

PresetControl::PresetControl(const Parts& parts, std::filesystem::path folder, std::optional<std::string> on,
                             Choices own)
    : parts_(parts), library_(std::move(folder)), own_(std::move(own)) {
    stretches_.push_back({0, std::move(on), own_});
    reload();
    parts.document.recalled.connect([this](const CameraPose& /*pose*/, bool /*elsewhere*/) { recall(); });
}

bool PresetControl::reload() {
    const std::vector<Preset> before = library_.all();
    parts_.notices.warn(library_.refresh());
    return library_.all() != before;
}

Choices PresetControl::choicesOf(const Preset& preset) const {
    Choices choices = Choices::of(preset.rule ? parseRule(*preset.rule) : Rule{}, withLookDefaults(preset.values));
    if (const std::optional<std::string> mode = preset.customMode()) {
        choices.colourPins.mode = parts_.colours.ownMode(*mode, preset.sliders);
    }
    return choices;
}

Choices PresetControl::presentChoices() const {
    Setup setup = Setup::showing(parts_.viewport.picture());
    setup.picture.camera.cellSize = parts_.viewport.soupCellSize();
    setup.density = parts_.soups.chosenDensity();
    setup.soup = parts_.soups.chosenShape();
    setup.intervalMs = parts_.document.time().intervalMs();
    setup.drift = parts_.viewport.drifting();
    return {parts_.document.world().laws().rule, setup, parts_.colours.pins(), parts_.palettes.pinned()};
}

void PresetControl::adoptPins(const Choices& choices) {
    parts_.colours.setPins(choices.colourPins);
    parts_.soups.setDensity(choices.setup.density);
    parts_.soups.setShape(choices.setup.soup);
    parts_.palettes.setPinned(choices.palettePinned);
}

void PresetControl::adoptPicture(const Choices& choices) {
    const render::Picture& wanted = choices.setup.picture;
    render::Picture picture = parts_.viewport.picture();
    picture.look = wanted.look;
    picture.gridLines = wanted.gridLines;
    if (choices.palettePinned) picture.palette = wanted.palette;
    picture.camera.turn = wanted.camera.turn;
    picture.camera.tilt = wanted.camera.tilt;
    picture.camera.depth = wanted.camera.depth;
    parts_.viewport.setPicture(picture);
    parts_.viewport.setDrifting(choices.setup.drift);
    parts_.document.time().setInterval(choices.setup.intervalMs);
}

void PresetControl::begin(std::optional<std::string> preset, const Choices& choices) {
    constexpr std::size_t kMostStretches = History::kMostSteps + 1;
    const Choices before = presentChoices();
    adoptPins(choices);
    try {
        // The picture changes only afterwards, so that undo keeps the old world with its own.
        const render::Picture& picture = choices.setup.picture;
        parts_.soups.fillWindow(choices.rule, std::max(picture.camera.cellSize, 1.0),
                                choices.palettePinned ? std::optional(picture.palette) : std::nullopt);
    } catch (...) {
        adoptPins(before);
        throw;
    }
    adoptPicture(choices);
    parts_.ambient.setTour(false);

    if (!on()) own_ = before;
    stretches_[present_].choices = before;
    stretches_.push_back({parts_.document.world().id(), std::move(preset), choices});
    if (stretches_.size() > kMostStretches)
        stretches_.erase(stretches_.begin() + 1);  // The first may hold the user's own world.
    present_ = stretches_.size() - 1;
}

void PresetControl::recall() {
    const auto later = std::ranges::upper_bound(stretches_, parts_.document.world().id(), {}, &Stretch::firstWorld);
    const auto stretch = static_cast<std::size_t>(later - stretches_.begin()) - 1;
    if (stretch == present_) return;
    present_ = stretch;
    // The viewport has brought back the camera as it was.
    Choices choices = stretches_[stretch].choices;
    choices.setup.picture.camera = parts_.viewport.picture().camera;
    adoptPins(choices);
    choices.palettePinned = true;  // Even a rolled one comes back.
    adoptPicture(choices);
}

void PresetControl::apply(const command::ChoosePreset& command) {
    if (!command.name) {
        if (on()) return begin(std::nullopt, Choices(own_));
        return parts_.soups.apply(command::NewWorld{});
    }
    const Preset preset = library_.require(*command.name);
    begin(preset.name, choicesOf(preset));
    parts_.notices.post({Notice::Kind::Title, preset.title, preset.description});
}

void PresetControl::apply(const command::StepPreset& command) {
    const std::vector<Preset> all = library_.all();
    const auto count = static_cast<int>(all.size());
    const auto here = static_cast<int>(std::ranges::find(all, on().value_or(""), &Preset::name) - all.begin());
    int next = here == count && command.by > 0 ? -1 : here;
    // One that cannot be shown must not bar the way to the rest.
    for (int tried = 0; tried < count; ++tried) {
        next = floorMod(next + command.by, count);
        if (parts_.notices.attempt([&] { apply(command::ChoosePreset{all[next].name}); })) return;
    }
}

void PresetControl::apply(const command::SavePreset& command) {
    Setup setup = presentChoices().setup;
    setup.colour = parts_.document.world().laws().colour;
    if (parts_.document.world().startedAsSoup())
        setup.picture.camera.cellSize = parts_.viewport.picture().camera.cellSize;
    const Preset saved = library_.save(presetOf(command.title, parts_.document.world(), setup));
    parts_.notices.tell(Notice::Kind::Info, fmt::format("saved {}", platform::utf8(saved.file)));
}

void PresetControl::apply(const command::DeletePreset& command) {
    library_.remove(command.name);
    parts_.notices.tell(Notice::Kind::Info, fmt::format("deleted the preset {}", inQuotes(command.name)));
}

}  // namespace chromalife::app
