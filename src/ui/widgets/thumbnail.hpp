#pragma once

#include "core/cell_map.hpp"
#include "formats/images/image.hpp"

namespace chromalife::ui {

/// The cells, centred on a transparent square and coloured along the hue wheel from `hue`, which is in turns.
formats::Image thumbnailOf(const CellMap& cells, int side, float hue);

}  // namespace chromalife::ui
