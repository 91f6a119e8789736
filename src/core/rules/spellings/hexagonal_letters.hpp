// Paul Callahan's letters for the arrangements of a hexagon's six neighbours: ortho, meta and para, as around benzene.
#pragma once

#include <string_view>

namespace chromalife::spelling {

/// Empty for the counts that have only one arrangement.
std::string_view hexagonalLettersFor(int neighbours);

/// The letter of a block (see BlockRule), or 0 if its count has none.
char hexagonalLetterOf(unsigned block);

}  // namespace chromalife::spelling
