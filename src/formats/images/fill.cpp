#include "formats/images/fill.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace chromalife::formats {

CellMap filled(const CellMap& solid, double fill) {
    const bool isShare = fill >= 0 && fill <= 1;
    if (!isShare) throw InputError(fmt::format("the fill is {}, but must be from 0 to 1", fill));
    constexpr HashKey kKey = hashKey(0, Occasion::Soup);
    return solid.filtered([&](Point at, Cell /*cell*/) { return happens(cellHash(kKey, at), chanceThreshold(fill)); });
}

}  // namespace chromalife::formats
