#include "platform/signals.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <string_view>

#ifdef _WIN32
#include "platform/streams.hpp"
#include "platform/windows.hpp"
#else
#include <unistd.h>
#endif

namespace chromalife::platform {
namespace {

#ifdef _WIN32
constexpr int kQuitSignals[] = {SIGINT, SIGTERM, SIGBREAK};
#else
constexpr int kQuitSignals[] = {SIGINT, SIGTERM, SIGHUP};
#endif

// A handler may run on any thread, and may neither lock nor allocate.
std::atomic<bool> caught = false;
std::atomic<bool> signalled = false;
std::atomic<bool> draftNamed = false;
std::array<std::filesystem::path::value_type, 4096> draftName{};

void onQuitSignal(int number) {
    if (caught && !signalled.exchange(true)) {
        std::signal(number, onQuitSignal);  // Windows forgets a handler that it has called.
        return;
    }
    constexpr std::string_view kMessage = "chromalife: error: interrupted\n";
#ifdef _WIN32
    // Here a handler has a thread of its own. To die of the signal would give 3, which is another error's code.
    if (draftNamed) DeleteFileW(draftName.data());
    writeStandardError(kMessage);
    TerminateProcess(GetCurrentProcess(), 128 + SIGINT);
#else
    if (draftNamed) unlink(draftName.data());
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, kMessage.data(), kMessage.size());
    // To die of the signal tells a shell to stop the script that ran us.
    std::signal(number, SIG_DFL);
    std::raise(number);
#endif
}

}  // namespace

void handleSignals() {
    for (const int number : kQuitSignals) {
        // nohup, and a shell for its background jobs, ask for a signal to be ignored.
        if (std::signal(number, onQuitSignal) == SIG_IGN) std::signal(number, SIG_IGN);
    }
#ifndef _WIN32
    for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
#endif
}

void removeIfInterrupted(const std::filesystem::path& draft) {
    static std::mutex writers;
    const std::lock_guard lock(writers);
    draftNamed = false;
    const auto& name = draft.native();
    if (name.size() >= draftName.size()) return;
    std::copy_n(name.c_str(), name.size() + 1, draftName.begin());
    draftNamed = true;
}

void catchQuitSignals() {
    caught = true;
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, onQuitSignal);
}

bool quitSignalled() {
    return signalled;
}

}  // namespace chromalife::platform
