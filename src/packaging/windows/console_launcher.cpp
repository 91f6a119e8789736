// chromalife.com: runs the chromalife.exe beside it, waits, and ends with its exit code. That one takes this console.
#include <windows.h>

#include <cstdio>
#include <cwchar>

namespace {

constexpr int kMachineCannot = 3;
constexpr DWORD kLongestPath = 32'768;

/// Null for the console, whose handles mean nothing to a program that has yet to attach to it.
HANDLE redirected(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != FALSE) return nullptr;
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

/// Whoever kills this process means the other.
void tieToThisProcess(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

/// The other gets Ctrl+C too, and decides what comes of it.
BOOL WINAPI keepWaiting(DWORD /*event*/) {
    return TRUE;
}

}  // namespace

int main() {
    static wchar_t program[kLongestPath];
    const DWORD length = GetModuleFileNameW(nullptr, program, kLongestPath);
    if (length > 3) std::wmemcpy(program + length - 3, L"exe", 3);

    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = redirected(STD_INPUT_HANDLE),
                         .hStdOutput = redirected(STD_OUTPUT_HANDLE),
                         .hStdError = redirected(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &startup,
                       &child) == FALSE) {
        std::fputs("chromalife: error: cannot start chromalife.exe, which must lie beside chromalife.com\n", stderr);
        return kMachineCannot;
    }
    SetConsoleCtrlHandler(keepWaiting, TRUE);
    tieToThisProcess(child.hProcess);
    ResumeThread(child.hThread);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD code = kMachineCannot;
    GetExitCodeProcess(child.hProcess, &code);
    return static_cast<int>(code);
}
