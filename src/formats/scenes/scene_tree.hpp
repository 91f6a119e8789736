// The "tree" field of a scene. docs/formats.md gives its layout.
#pragma once

#include <string>
#include <string_view>

#include "core/quadtree.hpp"

namespace chromalife::formats {

/// Equal cells give equal text. The tree is not empty. Throws InputError if the result would be too large to read.
std::string packTree(const Quadtree& tree);

Quadtree unpackTree(std::string_view text);

}  // namespace chromalife::formats
