#include "app/files/world_files.hpp"

#include "platform/paths.hpp"

namespace chromalife::app {

namespace fs = std::filesystem;

void WorldFiles::note(std::uint64_t world, const fs::path& file) {
    // A pipe cannot be opened again, and a PATTERN argument may name no file at all.
    std::error_code error;
    if (!fs::is_regular_file(file, error)) return;
    const fs::path whole = platform::wholePath(file);
    files_[world] = whole;
    used_.push_back(whole);
}

fs::path WorldFiles::of(std::uint64_t world) const {
    const auto found = files_.find(world);
    return found != files_.end() ? found->second : fs::path();
}

}  // namespace chromalife::app
