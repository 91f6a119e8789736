#pragma once

#include "export/encoder.hpp"

namespace chromalife::exporting {

/// A GIF that loops for ever. Each frame holds only the pixels that have changed, with a palette made for them, so what
/// stands still never flickers and the clip as a whole is not bound to 256 colours.
std::unique_ptr<Encoder> openGif(const std::filesystem::path& path, Size size, int fps);

}  // namespace chromalife::exporting
