#include "platform/streams.hpp"

#ifdef _WIN32
#include <algorithm>

#include "platform/windows.hpp"
#endif

namespace chromalife::platform {

#ifdef _WIN32

namespace {

bool errorsAreHeard = true;

bool wasGiven(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// Not by freopen(), which in Wine 8 refuses a stream that was never open. In msvcrt, a FILE is a plain struct.
void reopen(std::FILE* stream, const char* device, const char* mode) {
    if (const std::FILE* opened = std::fopen(device, mode)) *stream = *opened;
}

}  // namespace

void prepareStreams() {
    // Asked first, because joining a console fills in the missing handles, though not for the C library.
    const bool hasInput = wasGiven(STD_INPUT_HANDLE);
    const bool hasOutput = wasGiven(STD_OUTPUT_HANDLE);
    const bool hasErrors = wasGiven(STD_ERROR_HANDLE);
    const bool joined =
        AttachConsole(ATTACH_PARENT_PROCESS) != FALSE || GetLastError() == ERROR_ACCESS_DENIED;  // It has one.
    // A console that is not also open for reading will not tell that it is one.
    if (!hasInput) reopen(stdin, joined ? "CONIN$" : "NUL", "r");
    if (!hasOutput) reopen(stdout, joined ? "CONOUT$" : "NUL", "w+");
    if (!hasErrors) reopen(stderr, joined ? "CONOUT$" : "NUL", "w+");
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    errorsAreHeard = hasErrors || joined;
}

bool writeAsCharacters(std::FILE* stream, std::string_view text) {
    HANDLE console = handleOf(stream);
    if (DWORD mode = 0; GetConsoleMode(console, &mode) == FALSE) return false;
    const std::wstring wide = toUtf16(text);
    DWORD written = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written)) {
        const auto count = static_cast<DWORD>(std::min<std::size_t>(rest.size(), 1 << 20));
        if (WriteConsoleW(console, rest.data(), count, &written, nullptr) == FALSE || written == 0) break;
    }
    return true;
}

void alertIfUnheard(std::string_view text) {
    if (!errorsAreHeard) MessageBoxW(nullptr, toUtf16(text).c_str(), L"Chromalife", MB_ICONERROR | MB_SETFOREGROUND);
}

#else

void prepareStreams() {}

bool writeAsCharacters(std::FILE* /*stream*/, std::string_view /*text*/) {
    return false;
}

void alertIfUnheard(std::string_view /*text*/) {}

#endif

void writeStandardError(std::string_view text) {
    if (writeAsCharacters(stderr, text)) return;
    std::fwrite(text.data(), 1, text.size(), stderr);
    std::fflush(stderr);
}

}  // namespace chromalife::platform
