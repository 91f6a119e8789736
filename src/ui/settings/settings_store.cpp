#include "ui/settings/settings_store.hpp"

#include <chrono>

namespace chromalife::ui {
namespace {

std::optional<Value> valueIn(const Values& values, std::string_view name) {
    const auto found = values.find(name);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

void copyValue(Values& to, const Values& from, std::string_view name) {
    to.erase(std::string(name));
    if (const std::optional<Value> value = valueIn(from, name)) to.emplace(name, *value);
}

void keepValue(Values& kept, const Parameter& changed, const Values& present) {
    const bool ofLook = changed.group == Parameter::Group::Look;
    const Parameter& name = parameter(ofLook ? "look" : "palette");
    // A change to a look or a palette means nothing without the one that it was made to, and older ones nothing with
    // it.
    if (changed.group == name.group && (&changed == &name || valueIn(kept, name.name) != valueIn(present, name.name))) {
        for (const Parameter& row : parameters()) {
            if (row.group == name.group)
                copyValue(kept, &changed == &name || &row == &name ? present : Values(), row.name);
        }
    }
    copyValue(kept, present, changed.name);
}

}  // namespace

void SettingsStore::keep(const app::Preferences& before, const app::Preferences& after, bool pins) {
    app::Preferences& kept = settings_.preferences;
    for (const Parameter& row : parameters()) {
        if (valueIn(before.values, row.name) != valueIn(after.values, row.name))
            keepValue(kept.values, row, after.values);
        // A pin that a flag made follows the user's choices too, but only for this run.
        if ((pins || kept.pinned.contains(row.name)) &&
            valueIn(before.pinned, row.name) != valueIn(after.pinned, row.name)) {
            copyValue(kept.pinned, after.pinned, row.name);
        }
    }
}

void SettingsStore::keepRecent(const std::filesystem::path& file) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    settings_.recentFiles.note(file, std::chrono::duration_cast<std::chrono::seconds>(now).count());
}

void SettingsStore::keepBinding(const remote::MidiControl& control, const std::optional<std::string>& target) {
    settings_.midiBindings.erase(control);
    if (target) settings_.midiBindings.emplace(control, *target);
}

void SettingsStore::save() {
    if (settings_ == stored_) return;
    std::vector<std::string> warnings;
    if (saveSettings(file_, settings_, stored_, warnings)) stored_ = settings_;
    // A folder that cannot be written to is worth one warning, not one for every try.
    if (warnings != std::exchange(lastWarnings_, warnings))
        warnings_.insert(warnings_.end(), warnings.begin(), warnings.end());
}

}  // namespace chromalife::ui
