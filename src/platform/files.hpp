// What the C library and std::filesystem leave to each system. A failure sets errno.
#pragma once

#include <cstdio>
#include <filesystem>

namespace chromalife::platform {

/// As std::fopen, but for a name in any script.
std::FILE* openFile(const std::filesystem::path& path, const char* mode);
/// Opens a new file for writing, which counts as held until it is closed or the process ends, however that happens.
/// Null if the file exists.
std::FILE* createHeld(const std::filesystem::path& path);
/// Closes such a file and renames it, with no moment at which removeUnlessHeld() could take it. `file` is null once it
/// is closed. Throws std::system_error.
void renameHeld(std::FILE*& file, const std::filesystem::path& from, const std::filesystem::path& to);
/// In doubt, as on a file system without locks, the file stays.
void removeUnlessHeld(const std::filesystem::path& path);

/// Waits until what was flushed is on the disk.
bool syncFile(std::FILE* file);
/// Makes a rename last through a power cut. The file is whole either way, so a failure is no error.
void syncFolder(const std::filesystem::path& folder);
bool isWritable(const std::filesystem::path& path);
/// Stops the translation of line endings.
void makeBinary(std::FILE* file);

}  // namespace chromalife::platform
