#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace chromalife::formats {

/// Throws InputError if the file is missing, unreadable, a folder, or longer than kMaxFileBytes.
std::string readFile(const std::filesystem::path& path);
std::string readStandardInput();

/// Leaves either the old file or the whole new one, with the old one's permissions. A symbolic link is followed, and a
/// device or pipe is written directly. Throws MachineError.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8(const std::filesystem::path& path);

}  // namespace chromalife::formats
