#pragma once

#include "world/parameters/collection.hpp"

namespace chromalife {

inline render::Look lookNamed(std::string_view name) {
    return Collection().looks.require(name);
}

inline render::Palette paletteNamed(std::string_view name) {
    return Collection().palettes.require(name);
}

}  // namespace chromalife
