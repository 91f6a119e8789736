#pragma once

#include "core/cell_map.hpp"

namespace chromalife::formats {

inline constexpr double kUsualFill = 0.5;

/// Thins solid shapes out, so that they do not die at once. Throws InputError unless `fill` is from 0 to 1.
CellMap filled(const CellMap& solid, double fill);

}  // namespace chromalife::formats
