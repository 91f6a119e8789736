#pragma once

#include <filesystem>

namespace chromalife::platform {

/// From now on a signal to quit ends the program with a message, and a closed pipe or a file that outgrows the user's
/// limit is an error like a full disk. Call it before any work.
void handleSignals();
/// Names the unfinished file that such an end must not leave behind, in place of the one before.
void removeIfInterrupted(const std::filesystem::path& draft);

/// From now on the first signal to quit only sets quitSignalled(). A second one ends the program at once.
void catchQuitSignals();
bool quitSignalled();

}  // namespace chromalife::platform
