#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/colour_mode.hpp"
#include "gl/device.hpp"
#include "world/parameters/value.hpp"

namespace chromalife {

Domain domainOf(const CustomMode::Slider& slider);

/// The user's own colour modes: each NAME.glsl in one folder.
class ShaderFolder {
public:
    struct Entry {
        /// The last version that compiled, with its sliders where the user has put them.
        std::optional<CustomMode> mode;
        /// Why the present version cannot be used, starting with the file and the line. Empty if it can.
        std::string error;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// With an empty path, or a null `device`, there are no modes. Nothing is read until refresh().
    ShaderFolder(gl::Device* device, std::filesystem::path folder);

    /// Reads and compiles the files that are new or have changed, and returns their names.
    std::vector<std::string> refresh();

    const std::filesystem::path& path() const { return folder_; }
    const std::map<std::string, Entry>& entries() const { return entries_; }
    /// Throws InputError if there is no such mode or it has never compiled, and MachineError if it cannot run here.
    /// Its sliders, each named by itself or as MODE.SLIDER, are moved to the values given, and stay there.
    const CustomMode& require(const std::string& name, const Values& sliders = {});

private:
    void load(const std::string& name, const std::filesystem::path& file, const std::string& text);

    gl::Device* device_;
    std::filesystem::path folder_;
    std::map<std::string, Entry> entries_;
    std::map<std::string, std::string> texts_;  ///< As last read.
};

}  // namespace chromalife
