#pragma once

#include <memory>

#include "core/engine.hpp"

namespace chromalife::reference {

/// The CPU engine that the GPU is checked against: a byte a cell and plain loops. It shares constants and the hash
/// with the shaders but none of their logic, since two copies of one mistake would agree.
std::unique_ptr<Engine> makeEngine(const Grid& grid, const Laws& laws, std::uint64_t generation = 0);

}  // namespace chromalife::reference
