// A grid of pictures with their names, of which one may be chosen.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/widgets/icons.hpp"
#include "ui/widgets/image_texture.hpp"

namespace chromalife::ui {

struct Tile {
    std::string name;  ///< May be the user's text. It takes as many lines as it needs.
    std::string tip;
    const ImageTexture* picture = nullptr;  ///< Null while it is being made. It is stretched to fit.
    bool chosen = false;
    std::optional<Icon> icon;  ///< In place of a picture.
};

/// The numbers are places among the tiles.
struct TileEvents {
    std::optional<std::size_t> pressed;
    std::vector<std::size_t> inView;  ///< Only these need pictures.
    Size pictureSize;                 ///< In pixels, 16:9. A picture of this size is drawn pixel for pixel.
};

/// Fills the width of the line. `id` tells the grid from others in its window. It can scroll to the chosen one.
TileEvents drawTiles(std::string_view id, std::span<const Tile> tiles, int columns, bool revealsChosen = false);

}  // namespace chromalife::ui
