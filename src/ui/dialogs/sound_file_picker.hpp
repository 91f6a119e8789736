#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "ui/dialogs/file_name_field.hpp"
#include "ui/dialogs/files.hpp"

namespace chromalife::ui {

/// The folders and sound files of a folder, and a field for any path, to fill a popup. It keeps its folder.
class SoundFilePicker {
public:
    /// Reads the folder afresh. At first that is the present one.
    void begin();
    /// Returns the file once one is chosen.
    std::optional<std::filesystem::path> draw();

private:
    void enter(const std::filesystem::path& folder);
    void readMore();
    std::optional<std::filesystem::path> drawEntries() const;

    std::filesystem::path folder_;
    FolderListing listing_;
    std::optional<std::vector<FolderListing::Entry>> entries_;  ///< Those to show, once the listing is complete.
    FileNameField name_;
};

}  // namespace chromalife::ui
