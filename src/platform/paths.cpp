#include "platform/paths.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"
#endif

namespace chromalife::platform {

namespace fs = std::filesystem;

#ifdef _WIN32

bool isWholePath(const fs::path& path) {
    return path.is_absolute() || path.native().starts_with(LR"(\\)") || path.native().starts_with(L"//");
}

fs::path wholePath(const fs::path& path, const fs::path& folder) {
    fs::path joined = isWholePath(path) ? path : folder / path;
    std::wstring whole(GetFullPathNameW(joined.c_str(), 0, nullptr, nullptr), L'\0');
    const DWORD length = GetFullPathNameW(joined.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr);
    if (length == 0 || length >= whole.size()) return joined;
    return whole.substr(0, length);
}

std::vector<fs::path> drives() {
    std::vector<fs::path> roots;
    wchar_t letter = L'A';
    for (DWORD present = GetLogicalDrives(); present != 0; present >>= 1U, ++letter) {
        if ((present & 1U) != 0) roots.emplace_back(std::wstring{letter, L':', L'\\'});
    }
    return roots;
}

#else

bool isWholePath(const fs::path& path) {
    return path.is_absolute();
}

fs::path wholePath(const fs::path& path, const fs::path& folder) {
    std::error_code error;
    const fs::path whole = fs::absolute(folder / path, error);
    return (error ? folder / path : whole).lexically_normal();
}

std::vector<fs::path> drives() {
    return {};
}

#endif

}  // namespace chromalife::platform
