#include "platform/file_io.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/abilities.hpp"
#include "platform/files.hpp"
#include "platform/signals.hpp"
#include "platform/streams.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"
#endif

namespace chromalife::platform {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Whole, unlike inQuotes, because the end of a path matters most.
std::string quotedPath(const fs::path& path) {
    return fmt::format("'{}'", shownPath(path));
}

std::string reasonFor(std::error_code error) {
    return lowerCase(error.message());
}

[[noreturn]] void refuseSize(std::string_view name) {
    throw InputError(fmt::format("{} is too large: the limit is {} bytes", name, withCommas(kMaxFileBytes)));
}

std::string readAll(std::FILE* file, std::string_view name, std::size_t expectedBytes) {
    std::string bytes;
    bytes.reserve(expectedBytes);
    std::vector<char> chunk(1U << 16U);
    while (std::feof(file) == 0) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file);
        if (std::ferror(file) != 0) {
            if (errno != EINTR) throw InputError(fmt::format("cannot read {}: {}", name, reasonFor(lastError())));
            std::clearerr(file);
        }
        if (bytes.size() + count > kMaxFileBytes) refuseSize(name);
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

void require(bool succeeded) {
    if (!succeeded) throw std::system_error(lastError());
}

void writeAll(std::FILE* file, std::string_view bytes) {
    require(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
    require(std::fflush(file) == 0);
}

/// Follows symbolic links to a file that need not exist yet.
fs::path targetOf(fs::path path) {
    constexpr int kMaxLinks = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        if (links == kMaxLinks) throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

constexpr std::string_view kDraftStart = ".chromalife-";
constexpr std::string_view kDraftEnd = ".part";

/// A folder that cannot be listed may still be written to, so a failure is no error.
void removeAbandonedDrafts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder / ".", error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = utf8(entry->path().filename());
        if (name.starts_with(kDraftStart) && name.ends_with(kDraftEnd)) removeUnlessHeld(entry->path());
    }
}

/// Runs `action`, and puts a failure in the user's words.
template <typename Action>
void writing(const fs::path& path, Action action) {
    try {
        action();
    } catch (const std::system_error& error) {
        throw MachineError(fmt::format("cannot write {}: {}", quotedPath(path), reasonFor(error.code())));
    }
}

}  // namespace

std::string readFile(const fs::path& path) {
    const std::string name = quotedPath(path);
    std::error_code error;
    if (fs::is_directory(path, error)) throw InputError(fmt::format("cannot read {}: it is a folder", name));
    const File file(openFile(path, "rb"));
    if (!file) throw InputError(fmt::format("cannot read {}: {}", name, reasonFor(lastError())));
    const std::uintmax_t size = fs::file_size(path, error);  // Pipes and devices have none.
    if (!error && size > kMaxFileBytes) refuseSize(name);
    return readAll(file.get(), name, error ? 0 : static_cast<std::size_t>(size));
}

std::string readStandardInput() {
    makeBinary(stdin);
    return readAll(stdin, "standard input", 0);
}

void writeStandardOutput(std::string_view bytes) {
    try {
        if (!writeAsCharacters(stdout, bytes)) writeAll(stdout, bytes);
    } catch (const std::system_error& error) {
        throw MachineError("cannot write to standard output: " + error.code().message());
    }
}

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) throw MachineError(fmt::format("cannot make the folder {}: {}", quotedPath(folder), reasonFor(error)));
}

PendingFile::PendingFile(fs::path path) : path_(std::move(path)) {
    writing(path_, [&] {
        const fs::file_status old = fs::status(path_);
        if (fs::exists(old) && !fs::is_regular_file(old)) {
            file_ = openFile(path_, "wb");
            require(file_ != nullptr);
            return;
        }
        target_ = targetOf(path_);
        // A rename would replace even a read-only file.
        if (fs::exists(old)) require(isWritable(target_));
        removeAbandonedDrafts(target_.parent_path());
        std::random_device random;
        temporary_ =
            target_.parent_path() / fmt::format("{}{:08x}{:08x}{}", kDraftStart, random(), random(), kDraftEnd);
        removeIfInterrupted(temporary_);
        file_ = createHeld(temporary_);
        require(file_ != nullptr);
        // Before any byte is written. FAT and the like have no permissions to set.
        std::error_code ignored;
        if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), ignored);
    });
}

PendingFile::~PendingFile() {
    if (file_ != nullptr) std::fclose(file_);
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) {
    writing(path_, [&] { writeAll(file_, bytes); });
}

void PendingFile::commit() {
    if (temporary_.empty()) return;
    writing(path_, [&] {
        require(syncFile(file_));
        renameHeld(file_, temporary_, target_);
    });
    temporary_.clear();
    syncFolder(target_.parent_path());
}

void checkWritable(const fs::path& path) {
    // To open and close a pipe would tell its reader that all has been written.
    if (std::error_code ignored; fs::is_other(path, ignored)) {
        writing(path, [&] { require(isWritable(path)); });
    } else {
        const PendingFile trial(path);
    }
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    file.write(bytes);
    file.commit();
}

fs::path unusedPath(const fs::path& folder, std::string_view stem, std::string_view ending) {
    std::error_code ignored;  // What cannot be examined cannot be written either, and that is reported.
    fs::path path = folder / pathFromUtf8(fmt::format("{}{}", stem, ending));
    for (int number = 2; fs::exists(fs::symlink_status(path, ignored)); ++number) {
        path = folder / pathFromUtf8(fmt::format("{}-{}{}", stem, number, ending));
    }
    return path;
}

fs::path pathFromUtf8(std::string_view text) {
#ifdef _WIN32
    return toUtf16(text);
#else
    return std::u8string(text.begin(), text.end());
#endif
}

std::string utf8(const fs::path& path) {
#ifdef _WIN32
    return fromUtf16(path.native());
#else
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
#endif
}

std::string shownPath(const fs::path& path) {
    return utf8(has(Ability::Folders) ? path : path.filename());
}

}  // namespace chromalife::platform
