// What the C library and std::filesystem leave to each system. A failure sets errno.
#pragma once

#include <cstdio>
#include <filesystem>

namespace chromalife::platform {

/// As std::fopen, but for a name in any script.
std::FILE* openFile(const std::filesystem::path& path, const char* mode);
/// Waits until what was flushed is on the disk.
bool syncFile(std::FILE* file);
/// Makes a rename last through a power cut. The file is whole either way, so a failure is no error.
void syncFolder(const std::filesystem::path& folder);
bool isWritable(const std::filesystem::path& path);
/// Stops the translation of line endings.
void makeBinary(std::FILE* file);

}  // namespace chromalife::platform
