#include <fmt/format.h>

#include "app/show/show_library.hpp"
#include "cli/commands.hpp"
#include "cli/gpus.hpp"
#include "cli/launching.hpp"
#include "cli/machine.hpp"
#include "cli/preset_flags.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/failure.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "core/text.hpp"
#include "formats/rules/rule_finder.hpp"
#include "library/library.hpp"
#include "platform/file_io.hpp"
#include "remote/midi_input.hpp"
#include "sound/devices.hpp"
#include "ui/actions/keys.hpp"
#include "ui/window/desktop/display.hpp"

namespace chromalife::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;
using std::string;

/// One row for each item.
template <typename Items, typename ToRow>
Rows rowsOf(const Items& items, ToRow toRow) {
    Rows rows;
    for (const auto& item : items) rows.push_back(toRow(item));
    return rows;
}

Rows::value_type nameAndDescription(const auto& item) {
    return {string(item.name), string(item.description)};
}

Rows::value_type alone(const string& line) {
    return {line};
}

std::vector<CustomMode> ownModes(const Arguments& arguments) {
    std::vector<CustomMode> own;
    if (arguments.shaderFolder.empty()) return own;
    const Machine machine(arguments, Machine::Needs::Engines);
    ShaderFolder folder(machine.engines().device(), arguments.shaderFolder);
    folder.refresh();
    for (const auto& [name, entry] : folder.entries()) {
        if (entry.mode) own.push_back(*entry.mode);
        if (!entry.mode) report("warning", entry.error);
    }
    return own;
}

Rows listPatterns(const Arguments& /*arguments*/) {
    Rows rows;
    for (const library::Entry& entry : library::entries()) rows.push_back({entry.name, entry.category, entry.fact});
    return rows;
}

Rows listRules(const Arguments& /*arguments*/) {
    Rows rows;
    for (const NamedRule& rule : namedRules()) {
        rows.push_back({string(rule.name), string(rule.spelling), string(rule.description)});
    }
    for (const std::filesystem::path& file : formats::usersRuleFiles()) {
        const string name = platform::utf8(file.stem());
        if (isRuleName(name) && !name.ends_with("-shared")) rows.push_back({name, name, platform::utf8(file)});
    }
    return rows;
}

Rows listModes(const Arguments& arguments) {
    Rows rows = rowsOf(modes(), nameAndDescription<ModeInfo>);
    for (const CustomMode& mode : ownModes(arguments)) rows.push_back(nameAndDescription(mode));
    return rows;
}

Rows listParameters(const Arguments& arguments) {
    Rows rows;
    for (const Parameter& row : parameters()) {
        rows.push_back({string(row.name), fmt::format("{} ({})", row.help, row.domain.describe())});
    }
    for (const CustomMode& mode : ownModes(arguments)) {
        for (const CustomMode::Slider& slider : mode.sliders) {
            rows.push_back({mode.name + '.' + slider.name,
                            fmt::format("{} ({})", slider.description, domainOf(slider).describe())});
        }
    }
    return rows;
}

Rows listPresets(const Arguments& /*arguments*/) {
    std::vector<std::string> errors;
    const PresetLibrary library = presetLibrary(errors);
    warnAll(errors);
    return rowsOf(library.all(), nameAndDescription<Preset>);
}

Rows listShows(const Arguments& /*arguments*/) {
    Rows rows;
    for (const std::string& name : app::showNames(configured("shows"))) {
        const auto failure = failureOf([&] { rows.push_back({name, requireShow(name).show.description}); });
        if (failure) report("warning", *failure);
    }
    return rows;
}

Rows listActions(const Arguments& /*arguments*/) {
    Rows rows;
    for (const ui::Action& row : ui::actions()) {
        string keys(row.keys[0]);
        ui::addKey(keys, row.keys[1]);
        rows.push_back({string(row.name), ui::keyLabel(keys), string(row.help)});
    }
    return rows;
}

struct Topic {
    const char* name;
    Rows (*list)(const Arguments& arguments);
};

constexpr auto kTopics = std::to_array<Topic>({
    {"patterns", listPatterns},
    {"rules", listRules},
    {"soups", [](const Arguments&) { return rowsOf(kSoupShapes, nameAndDescription<SoupShapeInfo>); }},
    {"modes", listModes},
    {"palettes",
     [](const Arguments&) { return rowsOf(render::builtInPalettes(), nameAndDescription<render::Palette>); }},
    {"looks", [](const Arguments&) { return rowsOf(render::builtInLooks(), nameAndDescription<render::Look>); }},
    {"presets", listPresets},
    {"shows", listShows},
    {"parameters", listParameters},
    {"actions", listActions},
    {"monitors", [](const Arguments&) { return rowsOf(ui::describeMonitors(), alone); }},
    {"audio", [](const Arguments&) { return sound::describeDevices(); }},
    {"midi", [](const Arguments&) { return remote::describeMidiPorts(); }},
    {"gpus", [](const Arguments&) { return rowsOf(describeGpus(), alone); }},
});

}  // namespace

std::vector<std::string> listTopics() {
    std::vector<std::string> names;
    names.reserve(kTopics.size());
    for (const Topic& topic : kTopics) names.emplace_back(topic.name);
    return names;
}

Exit list(const Arguments& arguments) {
    const auto topic = std::ranges::find(kTopics, arguments.topic, &Topic::name);
    if (topic == kTopics.end()) {
        throw InputError(
            fmt::format("cannot list {}: choose from {}", inQuotes(arguments.topic), fmt::join(listTopics(), ", ")));
    }
    printColumns(topic->list(arguments));
    return Exit::Done;
}

}  // namespace chromalife::cli
