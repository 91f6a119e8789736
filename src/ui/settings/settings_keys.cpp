#include "ui/settings/settings_keys.hpp"

#include <set>

#include "formats/scenes/link.hpp"
#include "platform/file_io.hpp"
#include "ui/control/midi_orders.hpp"

namespace chromalife::ui {
namespace {

using Group = Parameter::Group;

constexpr Domain kWindowSide{Domain::Kind::Whole, 1, 32768};
/// A soup fills the window, so smaller cells would make it huge.
constexpr Domain kSoupCellSize{Domain::Kind::Real, 1, kLargestCellSize};
constexpr Domain kPath{.kind = Domain::Kind::Name, .topic = "folders"};
constexpr Domain kPage{.kind = Domain::Kind::Name, .topic = "addresses"};
constexpr Domain kBoundName{.kind = Domain::Kind::Name, .topic = "parameters or actions"};
constexpr Domain kTimeOfUse{Domain::Kind::Whole, 0, 1e15};
constexpr const char* kMidiBindings = "midi";
constexpr const char* kRecentFiles = "recent_files";
constexpr const char* kSavedLooks = "saved_looks";
constexpr const char* kSavedPalettes = "saved_palettes";

/// In place of the parameter's own table, if any are given.
KeyPath pathOf(const Parameter& row, KeyPath tables = {}) {
    const std::size_t dot = row.setting.find('.');
    if (tables.empty()) tables.emplace_back(row.setting.substr(0, dot));
    tables.emplace_back(row.setting.substr(dot + 1));
    return tables;
}

/// The parameters that a saved look or palette consists of.
bool isPartOf(Group saved, const Parameter& row) {
    return (row.group == saved && row.domain.kind != Domain::Kind::Name) ||
           (saved == Group::Look && row.name == "grid-lines");
}

render::Picture readSaved(KeySource& source, const KeyPath& tables, Group group) {
    Setup setup = Setup::showing({.look = {.name = tables.back()}, .palette = {.name = tables.back()}});
    for (const Parameter& row : parameters()) {
        if (isPartOf(group, row))
            source.read(pathOf(row, tables), row.domain, [&](const Value& value) { row.set(setup, value); });
    }
    setup.picture.look.gridLines = setup.picture.gridLines;
    return setup.picture;
}

void readPreferences(KeySource& source, app::Preferences& preferences, const Collection& collection) {
    Setup setup;
    bool pinsNumbers = false;
    for (const Parameter& row : parameters()) {
        if (row.setting.empty()) continue;
        source.read(pathOf(row), row.name == "cell-size" ? kSoupCellSize : row.domain, [&](const Value& value) {
            row.set(setup, value, collection);
            (row.coloursCells() ? preferences.pinned : preferences.values).emplace(row.name, row.get(setup));
            pinsNumbers = pinsNumbers || row.group == Group::Numbers;
        });
    }
    // Any one of the numbers pins them all.
    for (const Parameter& row : parameters()) {
        if (pinsNumbers && row.group == Group::Numbers) preferences.pinned.emplace(row.name, row.get(setup));
    }
}

void readBindings(KeySource& source, MidiBindings& bindings) {
    for (const std::string& key : source.keysIn(kMidiBindings)) {
        source.read({kMidiBindings, key}, kBoundName, [&](const Value& target) {
            requireBindable(toText(target));
            bindings.emplace(remote::controlWithKey(key), toText(target));
        });
    }
}

void readRecentFiles(KeySource& source, RecentFiles& recent) {
    for (const std::string& key : source.keysIn(kRecentFiles)) {
        source.read({kRecentFiles, key}, kTimeOfUse, [&](const Value& time) {
            recent.usedAt.emplace(platform::pathFromUtf8(key), static_cast<std::int64_t>(get<double>(time)));
        });
    }
}

std::map<KeyPath, KeyValue> keysOf(const Settings& settings) {
    std::map<KeyPath, KeyValue> keys;
    const Settings usual;
    const auto addWindow = [&](const char* key, const Value& value, const Value& usually, const Domain& domain) {
        if (value != usually) keys[{"window", key}] = {value, domain.kind};
    };
    addWindow("width", 1.0 * settings.windowSize.width, 1.0 * usual.windowSize.width, kWindowSide);
    addWindow("height", 1.0 * settings.windowSize.height, 1.0 * usual.windowSize.height, kWindowSide);
    addWindow("overlay", settings.overlayShown, usual.overlayShown, {});
    addWindow("hints", settings.hints, usual.hints, {});
    addWindow("last_folder", platform::utf8(settings.lastFolder), "", kPath);
    addWindow("page", settings.page, "", kPage);

    for (const Values* values : {&settings.preferences.values, &settings.preferences.pinned}) {
        for (const auto& [name, value] : *values) keys[pathOf(parameter(name))] = {value, parameter(name).domain.kind};
    }
    for (const auto& [control, target] : settings.midiBindings)
        keys[{kMidiBindings, keyOf(control)}] = {target, kBoundName.kind};
    for (const auto& [file, time] : settings.recentFiles.usedAt)
        keys[{kRecentFiles, platform::utf8(file)}] = {static_cast<double>(time), kTimeOfUse.kind};
    // What was saved under a name has all its keys, to stay as it is when the defaults change.
    const auto addSaved = [&](const KeyPath& tables, Group group, const render::Picture& picture) {
        const Setup setup = Setup::showing(picture);
        for (const Parameter& row : parameters()) {
            if (isPartOf(group, row)) keys[pathOf(row, tables)] = {row.get(setup), row.domain.kind};
        }
    };
    for (const render::Look& look : settings.collection.looks.saved()) {
        addSaved({kSavedLooks, look.name}, Group::Look, {.look = look, .gridLines = look.gridLines});
    }
    for (const render::Palette& palette : settings.collection.palettes.saved()) {
        addSaved({kSavedPalettes, palette.name}, Group::Palette, {.palette = palette});
    }
    return keys;
}

/// What must be written afresh along with a key, since a mix of two would be a look or palette that nobody chose: all
/// of one that was saved, and all changes to one that has been chosen.
std::vector<KeyPath> writtenWith(const KeyPath& path) {
    if (path.size() > 2) return {{path[0], path[1]}};
    std::vector<KeyPath> paths;
    for (const Parameter* name : {&parameter("look"), &parameter("palette")}) {
        for (const Parameter& row : parameters()) {
            if (path == pathOf(*name) && row.group == name->group) paths.push_back(pathOf(row));
        }
    }
    return paths.empty() ? std::vector<KeyPath>{path} : paths;
}

}  // namespace

std::vector<KeyChange> changesBetween(const Settings& before, const Settings& after) {
    const auto old = keysOf(before);
    const auto keys = keysOf(after);
    std::set<KeyPath> stale;
    for (const auto& [these, others] : {std::tie(old, keys), std::tie(keys, old)}) {
        for (const auto& [path, value] : these) {
            if (others.contains(path) && others.at(path) == value) continue;
            for (KeyPath& with : writtenWith(path)) stale.insert(std::move(with));
        }
    }
    std::vector<KeyChange> changes;
    for (const KeyPath& path : stale) {
        changes.push_back({path});
        for (const auto& [key, value] : keys) {
            if (key[0] == path[0] && key[1] == path[1]) changes.push_back({key, value});
        }
    }
    return changes;
}

Settings settingsFrom(KeySource& source) {
    Settings settings;
    Size& size = settings.windowSize;
    source.read({"window", "width"}, kWindowSide,
                [&](const Value& value) { size.width = static_cast<int>(get<double>(value)); });
    source.read({"window", "height"}, kWindowSide,
                [&](const Value& value) { size.height = static_cast<int>(get<double>(value)); });
    source.read({"window", "overlay"}, {}, [&](const Value& value) { settings.overlayShown = get<bool>(value); });
    source.read({"window", "hints"}, {}, [&](const Value& value) { settings.hints = get<bool>(value); });
    source.read({"window", "last_folder"}, kPath,
                [&](const Value& value) { settings.lastFolder = platform::pathFromUtf8(toText(value)); });
    source.read({"window", "page"}, kPage,
                [&](const Value& value) { settings.page = formats::pageAddress(toText(value)); });
    for (const std::string& name : source.namesIn(kSavedLooks)) {
        settings.collection.looks.restore(readSaved(source, {kSavedLooks, name}, Group::Look).look);
    }
    for (const std::string& name : source.namesIn(kSavedPalettes)) {
        settings.collection.palettes.restore(readSaved(source, {kSavedPalettes, name}, Group::Palette).palette);
    }
    readPreferences(source, settings.preferences, settings.collection);
    readBindings(source, settings.midiBindings);
    readRecentFiles(source, settings.recentFiles);
    return settings;
}

}  // namespace chromalife::ui
