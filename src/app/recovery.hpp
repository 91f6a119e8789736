#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace chromalife::app {

/// Names the files in which unsaved drawings outlive a quit or a crash: scenes of each world that was drawn in.
/// Names are random, so that several running programs do not write over each other.
class Recovery {
public:
    /// An empty path turns recovery off.
    explicit Recovery(std::filesystem::path folder);

    bool enabled() const { return !folder_.empty(); }
    /// What earlier runs left, newest first.
    const std::vector<std::filesystem::path>& offered() const { return offered_; }
    void discardOffered();
    /// An offered file has been opened as this world, and from now on belongs to it.
    void adopt(const std::filesystem::path& file, std::uint64_t world);

    bool holds(std::uint64_t world) const { return files_.contains(world); }
    /// The file to write the world to.
    std::filesystem::path fileFor(std::uint64_t world);
    /// From now on fileFor() gives a new file, and what the present one holds stays.
    void startAnotherFile(std::uint64_t world);
    std::vector<std::filesystem::path> filesOf(std::uint64_t world) const;

private:
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> offered_;
    std::map<std::uint64_t, std::vector<std::filesystem::path>> files_;  ///< The last is the present one.
};

}  // namespace chromalife::app
