#include "support/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace chromalife::testing {

ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "chromalife-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return pathOf(name);
}

std::string ScratchFolder::read(std::string_view name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
    return bytes.str();
}

Process::Process(const Invocation& invocation) {
    const std::string input = streams_.write("input", invocation.input);
    const std::string output = streams_.pathOf("output");
    const std::string errors = streams_.pathOf("errors");
    std::vector<std::string> words = invocation.arguments;
    std::vector<std::string> settings = invocation.environment;
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + words.front());
    if (id_ > 0) return;
    dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
    dup2(open(output.c_str(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
    dup2(open(errors.c_str(), O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
    for (std::string& setting : settings) {
        if (setting.find('=') == std::string::npos) {
            unsetenv(setting.c_str());
        } else {
            putenv(setting.data());
        }
    }
    execvp(arguments.front(), arguments.data());
    _exit(127);
}

Process::~Process() {
    // Xvfb removes its lock file only if it is asked politely.
    signal(SIGTERM);
    for (int attempt = 0; attempt < 200 && running(); ++attempt) usleep(10'000);
    signal(SIGKILL);
    wait();
}

void Process::reap(int options) {
    int status = 0;
    if (!exitCode_ && waitpid(id_, &status, options) == id_) {
        exitCode_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
}

int Process::wait() {
    reap(0);
    return exitCode_.value_or(-1);
}

bool Process::running() {
    reap(WNOHANG);
    return !exitCode_;
}

void Process::signal(int number) {
    if (running()) kill(id_, number);
}

Outcome runToEnd(const Invocation& invocation) {
    Process process(invocation);
    const int exitCode = process.wait();
    return {exitCode, process.output(), process.errors()};
}

bool isInstalled(const std::string& program) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path == nullptr ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0) return true;
    }
    return false;
}

}  // namespace chromalife::testing
