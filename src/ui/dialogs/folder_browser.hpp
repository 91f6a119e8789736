#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "ui/dialogs/files.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Where the user is among the folders, and a list of what is there. A click on a folder enters it.
class FolderBrowser {
public:
    /// `whenEmpty` is said of a folder in which nothing passes the filter.
    explicit FolderBrowser(const char* whenEmpty, FolderListing::Filter filter = nullptr)
        : whenEmpty_(whenEmpty), filter_(filter) {}

    const std::filesystem::path& folder() const { return folder_; }
    bool reading() const { return next_ || !listing_.complete(); }
    /// In the next update(), when the list is not being drawn.
    void goTo(const std::filesystem::path& folder) { next_ = folder; }
    /// Call before drawing. It reads up to `count` more entries, and returns whether it has just entered a folder.
    bool update(int count);

    /// It leaves so many pixels of the line.
    void drawPlace(float after = 0);
    /// Returns the name of a file that was pressed. `size` is as for ImGui::BeginChild().
    std::optional<std::string> drawEntries(ImVec2 size, std::string_view chosen = {});
    /// The file one `step` from the chosen one, or the first if none is chosen. The list scrolls to it.
    std::optional<std::string> fileBeside(std::string_view chosen, int step);

private:
    std::optional<std::string> drawRows(std::string_view chosen);

    const char* whenEmpty_;
    FolderListing::Filter filter_;
    std::filesystem::path folder_;
    std::optional<std::filesystem::path> next_;
    FolderListing listing_;
    bool rewinds_ = false;
    std::optional<int> revealed_;  ///< The row to scroll to in the next pass.
};

}  // namespace chromalife::ui
