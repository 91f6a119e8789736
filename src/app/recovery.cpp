#include "app/recovery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace chromalife::app {

namespace fs = std::filesystem;

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)) {
    std::error_code ignored;  // No folder means nothing to offer.
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == ".chroma") found.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::sort(found.rbegin(), found.rend());
    for (auto& [time, path] : found) offered_.push_back(std::move(path));
}

void Recovery::discardOffered() {
    std::error_code ignored;  // A file that stays is offered again.
    for (const fs::path& file : offered_) fs::remove(file, ignored);
    offered_.clear();
}

void Recovery::adopt(const fs::path& file, std::uint64_t world) {
    if (std::erase(offered_, file) > 0) files_[world] = file;
}

const fs::path& Recovery::fileFor(std::uint64_t world) {
    fs::path& file = files_[world];
    if (file.empty()) {
        std::random_device random;
        file = folder_ / fmt::format("drawing-{:08x}{:08x}.chroma", random(), random());
    }
    return file;
}

}  // namespace chromalife::app
