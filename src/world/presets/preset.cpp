#include "world/presets/preset.hpp"

#include <fmt/format.h>

#include "core/advice.hpp"
#include "core/rules/named_rules.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/rules/rule_finder.hpp"
#include "platform/file_io.hpp"
#include "world/parameters/toml_value.hpp"

namespace chromalife {
namespace {

constexpr int kPresetVersion = 1;
constexpr std::size_t kLongestPreset = 100'000;
constexpr std::size_t kLongestTitle = 100;
constexpr std::size_t kLongestDescription = 400;

void readParameter(Preset& preset, const Parameter& row, const Value& given) {
    if (!isOfPreset(row)) throw InputError("it is a setting of the window, and no part of a preset");
    if (!preset.values.emplace(row.name, portableValue(row, given)).second) throw InputError("it is there twice");
}

void readKey(Preset& preset, const std::string& spelt, const toml::node& node) {
    const std::string key = usualKey(spelt);
    const Value value = valueOf(node);
    if (key == "sliders") {
        if (!node.is_table()) throw InputError("it must be a table");
        for (const auto& [name, slider] : *node.as_table()) preset.sliders.emplace(name.str(), valueOf(slider));
    } else if (node.is_table()) {
        throw InputError("a preset has no such table; its keys stand at the top");
    } else if (key == "version") {
        if (toText(value) != std::to_string(kPresetVersion)) throw InputError("this release reads only version 1");
    } else if (key == "title") {
        preset.title = formats::cleanText(toText(value), kLongestTitle);
    } else if (key == "description") {
        preset.description = formats::cleanText(toText(value), kLongestDescription);
    } else if (key == "rule") {
        if (splitRuleText(toText(value)).grid)
            throw InputError("a preset fills the picture, so its rule takes no grid");
        formats::findRule(toText(value));
        preset.rule = toText(value);
    } else if (const Parameter* row = findParameter(key)) {
        readParameter(preset, *row, value);
    } else if (preset.customMode()) {
        preset.sliders.emplace(spelt, value);
    } else {
        throw InputError("there is no such parameter; see 'chromalife list parameters'");
    }
}

}  // namespace

bool isOfPreset(const Parameter& row) {
    return row.group != Parameter::Group::Window || row.name == "interval" || row.name == "drift";
}

Value portableValue(const Parameter& row, const Value& given) {
    Value value = row.domain.checked(given);
    Setup trial;
    if (row.name != "mode") row.set(trial, value);
    return value;
}

Values overlaid(Values under, const Values& over, bool hasCells) {
    using enum Parameter::Group;
    std::erase_if(under, [&](const auto& entry) {
        const Parameter& row = parameter(entry.first);
        return over.contains(row.name) || (row.group == Soup && hasCells) ||
               (row.group == Palette && over.contains("palette")) ||
               ((row.group == Look || row.name == "grid-lines") && over.contains("look"));
    });
    under.insert(over.begin(), over.end());
    return under;
}

std::optional<std::string> Preset::customMode() const {
    const auto mode = values.find("mode");
    return mode == values.end() || modeNamed(toText(mode->second)) ? std::nullopt : std::optional(toText(mode->second));
}

Preset parsePreset(std::string name, std::string_view bytes) {
    const toml::table root = parseToml(bytes, kLongestPreset);
    if (root.empty()) throw InputError("it has no keys");
    // The version and the mode decide what the others mean. After them the first mistake is the one to report.
    std::vector<std::pair<std::string, const toml::node*>> keys;
    for (const auto& [key, node] : root) keys.emplace_back(key.str(), &node);
    std::ranges::sort(keys, {}, [](const auto& key) {
        return std::tuple(key.first != "version", key.first != "mode", key.second->source().begin.line);
    });

    Preset preset{.name = std::move(name)};
    for (const auto& [key, node] : keys) {
        try {
            readKey(preset, key, *node);
        } catch (const InputError& error) {
            refuseKey(static_cast<int>(node->source().begin.line), key, error.what());
        }
    }
    if (!preset.sliders.empty() && !preset.customMode())
        throw InputError("it has sliders, but names no mode of your own");
    if (preset.title.empty()) preset.title = formats::cleanText(preset.name, kLongestTitle);
    return preset;
}

Preset readPreset(const std::filesystem::path& file) {
    const std::string bytes = platform::readFile(file);
    try {
        Preset preset = parsePreset(platform::utf8(file.stem()), bytes);
        preset.file = file;
        return preset;
    } catch (const InputError& error) {
        rethrowWithin(platform::utf8(file), error);
    }
}

std::string writePreset(const Preset& preset) {
    std::string text = tomlLine("version", 1.0 * kPresetVersion) + tomlLine("title", preset.title);
    if (!preset.description.empty()) text += tomlLine("description", preset.description);
    text += '\n';
    if (preset.rule) text += tomlLine("rule", *preset.rule);
    for (const Parameter& row : parameters()) {
        if (const auto value = preset.values.find(row.name); value != preset.values.end())
            text += tomlLine(row.name, value->second, row.domain.kind);
    }
    if (!preset.sliders.empty()) text += "\n[sliders]\n";
    for (const auto& [name, value] : preset.sliders) text += tomlLine(name, value);
    return text;
}

Preset presetOf(std::string_view title, const World& world, Setup setup) {
    using enum Parameter::Group;
    render::Camera& camera = setup.picture.camera;
    const auto tidied = [](double number) { return std::round(number * 100) / 100; };
    camera = {.cellSize = std::max(tidied(camera.cellSize), 1.0),
              .turn = tidied(camera.turn),
              .tilt = tidied(camera.tilt),
              .depth = camera.depth};
    setup.intervalMs = tidied(setup.intervalMs);
    if (const auto soup = world.origin()) {
        setup.soup = soup->shape;
        setup.density = soup->density;
    }

    const NamedRule* named = findNamedRule(world.laws().rule);
    Preset preset{.title = formats::cleanText(title, kLongestTitle),
                  .rule = named != nullptr ? std::string(named->name) : toString(world.laws().rule)};
    preset.values = valuesOf(setup, {Soup, Palette, Look, Picture, Window});
    std::erase_if(preset.values, [](const auto& entry) { return !isOfPreset(parameter(entry.first)); });
    // What a preset leaves out of these is rolled, or comes with the look, so they are there even at their defaults.
    for (const Parameter& row : parameters()) {
        if (row.coloursCells() || row.name == "cell-size" || row.name == "grid-lines")
            preset.values.emplace(row.name, row.get(setup));
    }
    preset.values.emplace("palette", render::builtInPalettes().front().name);
    if (const CustomMode* mode = world.customMode()) {
        preset.values["mode"] = mode->name;
        for (const CustomMode::Slider& slider : mode->sliders)
            preset.sliders.emplace(slider.name, asDecimal(slider.value));
    }
    return preset;
}

}  // namespace chromalife
