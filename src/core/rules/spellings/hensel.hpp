// Alan Hensel's letters for the arrangements of a cell's eight neighbours, up to turning and mirroring.
#pragma once

#include <string_view>

namespace chromalife::spelling {

/// In alphabetical order. Empty for 0 and 8 neighbours, which have only one arrangement.
std::string_view lettersFor(int neighbours);

/// The letter of a block (see BlockRule), or 0 if it has 0 or 8 neighbours.
char letterOf(unsigned block);

}  // namespace chromalife::spelling
