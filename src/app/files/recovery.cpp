#include "app/files/recovery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "platform/file_io.hpp"
#include "platform/files.hpp"

namespace chromalife::app {
namespace {

namespace fs = std::filesystem;

/// The part of a file's name before any second dash.
std::string ownerOf(const fs::path& file) {
    const std::string stem = platform::utf8(file.stem());
    return stem.substr(0, stem.find('-', stem.find('-') + 1));
}

}  // namespace

Recovery::Lock::Lock(fs::path path) : path_(std::move(path)) {
    platform::removeUnlessHeld(path_);
    file_ = platform::createHeld(path_);
}

Recovery::Lock::~Lock() {
    if (!held()) return;
    std::fclose(file_);
    platform::removeUnlessHeld(path_);
}

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)), lockFolder_(fs::path(folder_) += "-locks") {
    if (!enabled()) return;
    std::random_device random;
    owner_ = fmt::format("drawing-{:08x}{:08x}", random(), random());

    std::error_code ignored;  // No folder means nothing to offer.
    for (const fs::directory_entry& lock : fs::directory_iterator(lockFolder_, ignored))
        platform::removeUnlessHeld(lock.path());
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == ".chroma") found.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::sort(found.rbegin(), found.rend());
    for (auto& [time, path] : found) {
        if (claim(ownerOf(path))) offered_.push_back(std::move(path));
    }
}

bool Recovery::claim(const std::string& owner) {
    std::error_code ignored;
    fs::create_directories(lockFolder_, ignored);
    const fs::path path = lockFolder_ / platform::pathFromUtf8(owner);
    if (locks_.try_emplace(owner, path).first->second.held()) return true;
    locks_.erase(owner);
    return !fs::exists(path, ignored);
}

void Recovery::discardOffered() {
    std::error_code ignored;  // A file that stays is offered again.
    for (const fs::path& file : offered_) fs::remove(file, ignored);
    offered_.clear();
}

bool Recovery::adopt(const fs::path& file, std::uint64_t world) {
    if (std::erase(offered_, file) == 0) return false;
    files_[world] = {file};
    return true;
}

fs::path Recovery::nextFile() {
    return folder_ / fmt::format("{}-{}.chroma", owner_, ++filesNamed_);
}

fs::path Recovery::fileFor(std::uint64_t world) {
    claim(owner_);
    if (!files_.contains(world)) files_[world] = {nextFile()};
    return files_[world].back();
}

void Recovery::startAnotherFile(std::uint64_t world) {
    if (files_.contains(world)) files_[world].push_back(nextFile());
}

std::vector<fs::path> Recovery::filesOf(std::uint64_t world) const {
    return files_.contains(world) ? files_.at(world) : std::vector<fs::path>();
}

}  // namespace chromalife::app
