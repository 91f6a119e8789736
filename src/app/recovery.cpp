#include "app/recovery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace chromalife::app {
namespace {

namespace fs = std::filesystem;

fs::path unusedFileIn(const fs::path& folder) {
    std::random_device random;
    return folder / fmt::format("drawing-{:08x}{:08x}.chroma", random(), random());
}

}  // namespace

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
    if (std::erase(offered_, file) > 0) files_[world] = {file};
}

fs::path Recovery::fileFor(std::uint64_t world) {
    if (!files_.contains(world)) files_[world] = {unusedFileIn(folder_)};
    return files_[world].back();
}

void Recovery::startAnotherFile(std::uint64_t world) {
    if (holds(world)) files_[world].push_back(unusedFileIn(folder_));
}

std::vector<fs::path> Recovery::filesOf(std::uint64_t world) const {
    return holds(world) ? files_.at(world) : std::vector<fs::path>();
}

}  // namespace chromalife::app
