#include "platform/files.hpp"

#include <fcntl.h>

#include <cerrno>
#include <limits>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include "platform/windows.hpp"
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace chromalife::platform {

namespace fs = std::filesystem;

#ifdef _WIN32

std::FILE* openFile(const fs::path& path, const char* mode) {
    return _wfopen(path.c_str(), toUtf16(mode).c_str());
}

/// To be held is to be open. It may be renamed and removed meanwhile, which the C library would not allow.
std::FILE* createHeld(const fs::path& path) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE) return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), 0), "wb");
    errno = std::error_code(static_cast<int>(GetLastError()), std::system_category()).default_error_condition().value();
    return nullptr;
}

void renameHeld(std::FILE*& file, const fs::path& from, const fs::path& to) {
    // A virus scanner or the search index often has a new file open for a moment.
    constexpr int kMostTries = 20;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE; ++tries) {
        const DWORD error = GetLastError();
        if (tries == kMostTries || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            throw std::system_error(static_cast<int>(error), std::system_category());
        Sleep(25);
    }
    if (std::fclose(std::exchange(file, nullptr)) != 0) throw std::system_error(errno, std::generic_category());
}

void removeUnlessHeld(const fs::path& path) {
    // Shared with nobody, so it fails while anybody has the file open.
    HANDLE file = CreateFileW(path.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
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
