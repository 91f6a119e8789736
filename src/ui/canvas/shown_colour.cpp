#include "ui/canvas/shown_colour.hpp"

#include <optional>

namespace chromalife::ui {

const render::PaletteTable& tableOf(const render::Palette& palette) {
    static std::optional<render::Palette> last;
    static render::PaletteTable table;
    if (last != palette) {
        table = render::tabulate(palette);
        last = palette;
    }
    return table;
}

ImU32 shownColour(const render::PaletteTable& table, Colour colour) {
    const LinearRgb light = table.lightOf(colour);
    return IM_COL32(srgbFromLinear(light.red), srgbFromLinear(light.green), srgbFromLinear(light.blue), 255);
}

}  // namespace chromalife::ui
