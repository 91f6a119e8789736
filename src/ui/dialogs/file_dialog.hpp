#pragma once

#include "ui/dialogs/files.hpp"
#include "ui/host.hpp"

namespace chromalife::ui {

/// A browser for a file to open, or for the place to save the world.
class FileDialog {
public:
    enum class Purpose { Open, Save };

    FileDialog(Purpose purpose, const std::filesystem::path& folder, std::string name);

    /// Returns whether it stays open.
    bool draw(Host& host);
    bool reading() const { return !listing_.complete(); }

private:
    void enter(const std::filesystem::path& folder);
    /// Acts on the name in the field.
    void accept(Host& host);
    void acceptForSaving(Host& host, std::filesystem::path path);

    void drawPlace();
    void drawEntries(Host& host, float height);
    void drawEntry(Host& host, const FolderListing::Entry& entry);
    void drawFormats();
    void drawName(Host& host);
    void drawFooter(Host& host);

    Purpose purpose_;
    std::filesystem::path folder_;
    FolderListing listing_;
    std::optional<std::filesystem::path> nextFolder_;  ///< Entered once the listing is no longer being drawn.
    std::string name_;
    std::string problem_;
    std::optional<std::filesystem::path> replacing_;  ///< A file that exists, while the user is being asked.
    bool focusName_ = true;
    bool open_ = true;
};

}  // namespace chromalife::ui
