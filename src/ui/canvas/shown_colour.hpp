#pragma once

#include "render/palette.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// What a palette draws cells as. It is slow only at a change of palette, and stays valid until the next.
const render::PaletteTable& tableOf(const render::Palette& palette);

ImU32 shownColour(const render::PaletteTable& table, Colour colour);

}  // namespace chromalife::ui
