#include "app/preset_control.hpp"

#include <fmt/core.h>

#include "app/title.hpp"
#include "core/advice.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"

namespace chromalife::app {

PresetControl::PresetControl(const Parts& parts, std::filesystem::path folder, std::optional<std::string> on,
                             Choices own)
    : parts_(parts), library_(std::move(folder)), on_(std::move(on)), own_(std::move(own)) {
    parts.notices.warn(library_.refresh());
    parts.document.leaving.connect([this] { noteLeft(parts_.document.world().id(), presentChoices()); });
    parts.document.discarded.connect([this](std::uint64_t world) { left_.erase(world); });
    parts.document.recalled.connect([this](const CameraPose& /*pose*/, bool /*elsewhere*/) { recall(); });
}

bool PresetControl::reload() {
    const std::vector<Preset> before = library_.all();
    parts_.notices.warn(library_.refresh());
    // Somebody who is editing the one that is on wants to see the result, unless that would cost a drawing.
    const Preset* present = on_ && !cued_ ? library_.find(*on_) : nullptr;
    if (present != nullptr && std::ranges::count(before, *present) == 0 && !parts_.document.world().usersOwn()) {
        parts_.notices.attempt([&] { apply(command::ChoosePreset{on_}); });
    }
    return library_.all() != before;
}

Notice PresetControl::title() const {
    const World& world = parts_.document.world();
    const Preset* preset = on_ && !world.usersOwn() && !cued_ ? library_.find(*on_) : nullptr;
    return preset != nullptr ? Notice{Notice::Kind::Title, preset->title, preset->description} : titleOf(world);
}

Choices PresetControl::choicesOf(const Preset& preset) const {
    Choices choices =
        Choices::of(preset.rule ? formats::findRule(*preset.rule) : Rule{}, withLookDefaults(preset.values));
    if (const std::optional<std::string> mode = preset.customMode()) {
        try {
            choices.colourPins.mode = parts_.colours.ownMode(*mode, preset.sliders);
        } catch (const InputError& error) {
            rethrowWithin(platform::utf8(preset.file), error);
        }
    }
    return choices;
}

Choices PresetControl::presentChoices() const {
    Setup setup = Setup::showing(parts_.viewport.picture());
    setup.picture.camera.cellSize = parts_.viewport.soupCellSize();
    setup.picture.camera.centre = {0, 0};
    setup.density = parts_.soups.chosenDensity();
    setup.soup = parts_.soups.chosenShape();
    setup.intervalMs = parts_.script.ownIntervalMs();
    setup.picture.camera.turn = parts_.script.ownTurn();
    setup.drift = parts_.viewport.drifting();
    return {parts_.document.world().laws().rule, setup, parts_.colours.pins(), parts_.palettes.pinned(),
            parts_.palettes.rolled()};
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

void PresetControl::noteLeft(std::uint64_t world, const Choices& choices) {
    constexpr std::size_t kMostWorlds = 1000;  // Far more than undo reaches, and ambient play adds to them for ever.
    if (!borrowed()) own_ = choices;
    left_.insert_or_assign(world, Left{serial_, on_, cued_, choices});
    if (left_.size() > kMostWorlds) left_.erase(left_.begin());
}

void PresetControl::begin(std::optional<std::string> preset, const Choices& choices) {
    const std::uint64_t world = parts_.document.world().id();
    const Choices before = presentChoices();
    const render::Picture& picture = choices.setup.picture;
    adoptPins(choices);
    try {
        // The picture changes only afterwards, so that undo keeps the old world with its own.
        parts_.soups.fillWindow(choices.rule, std::max(picture.camera.cellSize, 1.0),
                                choices.palettePinned ? std::optional(picture.palette) : std::nullopt);
    } catch (...) {
        adoptPins(before);
        throw;
    }
    noteLeft(world, before);  // Again, since by then it had the new pins.
    on_ = std::move(preset);
    cued_ = false;
    serial_ = ++serialsUsed_;
    adoptPicture(choices);
    if (picture.camera.centre != glm::dvec2(0, 0)) parts_.viewport.centreOn(picture.camera.centre);
    parts_.notices.post(title());
}

void PresetControl::noteCue(const Choices& choices, const render::Palette& palette, std::optional<std::string> preset,
                            bool borrows) {
    adoptPins(choices);
    if (borrows || borrowed()) serial_ = ++serialsUsed_;
    on_ = std::move(preset);
    cued_ = borrows;
    if (choices.paletteRolled) parts_.palettes.showRolled(palette);
}

void PresetControl::recall() {
    const auto found = left_.find(parts_.document.world().id());
    if (found == left_.end() || found->second.serial == serial_) return;
    auto [serial, preset, cued, choices] = found->second;
    serial_ = serial;
    on_ = preset;
    cued_ = cued;
    choices.setup.picture.camera = parts_.viewport.picture().camera;  // The viewport has brought that back.
    adoptPins(choices);
    adoptPicture(choices);
    const render::Palette& palette = choices.setup.picture.palette;
    parts_.viewport.apply(command::SetPalette{palette});
    if (choices.paletteRolled) parts_.palettes.showRolled(palette);
}

void PresetControl::apply(const command::ChoosePreset& command) {
    if (!command.name) {
        if (borrowed()) return begin(std::nullopt, Choices(own_));
        return parts_.soups.apply(command::NewWorld{});
    }
    const Preset preset = library_.require(*command.name);
    begin(preset.name, choicesOf(preset));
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
    if (const auto file = formats::installRule(parts_.document.world().laws().rule))
        parts_.notices.tell(Notice::Kind::Info, fmt::format("kept its rule as {}", platform::shownPath(*file)));
    const Preset saved = library_.save(presetOf(command.title, parts_.document.world(), setup));
    // It is now the one that is on, though the world stays.
    if (!borrowed()) own_ = presentChoices();
    adoptPins(choicesOf(saved));
    on_ = saved.name;
    cued_ = false;
    serial_ = ++serialsUsed_;
    parts_.notices.tell(Notice::Kind::Info, fmt::format("saved {}", platform::shownPath(saved.file)));
}

void PresetControl::apply(const command::DeletePreset& command) {
    const std::filesystem::path aside = library_.remove(command.name);
    parts_.notices.tell(Notice::Kind::Info,
                        fmt::format("moved {} to {}", inQuotes(command.name), platform::shownPath(aside)));
}

}  // namespace chromalife::app
