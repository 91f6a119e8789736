#pragma once

#include <map>

#include "core/embedded_file.hpp"
#include "world/presets/preset.hpp"

namespace chromalife {

/// The folder patterns/presets, as the build embedded it.
std::span<const EmbeddedFile> presetFiles();

/// The presets that are built in, and the user's own: each NAME.toml in one folder.
class PresetLibrary {
public:
    /// With an empty path there are only those built in. The folder is not read until refresh().
    explicit PresetLibrary(std::filesystem::path folder = {});

    /// Reads the files that are new or have changed. Returns why any of those cannot be used.
    std::vector<std::string> refresh();

    /// The user's own first, by name; then the others in the gallery's order, less any that one of those replaces.
    const std::vector<Preset>& all() const { return all_; }
    /// By name or title, whatever the case. Null if there is none.
    const Preset* find(std::string_view name) const;
    /// The same, or else the file of that path. Throws InputError, which says what there is or what is wrong.
    Preset require(const std::string& nameOrPath) const;

    /// Under its title, in place of any of the user's that has it. Returns it with its name and file.
    /// Throws InputError for a title that is empty or built in, and MachineError if it cannot be written.
    Preset save(Preset preset);
    /// Moves the file of one of the user's own into a folder `deleted` beside it, and returns its new path.
    std::filesystem::path remove(std::string_view name);

private:
    struct Entry {
        std::filesystem::file_time_type written;
        std::uintmax_t bytes = 0;
        std::optional<Preset> preset;
        std::string error;
    };

    void list();

    std::filesystem::path folder_;
    std::map<std::filesystem::path, Entry> entries_;
    std::vector<Preset> all_;
};

}  // namespace chromalife
