// The "cells", "colours" and "states" fields of a scene. docs/formats.md gives their layout.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/cell_map.hpp"

namespace chromalife::formats {

/// Each throws InputError if the result would be too large to read.
std::string packCells(const CellMap& cells);
std::string packColours(const CellMap& cells);
std::string packStates(const CellMap& cells);

CellMap unpackCells(std::string_view cells, std::optional<std::string_view> colours,
                    std::optional<std::string_view> states = std::nullopt);

}  // namespace chromalife::formats
