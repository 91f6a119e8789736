#pragma once

#include <string>
#include <vector>

namespace chromalife::sound {

/// A row for each, its name first. Throws MachineError.
std::vector<std::vector<std::string>> describeDevices();

}  // namespace chromalife::sound
