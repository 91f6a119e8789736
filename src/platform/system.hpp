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

/// Local time, fit for a file's name: "2031-04-09-154502".
std::string timestamp();

/// For a bug report: "Linux 6.1.0 x86_64".
std::string systemName();
std::uint64_t physicalMemoryBytes();
bool outputGoesToTerminal();
bool errorsGoToTerminal();

/// Takes main()'s arguments, and returns them in UTF-8.
std::vector<std::string> commandLine(int count, const char* const* words);
/// Makes the console take UTF-8, and standard output carry the same bytes on every system.
void prepareStreams();

}  // namespace chromalife::platform
