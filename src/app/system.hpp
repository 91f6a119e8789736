// What the app and the commands ask of the operating system.
#pragma once

#include <filesystem>
#include <string>

namespace chromalife::app {

bool errorsGoToTerminal();

/// For what can be worked out again, such as which kernel is fastest. Empty if the user has no such folder.
std::filesystem::path cacheFolder();

/// For a bug report: "Linux 6.1.0 x86_64".
std::string systemName();

/// From now on a file that outgrows the user's limit is an error like a full disk, and not the end of the program.
void surviveFileSizeLimit();

}  // namespace chromalife::app
