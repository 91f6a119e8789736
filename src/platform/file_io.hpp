#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace chromalife::platform {

inline constexpr std::size_t kMaxFileBytes = 200'000'000;

/// Throws InputError if the file is missing, unreadable, a folder, or longer than kMaxFileBytes.
std::string readFile(const std::filesystem::path& path);
std::string readStandardInput();
/// For a file's bytes as they are; text for people goes through console.hpp. Throws MachineError.
void writeStandardOutput(std::string_view bytes);

/// Makes the folder and those above it, unless they are there. Throws MachineError with the cause.
void makeFolder(const std::filesystem::path& folder);

/// A file that is written bit by bit beside its place, and takes that place only when it is whole. So there is either
/// the old file or the whole new one, with the old one's permissions. A symbolic link is followed, and a device or pipe
/// is written directly. Every call throws MachineError. A draft that a killed process left is removed by the next
/// PendingFile in its folder.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path path);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    /// Removes what was written, unless it was committed.
    ~PendingFile();

    const std::filesystem::path& path() const { return path_; }
    /// Where the bytes go meanwhile, for another program to write in place of write().
    const std::filesystem::path& draftPath() const { return temporary_.empty() ? path_ : temporary_; }

    void write(std::string_view bytes);
    /// The last call.
    void commit();

private:
    std::filesystem::path path_;
    std::filesystem::path target_;     ///< With links followed.
    std::filesystem::path temporary_;  ///< Empty for a device or pipe, and once committed.
    std::FILE* file_ = nullptr;
};

/// Throws what a PendingFile would, so that long work need not come first. Leaves the file as it is.
void checkWritable(const std::filesystem::path& path);

/// A PendingFile, written at once.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// "stem.ending" in the folder or, if that is taken, "stem-2.ending" and so on.
std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view stem, std::string_view ending);

std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8(const std::filesystem::path& path);
/// For a message. Where the user has no folders, it is only the file's name.
std::string shownPath(const std::filesystem::path& path);

}  // namespace chromalife::platform
