#include "ui/dialogs/files.hpp"

#include <algorithm>
#include <tuple>

#include "core/text.hpp"
#include "formats/scanning.hpp"
#include "platform/file_io.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

namespace chromalife::ui {

namespace fs = std::filesystem;

namespace {

/// Windows takes these for devices, whatever the ending.
bool namesDevice(std::string_view stem) {
    if (stem.size() == 4 && formats::isDigit(stem.back())) return stem.starts_with("com") || stem.starts_with("lpt");
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

fs::path typedPath(const fs::path& folder, std::string_view typed) {
    if (!kHasFolders) {
        std::string name(typed);
        std::ranges::replace(name, '/', '-');
        return folder / platform::pathFromUtf8(name);
    }
    const bool tilde = typed == "~" || typed.starts_with("~/") ||
                       typed.starts_with(std::string{'~', static_cast<char>(fs::path::preferred_separator)});
    const bool fromHome = tilde && !platform::homeFolder().empty();
    if (fromHome) typed.remove_prefix(std::min<std::size_t>(typed.size(), 2));
    const fs::path path =
        platform::wholePath(platform::pathFromUtf8(typed), fromHome ? platform::homeFolder() : folder);
    return path.has_filename() ? path : path.parent_path();
}

std::string fileStemFor(std::string_view title) {
    std::string stem;
    for (const char letter : title) {
        const bool reserved = std::string_view("/\\:*?\"<>|.~").find(letter) != std::string_view::npos;
        stem += reserved || static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    stem = std::string(trimmed(stem));
    if (stem.empty()) return "world";
    return namesDevice(lowerCase(stem)) ? stem + " world" : stem;
}

FolderListing::FolderListing(const fs::path& folder, Filter filter) : filter_(filter), next_(folder, error_) {
    if (folder.has_relative_path()) return;
    // Nothing lies above a drive, so its root leads to the others.
    for (const fs::path& drive : platform::drives()) {
        if (drive != folder) entries_.push_back({platform::utf8(drive), "", true});
    }
}

void FolderListing::readMore(int count) {
    if (complete()) return;
    for (; count > 0 && !complete(); --count) {
        std::error_code ignored;  // A broken link is listed as a file.
        const std::string name = platform::utf8(next_->path().filename());
        const bool folder = next_->is_directory(ignored);
        if (!name.starts_with('.') && (folder || filter_ == nullptr || filter_(name)))
            entries_.push_back({name, lowerCase(name), folder});
        if (next_.increment(error_); error_) next_ = {};
    }
    if (!complete()) return;
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return std::tie(b.folder, a.sortKey, a.name) < std::tie(a.folder, b.sortKey, b.name);
    });
}

}  // namespace chromalife::ui
