#include "app/document/colour_control.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife::app {

ColourControl::ColourControl(Document& document, Autosave& autosave, NoticeQueue& notices, ShaderFolder shaders,
                             ColourChoices pins)
    : document_(document),
      autosave_(autosave),
      notices_(notices),
      shaders_(std::move(shaders)),
      pins_(std::move(pins)) {
    for (const auto& [name, entry] : shaders_.entries()) {
        if (!entry.error.empty()) takeIn({name});
    }
}

void ColourControl::takeIn(const std::vector<std::string>& changedShaders) {
    for (const std::string& name : changedShaders) {
        const ShaderFolder::Entry& entry = shaders_.entries().at(name);
        if (!entry.error.empty()) {
            // The overlay shows it by itself, for as long as it lasts.
            notices_.tell(Notice::Kind::Error, entry.error, Notice::Where::ConsoleOnly);
        } else if (colour().mode.custom() != nullptr && colour().mode.custom()->name == name) {
            notices_.attempt([&] { switchTo(ColourMode(entry.mode.value())); });
            notices_.tell(Notice::Kind::Info, fmt::format("reloaded {}", name));
        }
    }
}

void ColourControl::modulate(const ColourSettings& after) {
    const CustomMode* custom = after.mode.custom();
    document_.change({[after](World& world) { world.setColour(after); },
                      custom != nullptr && after.mode != colour().mode ? custom->source.size() : 0},
                     Document::Undoable::IfFutureIsLost);
}

void ColourControl::turn(const ColourSettings& after) {
    const ColourSettings before = colour();
    modulate(after);
    chosen.emit(before, colour());
}

void ColourControl::set(const ColourSettings& after) {
    const Setup before{.colour = colour()};
    const bool anotherMode = after.mode != before.colour.mode;
    turn(after);
    if (before.colour.mutation > 0) lastMutation_ = before.colour.mutation;

    // A pin holds whatever the user last chose.
    if (pins_.mode && anotherMode) pins_.mode = after.mode;
    const Setup now{.colour = after};
    for (const auto& [name, value] : Values(pins_.values)) {
        if (parameter(name).get(now) != parameter(name).get(before)) apply(command::SetPinned{name, true});
    }
}

void ColourControl::switchTo(const ColourMode& mode) {
    const CustomMode* present = colour().mode.custom();
    // An endless loop in a new shader would reset the GPU, and the world with it.
    if (mode.custom() != nullptr && (present == nullptr || present->source != mode.custom()->source))
        autosave_.saveNow();
    ColourSettings settings = colour();
    settings.mode = mode;
    set(settings);
}

void ColourControl::setMode(const std::string& name) {
    const std::optional<Mode> builtIn = modeNamed(name);
    const ColourMode mode = builtIn ? ColourMode(*builtIn) : ColourMode(shaders_.require(name));
    if (const EngineType& engine = document_.engines().type(); !builtIn && !engine.runsCustomModes) {
        throw InputError(
            fmt::format("the {} cannot run a mode of your own; choose another engine in the Inspect tab", engine.name));
    }
    switchTo(mode);
    document_.touched.emit();
}

void ColourControl::setSlider(const std::string& name, const Value& value) {
    const CustomMode* mode = colour().mode.custom();
    if (mode == nullptr) throw InputError(fmt::format("there is no parameter {}", inQuotes(name)));
    // A preset may have put the others elsewhere than the folder has them.
    Values sliders;
    for (const CustomMode::Slider& slider : mode->sliders) sliders.emplace(slider.name, asDecimal(slider.value));
    shaders_.require(mode->name, sliders);
    switchTo(ColourMode(shaders_.require(mode->name, {{name, value}})));
}

void ColourControl::apply(const command::SetColour& command) {
    set(command.settings);
    document_.touched.emit();
}

void ColourControl::apply(command::ToggleMutation /*command*/) {
    ColourSettings settings = colour();
    settings.mutation = settings.mutation > 0 ? 0 : lastMutation_;
    apply(command::SetColour{settings});
}

void ColourControl::apply(command::Repaint /*command*/) {
    const ColourSettings before = colour();
    document_.change({&World::repaint}, Document::Undoable::IfFutureIsLost);
    chosen.emit(before, colour());
    document_.touched.emit();
}

void ColourControl::apply(const command::SetPinned& command) {
    if (command.parameter == "mode") {
        pins_.mode = command.pinned ? std::optional(colour().mode) : std::nullopt;
        return;
    }
    const Parameter& named = parameter(command.parameter);
    const Setup now{.colour = colour()};
    for (const Parameter& row : parameters()) {
        if (&row != &named && (row.group != named.group || row.group != Parameter::Group::Numbers)) continue;
        pins_.values.erase(std::string(row.name));
        if (command.pinned) pins_.values.emplace(row.name, row.get(now));
    }
}

}  // namespace chromalife::app
