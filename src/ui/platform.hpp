// All that differs between Linux, macOS and Windows.
#pragma once

#include <filesystem>
#include <string>

namespace chromalife::ui::platform {

// Each folder is empty if the environment does not say where it is.
std::filesystem::path homeFolder();
/// Ours, inside the user's. It may not exist yet.
std::filesystem::path configFolder();
/// Also empty if there is no such folder.
std::filesystem::path picturesFolder();

/// Whether shortcuts take Cmd in place of Ctrl.
bool usesCommandKey();

/// Local time, fit for a file's name: "2031-04-09-154502".
std::string timestamp();

/// From now on SIGINT and SIGTERM only set quitSignalled(). A second one ends the program at once.
void catchQuitSignals();
bool quitSignalled();

}  // namespace chromalife::ui::platform
