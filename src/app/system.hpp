// What the app and the commands ask of the operating system.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace chromalife::app {

bool errorsGoToTerminal();

/// For what can be worked out again, such as which kernel is fastest. Empty if the user has no such folder.
std::filesystem::path cacheFolder();

/// Runs a program found on the PATH, without a shell and with its output discarded. Returns its exit code, or
/// nothing if it could not be started.
std::optional<int> runQuietly(std::vector<std::string> arguments);

}  // namespace chromalife::app
