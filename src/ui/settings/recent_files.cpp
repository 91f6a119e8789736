#include "ui/settings/recent_files.hpp"

#include <algorithm>

namespace chromalife::ui {

void RecentFiles::note(const std::filesystem::path& file, std::int64_t now) {
    for (const auto& [other, time] : usedAt) now = std::max(now, time + 1);
    usedAt[file] = now;
    const std::vector<std::filesystem::path> kept = newestFirst();
    std::erase_if(usedAt, [&](const auto& entry) { return std::ranges::count(kept, entry.first) == 0; });
}

std::vector<std::filesystem::path> RecentFiles::newestFirst() const {
    std::vector<std::filesystem::path> files;
    files.reserve(usedAt.size());
    for (const auto& [file, time] : usedAt) files.push_back(file);
    std::stable_sort(files.begin(), files.end(),
                     [&](const auto& a, const auto& b) { return usedAt.at(a) > usedAt.at(b); });
    files.resize(std::min(files.size(), kMost));
    return files;
}

}  // namespace chromalife::ui
