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
#include "platform/files.hpp"
#include "platform/signals.hpp"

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
    return fmt::format("'{}'", utf8(path));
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
        writeAll(stdout, bytes);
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
        std::random_device random;
        temporary_ = target_.parent_path() / fmt::format(".chromalife-{:08x}{:08x}.tmp", random(), random());
        removeIfInterrupted(temporary_);
        file_ = openFile(temporary_, "wbx");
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
        require(std::fclose(std::exchange(file_, nullptr)) == 0);
        fs::rename(temporary_, target_);
    });
    temporary_.clear();
    syncFolder(target_.parent_path());
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    file.write(bytes);
    file.commit();
}

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace chromalife::platform
