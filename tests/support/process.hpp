#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace chromalife::testing {

/// A new folder that is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::string pathOf(std::string_view name) const { return (path_ / name).string(); }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;
    /// Empty if there is no such file.
    std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

struct Invocation {
    std::vector<std::string> arguments;
    /// "NAME=value" sets a variable and "NAME" unsets it.
    std::vector<std::string> environment;
    std::string input;
};

/// A program started without a shell. It is killed if it is still running at the end.
class Process {
public:
    explicit Process(const Invocation& invocation);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// The exit code, or 128 plus the signal that ended it.
    int wait();
    bool running();
    void signal(int number);
    /// What it has written so far.
    std::string output() const { return streams_.read("output"); }
    std::string errors() const { return streams_.read("errors"); }

private:
    void reap(int options);

    ScratchFolder streams_;
    pid_t id_;
    std::optional<int> exitCode_;
};

struct Outcome {
    int exitCode = 0;
    std::string output;
    std::string errors;
};

Outcome runToEnd(const Invocation& invocation);
bool isInstalled(const std::string& program);

}  // namespace chromalife::testing
