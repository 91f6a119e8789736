#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <utility>
#include <vector>

namespace chromalife::app {

/// The file that each world was opened from or last saved to. Worlds go by their ids, so undo brings a file back too.
class WorldFiles {
public:
    void note(std::uint64_t world, const std::filesystem::path& file);
    /// A whole path; empty for a world that has no file.
    std::filesystem::path of(std::uint64_t world) const;
    /// Those that were noted since the last call, the oldest first.
    std::vector<std::filesystem::path> takeUsed() { return std::exchange(used_, {}); }

private:
    std::map<std::uint64_t, std::filesystem::path> files_;
    std::vector<std::filesystem::path> used_;
};

}  // namespace chromalife::app
