#pragma once

#include "ui/dialogs/dialog.hpp"
#include "ui/dialogs/file_name_field.hpp"
#include "ui/dialogs/folder_browser.hpp"

namespace chromalife::ui {

/// A browser for a file to open or to stamp, or for the place to save the world.
class FileDialog : public Dialog {
public:
    enum class Purpose { Open, Save };

    FileDialog(Purpose purpose, const std::filesystem::path& folder, std::string name);

    bool draw(Host& host) override;
    bool holdsKeyboard() const override { return true; }
    double nextChange() const override { return browser_.reading() ? 0 : kNoTimeLimit; }

private:
    /// Acts on the name in the field. A file that it `stamps` is held under the pointer, and not opened.
    void accept(Host& host, bool stamps = false);
    void acceptForSaving(Host& host, std::filesystem::path path);

    void drawFormats();
    void drawFooter(Host& host);

    Purpose purpose_;
    FolderBrowser browser_{"This folder is empty."};
    FileNameField name_;
    bool open_ = true;
};

}  // namespace chromalife::ui
