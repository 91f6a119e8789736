#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace chromalife::ui {

/// The files that were last opened or saved. Each has its own time, and so its own key in the settings, which lets two
/// windows add to the list without undoing each other's work.
struct RecentFiles {
    static constexpr std::size_t kMost = 12;

    std::map<std::filesystem::path, std::int64_t> usedAt;  ///< In seconds since 1970.

    /// It becomes the newest, whatever the clock says, and the oldest make room.
    void note(const std::filesystem::path& file, std::int64_t now);
    std::vector<std::filesystem::path> newestFirst() const;

    friend bool operator==(const RecentFiles&, const RecentFiles&) = default;
};

}  // namespace chromalife::ui
