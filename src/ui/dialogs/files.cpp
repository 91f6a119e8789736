#include "ui/dialogs/files.hpp"

#include <algorithm>
#include <tuple>

#include "core/text.hpp"
#include "platform/abilities.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"

namespace chromalife::ui {

namespace fs = std::filesystem;

fs::path typedPath(const fs::path& folder, std::string_view typed) {
    if (!platform::has(platform::Ability::Folders)) {
        std::string name(typed);
        std::ranges::replace(name, '/', '-');
        return folder / platform::pathFromUtf8(name);
    }
    const bool fromHome = (typed == "~" || typed.starts_with("~/")) && !platform::homeFolder().empty();
    if (fromHome) typed.remove_prefix(std::min<std::size_t>(typed.size(), 2));
    const fs::path path =
        ((fromHome ? platform::homeFolder() : folder) / platform::pathFromUtf8(typed)).lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

std::string fileStemFor(std::string_view title) {
    std::string stem;
    for (const char letter : title) {
        const bool reserved = std::string_view("/\\:*?\"<>|.~").find(letter) != std::string_view::npos;
        stem += reserved || static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return trimmed(stem).empty() ? "world" : std::string(trimmed(stem));
}

FolderListing::FolderListing(const fs::path& folder, Filter filter) : filter_(filter), next_(folder, error_) {}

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
