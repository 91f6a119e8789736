// Standard error goes to a nameless file and not to a pipe, so that the child never waits for us to read it.
#include "platform/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "platform/abilities.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

extern char** environ;  // macOS declares it nowhere.
#endif

namespace chromalife::platform {

using ErrorFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

#ifdef _WIN32

namespace {

/// std::tmpfile() would make it in the root of the drive, where a user may not write.
std::FILE* openNamelessFile() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> name{};
    const bool named = GetTempPathW(static_cast<DWORD>(folder.size()), folder.data()) != 0 &&
                       GetTempFileNameW(folder.data(), L"chr", 0, name.data()) != 0;
    return named ? _wfopen(name.data(), L"w+bD") : nullptr;  // D removes it as it is closed.
}

}  // namespace

struct ChildProcess::Handles {
    ErrorFile errors{openNamelessFile(), std::fclose};
    HANDLE pipe = nullptr;
    HANDLE process = nullptr;

    void closePipe() {
        if (pipe != nullptr) CloseHandle(std::exchange(pipe, nullptr));
    }
    ~Handles() {
        closePipe();
        if (process != nullptr) CloseHandle(process);
    }
};

namespace {

/// Windows passes one line, which the child's C library splits. There a backslash is special only before a quote.
std::wstring commandLineOf(const std::vector<std::string>& words) {
    std::wstring line;
    for (const std::string& word : words) {
        line += line.empty() ? L"\"" : L" \"";
        std::size_t backslashes = 0;
        for (const wchar_t letter : toUtf16(word)) {
            if (letter == L'"') line.append(backslashes + 1, L'\\');
            backslashes = letter == L'\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, L'\\') += L'"';
    }
    return line;
}

/// The child inherits its three streams and nothing else: a pipe of another child's would keep that one from ending.
bool launch(std::wstring line, const STARTUPINFOW& streams, PROCESS_INFORMATION& child) {
    std::vector<HANDLE> inherited;
    for (HANDLE handle : {streams.hStdInput, streams.hStdOutput, streams.hStdError}) {
        SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        if (std::ranges::count(inherited, handle) == 0) inherited.push_back(handle);
    }
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    std::vector<char> room(bytes);
    STARTUPINFOEXW startup{streams, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
    startup.StartupInfo.cb = sizeof startup;
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &bytes);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                              inherited.size() * sizeof(HANDLE), nullptr, nullptr);
    // Or a program of that name would be taken from the folder of whatever file was double-clicked.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
    const BOOL started =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT,
                       nullptr, nullptr, &startup.StartupInfo, &child);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return started != FALSE;
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems need words that they may change.
std::unique_ptr<ChildProcess> ChildProcess::start(std::vector<std::string> words, Stream stream) {
    auto handles = std::make_unique<Handles>();
    STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    const bool reads = stream == Stream::Output;
    if (!CreatePipe(reads ? &handles->pipe : &startup.hStdInput, reads ? &startup.hStdOutput : &handles->pipe, nullptr,
                    1 << 20))
        return nullptr;
    HANDLE& unused = reads ? startup.hStdInput : startup.hStdOutput;
    unused = CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                         OPEN_EXISTING, 0, nullptr);
    startup.hStdError = handles->errors ? handleOf(handles->errors.get()) : unused;
    PROCESS_INFORMATION child{};
    const bool started = launch(commandLineOf(words), startup, child);
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
    if (!started) return nullptr;
    CloseHandle(child.hThread);
    handles->process = child.hProcess;
    return std::unique_ptr<ChildProcess>(new ChildProcess(std::move(handles)));
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written)) {
        const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
        if (!WriteFile(handles_->pipe, bytes.data(), count, &written, nullptr)) return false;
    }
    return true;
}

std::size_t ChildProcess::read(std::span<std::uint8_t> bytes) {
    DWORD count = 0;
    ReadFile(handles_->pipe, bytes.data(), static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30)), &count,
             nullptr);
    return count;
}

int ChildProcess::wait() {
    handles_->closePipe();
    WaitForSingleObject(handles_->process, INFINITE);
    DWORD code = 1;
    GetExitCodeProcess(handles_->process, &code);
    return static_cast<int>(code);
}

void ChildProcess::kill() {
    TerminateProcess(handles_->process, 1);
}

#else

struct ChildProcess::Handles {
    ErrorFile errors{std::tmpfile(), std::fclose};
    int pipe = -1;
    pid_t process = 0;

    void closePipe() {
        if (pipe >= 0) close(std::exchange(pipe, -1));
    }
    ~Handles() {
        closePipe();
        // Only now may its number be given to another process, so kill() never hits a stranger.
        if (process > 0) waitpid(process, nullptr, 0);
    }
};

std::unique_ptr<ChildProcess> ChildProcess::start(std::vector<std::string> words, Stream stream) {
    if (!has(Ability::Programs)) return nullptr;
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);

    // A pair of sockets, since writing to a pipe that nobody reads would end us with SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return nullptr;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    auto handles = std::make_unique<Handles>();
    handles->pipe = ends[0];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    const bool reads = stream == Stream::Output;
    const int unused = reads ? STDIN_FILENO : STDOUT_FILENO;
    posix_spawn_file_actions_adddup2(&actions, ends[1], reads ? STDOUT_FILENO : STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, unused, "/dev/null", O_RDWR, 0);
    posix_spawn_file_actions_adddup2(&actions, handles->errors ? fileno(handles->errors.get()) : unused, STDERR_FILENO);
    pid_t process = 0;
    const int error = posix_spawnp(&process, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) return nullptr;
    handles->process = process;
    return std::unique_ptr<ChildProcess>(new ChildProcess(std::move(handles)));
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = send(handles_->pipe, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

std::size_t ChildProcess::read(std::span<std::uint8_t> bytes) {
    for (;;) {
        const ssize_t count = recv(handles_->pipe, bytes.data(), bytes.size(), 0);
        if (count >= 0 || errno != EINTR) return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
}

int ChildProcess::wait() {
    handles_->closePipe();
    siginfo_t end{};
    while (waitid(P_PID, static_cast<id_t>(handles_->process), &end, WEXITED | WNOWAIT) != 0) {
        if (errno != EINTR) return 1;
    }
    return end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status;
}

void ChildProcess::kill() {
    ::kill(handles_->process, SIGKILL);
}

#endif

ChildProcess::ChildProcess(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

ChildProcess::~ChildProcess() {
    kill();
    wait();
}

std::string ChildProcess::errors() const {
    std::FILE* file = handles_->errors.get();
    if (file == nullptr || std::fseek(file, 0, SEEK_SET) != 0) return {};
    std::array<char, 2000> text{};
    const auto next = [&] { return std::string(text.data(), std::fread(text.data(), 1, text.size(), file)); };
    const std::string start = next();
    std::string end = next();
    if (end.size() == text.size() && std::fseek(file, -static_cast<long>(text.size()), SEEK_END) == 0) end = next();
    return start + end;
}

std::optional<int> runQuietly(std::vector<std::string> words) {
    const std::unique_ptr<ChildProcess> child = ChildProcess::start(std::move(words));
    return child ? std::optional(child->wait()) : std::nullopt;
}

}  // namespace chromalife::platform
