#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace chromalife::platform {

/// Another program, started without a shell. We either write its standard input or read its standard output, and what
/// it says on standard error is kept.
class ChildProcess {
public:
    enum class Stream { Input, Output };
    /// The first word is looked for on the PATH; all are UTF-8. Null if the program cannot be started.
    static std::unique_ptr<ChildProcess> start(std::vector<std::string> words, Stream stream = Stream::Input);

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills it if it is still running.
    ~ChildProcess();

    /// Waits until it has taken the bytes. False if it has stopped reading.
    bool write(std::span<const std::uint8_t> bytes);
    /// Waits for some of its output, and returns how many bytes that was: 0 at the end.
    std::size_t read(std::span<std::uint8_t> bytes);
    /// Ends its input, waits, and returns its exit code, or 128 plus the signal that ended it.
    int wait();
    /// May be called while another thread is in write(), read() or wait(), which then return.
    void kill();
    /// Its standard error, or the start and the end of a long one. Call it after wait().
    std::string errors() const;

private:
    struct Handles;
    explicit ChildProcess(std::unique_ptr<Handles> handles);

    std::unique_ptr<Handles> handles_;
};

/// Runs a program to its end. Returns its exit code, or nothing if it could not be started.
std::optional<int> runQuietly(std::vector<std::string> words);

}  // namespace chromalife::platform
