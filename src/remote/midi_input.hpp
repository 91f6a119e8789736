#pragma once

#include <string>
#include <vector>

namespace chromalife::remote {

/// A row for each, its name first. Throws MachineError.
std::vector<std::vector<std::string>> describeMidiPorts();

}  // namespace chromalife::remote
