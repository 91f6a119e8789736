#include "platform/files.hpp"

#include <fcntl.h>

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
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

std::FILE* openFile(const fs::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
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
