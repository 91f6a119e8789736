#pragma once

#include <span>
#include <string>

#include "core/geometry.hpp"

namespace chromalife::formats {

/// The part of an apgcode after its underscore, in the extended Wechsler format, for cells in the orientation that they
/// have. No coordinate may be negative, and the cost follows the area from (0, 0) to the furthest cell.
std::string wechslerOf(std::span<const Point> cells);

}  // namespace chromalife::formats
