// What the program asks of the operating system. No file outside this folder tests which one that is.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace chromalife::platform {

// Each folder is empty if the environment does not say where it is.
std::filesystem::path homeFolder();
/// Ours, inside the user's. It may not exist yet.
std::filesystem::path configFolder();
/// The same for what can be worked out again, such as which kernel is fastest.
std::filesystem::path cacheFolder();
/// Also empty if there is no such folder.
std::filesystem::path picturesFolder();

/// Where Golly may have put a folder such as "Rules": that of the user first, and then its own. They need not exist.
std::vector<std::filesystem::path> gollyFolders(const char* name);

/// Whether shortcuts take Cmd in place of Ctrl.
bool usesCommandKey();
/// Whether to look for EGL. On Windows, one that is found is another program's, and has no desktop OpenGL.
bool mayHaveEgl();

/// Local time, fit for a file's name: "2031-04-09-154502".
std::string timestamp();

/// For a bug report: "Linux 6.1.0 x86_64".
std::string systemName();
std::uint64_t physicalMemoryBytes();
bool outputGoesToTerminal();
bool errorsGoToTerminal();

/// Takes main()'s arguments, and returns them in UTF-8.
std::vector<std::string> commandLine(int count, const char* const* words);
/// From now on a wait ends within a millisecond of its time. Windows would round it up to a sixty-fourth of a second.
void sharpenTimers();

}  // namespace chromalife::platform
