#include "formats/file_io.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace chromalife::formats {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

#ifdef _WIN32
File openFile(const fs::path& path, const char* mode) {
    return File(_wfopen(path.c_str(), fs::path(mode).c_str()));
}
bool syncFile(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
void syncFolder(const fs::path& /*folder*/) {}
bool isWritable(const fs::path& path) {
    return _waccess(path.c_str(), 2) == 0;
}
void makeBinary(std::FILE* file) {
    _setmode(_fileno(file), _O_BINARY);
}
#else
File openFile(const fs::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}
bool syncFile(std::FILE* file) {
    // Some network file systems cannot sync.
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}
/// Makes a rename last through a power cut. The file is whole either way, so a failure is no error.
void syncFolder(const fs::path& folder) {
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}
bool isWritable(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}
void makeBinary(std::FILE* /*file*/) {}
#endif

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Whole, unlike inQuotes, because the end of a path matters most.
std::string quotedPath(const fs::path& path) {
    return fmt::format("'{}'", cleanText(utf8(path), kMaxCommentBytes));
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

void replaceFile(const fs::path& target, std::string_view bytes) {
    const fs::file_status old = fs::status(target);
    // A rename would replace even a read-only file.
    if (fs::exists(old)) require(isWritable(target));

    std::random_device random;
    const fs::path temporary = target.parent_path() / fmt::format(".chromalife-{:08x}{:08x}.tmp", random(), random());
    File file = openFile(temporary, "wbx");
    require(file != nullptr);
    std::error_code ignored;
    try {
        // Before any byte is written. FAT and the like have no permissions to set.
        if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
        writeAll(file.get(), bytes);
        require(syncFile(file.get()));
        require(std::fclose(file.release()) == 0);
        fs::rename(temporary, target);
    } catch (...) {
        file.reset();
        fs::remove(temporary, ignored);
        throw;
    }
    syncFolder(target.parent_path());
}

}  // namespace

std::string readFile(const fs::path& path) {
    const std::string name = quotedPath(path);
    std::error_code error;
    if (fs::is_directory(path, error)) throw InputError(fmt::format("cannot read {}: it is a folder", name));
    const File file = openFile(path, "rb");
    if (!file) throw InputError(fmt::format("cannot read {}: {}", name, reasonFor(lastError())));
    const std::uintmax_t size = fs::file_size(path, error);  // Pipes and devices have none.
    if (!error && size > kMaxFileBytes) refuseSize(name);
    return readAll(file.get(), name, error ? 0 : static_cast<std::size_t>(size));
}

std::string readStandardInput() {
    makeBinary(stdin);
    return readAll(stdin, "standard input", 0);
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    try {
        const fs::file_status status = fs::status(path);
        if (fs::exists(status) && !fs::is_regular_file(status)) {
            const File file = openFile(path, "wb");
            require(file != nullptr);
            writeAll(file.get(), bytes);
        } else {
            replaceFile(targetOf(path), bytes);
        }
    } catch (const std::system_error& error) {
        throw MachineError(fmt::format("cannot write {}: {}", quotedPath(path), reasonFor(error.code())));
    }
}

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace chromalife::formats
