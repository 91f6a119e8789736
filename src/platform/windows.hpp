// Windows's own headers, without the macros that take the names min and max; and the UTF-16 that its calls speak.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>
// That one must come before this one, which would bring its forerunner.
#include <windows.h>
// These need that one first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <string>
#include <string_view>

namespace chromalife::platform {

// In both, what is not Unicode becomes U+FFFD, where std::filesystem would throw.

inline std::wstring toUtf16(std::string_view text) {
    const auto length = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
    return wide;
}

inline std::string fromUtf16(std::wstring_view wide) {
    const auto length = static_cast<int>(wide.size());
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), 3 * length, nullptr, nullptr));
    return text;
}

inline HANDLE handleOf(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

}  // namespace chromalife::platform
