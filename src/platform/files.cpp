#include "platform/files.hpp"

#include <fcntl.h>

#include <cerrno>
#include <chrono>
#include <limits>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace chromalife::platform {

namespace fs = std::filesystem;

#ifdef _WIN32

std::FILE* openFile(const fs::path& path, const char* mode) {
    // Only the newer of Windows's two C libraries knows "x", the flag for a file that must not exist yet.
    std::wstring known = fs::path(mode).wstring();
    std::erase(known, L'x');
    return _wfopen(path.c_str(), known.c_str());
}

/// Windows neither removes nor renames a file that is open.
std::FILE* createHeld(const fs::path& path) {
    std::error_code ignored;
    errno = EEXIST;
    return fs::exists(path, ignored) ? nullptr : openFile(path, "wbx");
}

void renameHeld(std::FILE*& file, const fs::path& from, const fs::path& to) {
    std::error_code ignored;
    fs::last_write_time(from, fs::file_time_type::clock::now(), ignored);
    if (std::fclose(std::exchange(file, nullptr)) != 0) throw std::system_error(errno, std::generic_category());
    fs::rename(from, to);
}

void removeUnlessHeld(const fs::path& path) {
    // A fresh one may be between its closing and its renaming.
    std::error_code error;
    const auto written = fs::last_write_time(path, error);
    if (!error && fs::file_time_type::clock::now() - written > std::chrono::minutes(1)) fs::remove(path, error);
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

namespace {

enum class Lock { ToHold, ToRemove };

/// The lock belongs to the open file and not to the process, so it also keeps out this process's other threads.
bool takeLock(int descriptor, Lock purpose) {
    const bool holds = purpose == Lock::ToHold;
#if defined(__EMSCRIPTEN__)
    // There are no locks, but no other process either: all that is there is held.
    return holds && descriptor >= 0;
#elif defined(__linux__)
    // Of one byte that is never written: on an SMB share a lock on the contents would keep ffmpeg from writing them.
    struct flock range {};
    range.l_type = holds ? F_WRLCK : F_RDLCK;
    range.l_start = std::numeric_limits<off_t>::max() - 1;
    range.l_len = 1;
    return fcntl(descriptor, holds ? F_OFD_SETLKW : F_OFD_SETLK, &range) == 0;
#else
    return flock(descriptor, holds ? LOCK_EX : LOCK_SH | LOCK_NB) == 0;
#endif
}

}  // namespace

std::FILE* openFile(const fs::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

std::FILE* createHeld(const fs::path& path) {
    while (std::FILE* file = openFile(path, "wbx")) {
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC);  // Or a child that outlived this process would go on holding it.
        while (!takeLock(fileno(file), Lock::ToHold) && errno == EINTR) {
        }
        // Another process may have removed it before it was locked.
        if (access(path.c_str(), F_OK) == 0) return file;
        std::fclose(file);
    }
    return nullptr;
}

void renameHeld(std::FILE*& file, const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
    if (std::fclose(std::exchange(file, nullptr)) != 0) throw std::system_error(errno, std::generic_category());
}

void removeUnlessHeld(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) return;
    if (takeLock(descriptor, Lock::ToRemove)) unlink(path.c_str());
    close(descriptor);
}

bool syncFile(std::FILE* file) {
    // Some network file systems cannot sync.
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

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

}  // namespace chromalife::platform
