#pragma once

#include "core/cell_map.hpp"

namespace chromalife::formats {

/// With it, words can be read for some fifty generations of Life, and are gone after a few hundred.
inline constexpr double kUsualFill = 0.2;

/// Thins solid shapes out, which would otherwise die in one generation. Cells are only taken away, always the same
/// ones.
///
/// From 1/2 up, `fill` is the density of a soup, so that 1 leaves all as it is. Below that the soup shrinks to pockets
/// in a mosaic of blocks, which stand still under Life until the soup has eaten its way to them. At 0 there is no soup.
/// Lines too thin for a block stay whole.
///
/// It takes a byte for each cell of the bounds. Throws InputError unless `fill` is from 0 to 1.
CellMap filled(const CellMap& solid, double fill);

}  // namespace chromalife::formats
