#pragma once

#include <string>
#include <string_view>

#include "core/rules/circuit.hpp"

namespace chromalife::gpu {

/// The function `uint name(uint input, ...)`, which answers for 32 cells at once.
std::string glslOf(std::string_view name, const Circuit& circuit);

}  // namespace chromalife::gpu
