#include "ui/platform.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>

namespace chromalife::ui::platform {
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

volatile std::sig_atomic_t signalled = 0;

void noteSignal(int number) {
    signalled = 1;
    std::signal(number, SIG_DFL);
}

/// A relative path counts as none, as the XDG specification says.
fs::path folderIn(const char* variable) {
#ifdef _WIN32
    const wchar_t* value = _wgetenv(fs::path(variable).c_str());
#else
    const char* value = std::getenv(variable);
#endif
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
}

fs::path below(const fs::path& folder, const fs::path& name) {
    return folder.empty() ? folder : folder / name;
}

fs::path userConfigFolder() {
    if (fs::path chosen = folderIn("XDG_CONFIG_HOME"); !chosen.empty()) return chosen;
    if (kSystem == System::Windows) return folderIn("APPDATA");
    return below(homeFolder(), kSystem == System::Mac ? "Library/Application Support" : ".config");
}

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

}  // namespace

fs::path homeFolder() {
    return folderIn(kSystem == System::Windows ? "USERPROFILE" : "HOME");
}

fs::path configFolder() {
    return below(userConfigFolder(), "chromalife");
}

fs::path picturesFolder() {
    std::error_code ignored;
    for (const fs::path& folder : {desktopsPicturesFolder(), below(homeFolder(), "Pictures")}) {
        if (fs::is_directory(folder, ignored)) return folder;
    }
    return {};
}

bool usesCommandKey() {
    return kSystem == System::Mac;
}

std::string timestamp() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now))};
}

void catchQuitSignals() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, noteSignal);
#ifndef _WIN32
    // Closing the terminal must not lose a drawing, nor must a reader of the D key's lines that has gone.
    if (std::signal(SIGHUP, noteSignal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

bool quitSignalled() {
    return signalled != 0;
}

}  // namespace chromalife::ui::platform
