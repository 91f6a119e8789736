#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace chromalife::app {

/// Names the files in which unsaved drawings outlive a quit or a crash: scenes of each world that was drawn in.
///
/// A file is drawing-OWNER-N.chroma, and belongs to the running program that holds the lock drawing-OWNER, in a folder
/// beside. A program holds a random OWNER of its own, and at its start takes over those that nobody holds. It touches
/// no other's files.
class Recovery {
public:
    /// An empty path turns recovery off.
    explicit Recovery(std::filesystem::path folder);

    bool enabled() const { return !folder_.empty(); }
    /// What earlier runs left, newest first.
    const std::vector<std::filesystem::path>& offered() const { return offered_; }
    void discardOffered();
    /// If the file was on offer, it belongs to this world from now on. Returns whether it was.
    bool adopt(const std::filesystem::path& file, std::uint64_t world);

    /// The file to write the world to.
    std::filesystem::path fileFor(std::uint64_t world);
    /// From now on fileFor() gives a new file, and what the present one holds stays.
    void startAnotherFile(std::uint64_t world);
    std::vector<std::filesystem::path> filesOf(std::uint64_t world) const;

private:
    /// A lock file, held until it is destroyed or the process ends.
    class Lock {
    public:
        explicit Lock(std::filesystem::path path);
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock();
        bool held() const { return file_ != nullptr; }

    private:
        std::filesystem::path path_;
        std::FILE* file_;
    };

    /// Returns false if another program holds the owner. Where no lock can be made, nobody does.
    bool claim(const std::string& owner);
    std::filesystem::path nextFile();

    std::filesystem::path folder_;
    std::filesystem::path lockFolder_;
    std::string owner_;
    int filesNamed_ = 0;
    std::map<std::string, Lock> locks_;
    std::vector<std::filesystem::path> offered_;
    std::map<std::uint64_t, std::vector<std::filesystem::path>> files_;  ///< The last is the present one.
};

}  // namespace chromalife::app
