// Paths and folders, apart from any widget.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "platform/abilities.hpp"

namespace chromalife::ui {

/// Without them, a dialog only asks for the name and the format of a download.
inline constexpr bool kHasFolders = platform::has(platform::Ability::Folders);

/// What a name typed in `folder` stands for. It may be a whole path, and start with "~".
std::filesystem::path typedPath(const std::filesystem::path& folder, std::string_view typed);

/// A world's title without what a file's name cannot hold; "world" if nothing is left.
std::string fileStemFor(std::string_view title);

/// The visible entries of a folder, read a part at a time so that a huge one does not hold up the window.
class FolderListing {
public:
    struct Entry {
        std::string name;
        std::string sortKey;
        bool folder = false;
    };

    /// Whether to list the file of this name. Null lists them all.
    using Filter = bool (*)(const std::string& name);

    FolderListing() = default;
    explicit FolderListing(const std::filesystem::path& folder, Filter filter = nullptr);

    void readMore(int count);
    bool complete() const { return next_ == std::filesystem::directory_iterator(); }
    /// Folders first, then by name, once the listing is complete.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Why the folder, or the rest of it, could not be read.
    const std::error_code& error() const { return error_; }

private:
    Filter filter_ = nullptr;
    std::error_code error_;
    std::filesystem::directory_iterator next_;
    std::vector<Entry> entries_;
};

}  // namespace chromalife::ui
