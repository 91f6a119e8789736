#pragma once

#include <filesystem>
#include <string>

#include "core/scene.hpp"

namespace chromalife::app {

/// Makes the folder if need be. Throws MachineError.
void writeRecoveryFile(const Scene& drawing, const std::filesystem::path& file);

/// The last chance for a drawing whose recovery file could not be written: that file again, the home folder, the
/// temporary folder, and failing those a link. Returns what to tell the user: where it is, or the link.
std::string rescueDrawing(const Scene& drawing, const std::filesystem::path& file);

}  // namespace chromalife::app
