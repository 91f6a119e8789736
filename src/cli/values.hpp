// The values of options. Each function throws InputError, saying what was expected.
#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/verification.hpp"
#include "core/grid.hpp"
#include "engines/engine_factory.hpp"

namespace chromalife::cli {

std::uint64_t parseCount(std::string_view text);
std::uint64_t parseGenerations(std::string_view text);
std::uint64_t parsePositive(std::string_view text, std::uint64_t most);
double parseNumber(std::string_view text, double least, double most);
/// "WxH".
Size parseSize(std::string_view text);
/// "X,Y".
Point parsePoint(std::string_view text);
/// "X,Y,G".
PlantedFault parseFault(std::string_view text);
Edges parseEdges(std::string_view text);

}  // namespace chromalife::cli
