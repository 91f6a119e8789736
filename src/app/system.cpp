#include "app/system.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;  // macOS declares it nowhere.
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

std::optional<int> runQuietly(std::vector<std::string> /*arguments*/) {
    return std::nullopt;  // Only `bench` asks, and it does without its peer.
}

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

std::optional<int> runQuietly(std::vector<std::string> arguments) {
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    }
    pid_t child = 0;
    const int error = posix_spawnp(&child, words.front(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    if (error != 0 || waitpid(child, &status, 0) != child) return std::nullopt;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#endif

}  // namespace chromalife::app
