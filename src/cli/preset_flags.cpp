#include "cli/preset_flags.hpp"

#include "platform/system.hpp"

namespace chromalife::cli {
namespace {

/// Changes to a look or a palette mean nothing with another, and a pattern has cells of its own.
bool givesWay(const Parameter& row, const Arguments& given) {
    using Group = Parameter::Group;
    if (row.group == Group::Soup && given.hasSource()) return true;
    if (row.name == "cell-size" && given.hasSource() && given.verb == Verb::Window) return true;  // It is kept in view.
    if (row.group == Group::Palette && given.parameters.contains("palette")) return true;
    if ((row.group == Group::Look || row.name == "grid-lines") && given.parameters.contains("look")) return true;
    if (row.name == "mode") return given.world.colour.mode || given.customMode;
    return given.parameters.contains(row.name) || given.world.colour.values.contains(row.name);
}

}  // namespace

std::filesystem::path configured(const char* folder) {
    return platform::configFolder().empty() ? std::filesystem::path() : platform::configFolder() / folder;
}

PresetLibrary presetLibrary(std::vector<std::string>& errors) {
    PresetLibrary library(configured("presets"));
    errors = library.refresh();
    return library;
}

void underlayPreset(Arguments& arguments, const std::string& nameOrPath) {
    std::vector<std::string> ofOthers;
    const Preset preset = presetLibrary(ofOthers).require(nameOrPath);
    const Arguments given = arguments;
    for (const auto& [name, value] : preset.values) {
        if (!givesWay(parameter(name), given)) arguments.take(parameter(name), value);
    }
    if (!arguments.world.rule && preset.rule) arguments.world.rule = GivenRule{*preset.rule};
    if (arguments.customMode && arguments.customMode == preset.customMode()) {
        for (const auto& [name, value] : preset.sliders) {
            if (!given.sliders.contains(*arguments.customMode + '.' + name)) arguments.sliders.emplace(name, value);
        }
        if (arguments.shaderFolder.empty()) arguments.shaderFolder = configured("shaders");
    }
    arguments.preset = preset.name;
}

}  // namespace chromalife::cli
