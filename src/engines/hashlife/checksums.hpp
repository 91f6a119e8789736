#pragma once

#include "hashlife/shading.hpp"

namespace chromalife::hashlife {

/// As Engine::checksums().
Checksums checksumsOf(const Quadtree& tree, const Shading& shading);

}  // namespace chromalife::hashlife
