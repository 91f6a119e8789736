#pragma once

#include "ui/dialogs/dialog.hpp"
#include "ui/dialogs/file_name_field.hpp"
#include "ui/dialogs/folder_browser.hpp"
#include "ui/dialogs/recent_list.hpp"
#include "ui/previews/file_preview_task.hpp"

namespace chromalife::ui {

/// A browser for a file to open or to stamp, or for the place to save the world.
class FileDialog : public Dialog {
public:
    /// For saving, with a name to suggest.
    FileDialog(const std::filesystem::path& folder, const std::string& stem);
    /// For opening.
    FileDialog(const std::filesystem::path& folder, std::vector<std::filesystem::path> recent,
               std::shared_ptr<FilePreviewTask> previews);
    ~FileDialog() override;

    bool draw(Host& host) override;
    bool holdsKeyboard() const override { return true; }
    double nextChange() const override { return browser_.reading() ? 0 : kNoTimeLimit; }

private:
    enum class Purpose { Open, Save };

    FileDialog(Purpose purpose, const std::filesystem::path& folder);

    /// Acts on the name in the field. A file that it `stamps` is held under the pointer, and not opened.
    void accept(Host& host, bool stamps = false);
    void acceptForSaving(Host& host, std::filesystem::path path);

    /// The file that the field names, if there is one.
    const std::filesystem::path& chosenFile();

    void drawPlace();
    /// Returns the name of a file that was pressed.
    std::optional<std::string> drawFiles();
    void drawFormats();
    void drawFooter(Host& host);

    Purpose purpose_;
    FolderBrowser browser_{"This folder is empty."};
    FileNameField name_;
    bool open_ = true;
    std::vector<std::filesystem::path> recentFiles_;
    std::optional<RecentList> recent_;           ///< Set while it takes the place of the folder.
    std::shared_ptr<FilePreviewTask> previews_;  ///< Null for saving.
    std::filesystem::path typed_;  ///< What chosen_ was worked out for, so that the disk is not asked in every pass.
    std::filesystem::path chosen_;
};

}  // namespace chromalife::ui
