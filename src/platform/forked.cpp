#include "platform/forked.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>
#endif

namespace chromalife::platform {

#ifdef __linux__

namespace {

/// Follows the last word. An exit code would not do, as a library may exit with 0 or the caller may ignore SIGCHLD.
constexpr std::string_view kFinished = "finished";

[[noreturn]] void answer(const std::function<Words()>& work, unsigned seconds, std::FILE* file) {
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (stream != fileno(file)) dup2(nowhere, stream);
    }
    const rlimit noCoreDump{};
    setrlimit(RLIMIT_CORE, &noCoreDump);
    std::signal(SIGALRM, SIG_DFL);
    alarm(seconds);
    try {
        Words words = work();
        words.emplace_back(kFinished);
        for (const std::string& word : words) std::fwrite(word.c_str(), 1, word.size() + 1, file);
        std::fflush(file);
    } catch (...) {
        _exit(EXIT_FAILURE);
    }
    _exit(EXIT_SUCCESS);
}

Words wordsIn(std::FILE* file) {
    Words words;
    std::string word;
    for (int letter = 0; (letter = std::fgetc(file)) != EOF;) {
        if (letter == 0) {
            words.push_back(std::exchange(word, {}));
        } else {
            word += static_cast<char>(letter);
        }
    }
    return words;
}

}  // namespace

std::optional<Words> runForked(const std::function<Words()>& work, unsigned seconds) {
    // A file and not a pipe, which a helper that the work starts might keep open for ever.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(fdopen(memfd_create("answer", MFD_CLOEXEC), "w+"),
                                                               std::fclose);
    if (!file) return std::nullopt;
    const pid_t child = fork();
    if (child < 0) return std::nullopt;
    if (child == 0) answer(work, seconds, file.get());
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    if (std::fseek(file.get(), 0, SEEK_SET) != 0) return std::nullopt;
    Words words = wordsIn(file.get());
    if (words.empty() || words.back() != kFinished) return std::nullopt;
    words.pop_back();
    return words;
}

#else

std::optional<Words> runForked(const std::function<Words()>& /*work*/, unsigned /*seconds*/) {
    return std::nullopt;
}

#endif

}  // namespace chromalife::platform
