#pragma once

#include <filesystem>
#include <optional>

#include "ui/dialogs/file_name_field.hpp"
#include "ui/dialogs/folder_browser.hpp"

namespace chromalife::ui {

/// The folders and sound files of a folder, and a field for any path, to fill a popup. It keeps its folder.
class SoundFilePicker {
public:
    SoundFilePicker();

    /// Reads the folder afresh. At first that is the present one.
    void begin();
    /// Returns the file once one is chosen.
    std::optional<std::filesystem::path> draw();

private:
    FolderBrowser browser_;
    FileNameField name_;
};

}  // namespace chromalife::ui
