#include "app/system.hpp"

#include <csignal>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/utsname.h>
#include <unistd.h>
#endif

namespace chromalife::app {
namespace {

std::filesystem::path folderFrom(const char* variable, const char* below) {
    const char* value = std::getenv(variable);
    return value == nullptr || *value == '\0' ? std::filesystem::path() : std::filesystem::path(value) / below;
}

}  // namespace

#ifdef _WIN32

bool errorsGoToTerminal() {
    return _isatty(2) != 0;
}

std::filesystem::path cacheFolder() {
    return folderFrom("LOCALAPPDATA", "chromalife");
}

std::string systemName() {
    return "Windows";
}

void surviveFileSizeLimit() {}

#else

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::filesystem::path cacheFolder() {
    if (auto chosen = folderFrom("XDG_CACHE_HOME", "chromalife"); !chosen.empty()) return chosen;
#ifdef __APPLE__
    return folderFrom("HOME", "Library/Caches/chromalife");
#else
    return folderFrom("HOME", ".cache/chromalife");
#endif
}

std::string systemName() {
    utsname names{};
    uname(&names);
    return std::string(names.sysname) + ' ' + names.release + ' ' + names.machine;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

#endif

}  // namespace chromalife::app
