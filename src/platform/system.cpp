#include "platform/system.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>

#include "platform/paths.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"
// These need that one first.
#include <mmsystem.h>
#include <shlobj.h>
#else
#include <sys/utsname.h>
#include <unistd.h>
#endif

namespace chromalife::platform {
namespace {

namespace fs = std::filesystem;

enum class System { Windows, Mac, Other };
#if defined(_WIN32)
constexpr System kSystem = System::Windows;
#elif defined(__APPLE__)
constexpr System kSystem = System::Mac;
#else
constexpr System kSystem = System::Other;
#endif

/// A relative path counts as none, as the XDG specification says.
fs::path folderIn(const char* variable) {
#ifdef _WIN32
    const wchar_t* value = _wgetenv(fs::path(variable).c_str());
#else
    const char* value = std::getenv(variable);
#endif
    return value != nullptr && isWholePath(value) ? fs::path(value) : fs::path();
}

fs::path below(const fs::path& folder, const fs::path& name) {
    return folder.empty() ? folder : folder / name;
}

fs::path userConfigFolder() {
    if (kSystem == System::Windows) return folderIn("APPDATA");
    if (fs::path chosen = folderIn("XDG_CONFIG_HOME"); !chosen.empty()) return chosen;
    return below(homeFolder(), kSystem == System::Mac ? "Library/Application Support" : ".config");
}

fs::path userCacheFolder() {
    if (kSystem == System::Windows) return folderIn("LOCALAPPDATA");
    if (fs::path chosen = folderIn("XDG_CACHE_HOME"); !chosen.empty()) return chosen;
    return below(homeFolder(), kSystem == System::Mac ? "Library/Caches" : ".cache");
}

#ifdef _WIN32

/// OneDrive, or the user, may have moved it.
fs::path desktopsPicturesFolder() {
    wchar_t* name = nullptr;
    fs::path folder = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_Pictures, 0, nullptr, &name)) ? name : L"";
    CoTaskMemFree(name);
    return folder;
}

#else

/// Linux desktops translate the folder's name, and note it as XDG_PICTURES_DIR="$HOME/Bilder".
fs::path desktopsPicturesFolder() {
    constexpr std::string_view kStart = "XDG_PICTURES_DIR=\"";
    constexpr std::string_view kHome = "$HOME/";
    std::ifstream file(below(userConfigFolder(), "user-dirs.dirs"));
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with(kStart) || !line.ends_with('"')) continue;
        const std::string value = line.substr(kStart.size(), line.size() - kStart.size() - 1);
        return value.starts_with(kHome) ? below(homeFolder(), value.substr(kHome.size())) : fs::path(value);
    }
    return {};
}

#endif

}  // namespace

fs::path homeFolder() {
    return folderIn(kSystem == System::Windows ? "USERPROFILE" : "HOME");
}

fs::path configFolder() {
    return below(userConfigFolder(), "chromalife");
}

fs::path cacheFolder() {
    return below(userCacheFolder(), "chromalife");
}

fs::path picturesFolder() {
    std::error_code ignored;
    for (const fs::path& folder : {desktopsPicturesFolder(), below(homeFolder(), "Pictures")}) {
        if (fs::is_directory(folder, ignored)) return folder;
    }
    return {};
}

std::vector<fs::path> gollyFolders(const char* name) {
    std::vector<fs::path> folders;
    if (kSystem == System::Windows) {
        folders = {below(folderIn("APPDATA"), "Golly"), below(folderIn("ProgramFiles"), "Golly")};
    } else if (kSystem == System::Mac) {
        folders = {below(homeFolder(), "Library/Application Support/Golly"), "/Applications/Golly"};
    } else {
        folders = {below(homeFolder(), ".golly"), "/usr/local/share/golly", "/usr/share/golly"};
    }
    std::erase(folders, fs::path());
    for (fs::path& folder : folders) folder /= name;
    return folders;
}

bool usesCommandKey() {
    return kSystem == System::Mac;
}

bool mayHaveEgl() {
    return kSystem != System::Windows;
}

std::string timestamp() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now))};
}

#ifdef _WIN32

std::string systemName() {
    OSVERSIONINFOW version{.dwOSVersionInfoSize = sizeof version};
    GetVersionExW(&version);
    return "Windows " + std::to_string(version.dwMajorVersion) + '.' + std::to_string(version.dwMinorVersion) + '.' +
           std::to_string(version.dwBuildNumber);
}

std::uint64_t physicalMemoryBytes() {
    MEMORYSTATUSEX status{sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

bool outputGoesToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stdout), &mode) != FALSE;
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stderr), &mode) != FALSE;
}

/// main() gets its arguments in a legacy code page, which cannot spell most names.
std::vector<std::string> commandLine(int count, const char* const* words) {
    int wideCount = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &wideCount);
    if (wide == nullptr) return {words, words + count};
    std::vector<std::string> converted;
    converted.reserve(wideCount);
    for (int i = 0; i < wideCount; ++i) converted.push_back(fromUtf16(wide[i]));
    LocalFree(wide);
    return converted;
}

void sharpenTimers() {
    timeBeginPeriod(1);
}

#else

std::string systemName() {
    utsname names{};
    uname(&names);
    return std::string(names.sysname) + ' ' + names.release + ' ' + names.machine;
}

std::uint64_t physicalMemoryBytes() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

bool outputGoesToTerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::vector<std::string> commandLine(int count, const char* const* words) {
    return {words, words + count};
}

void sharpenTimers() {}

#endif

}  // namespace chromalife::platform
