#include "cli/flags/flags.hpp"
#include "cli/values.hpp"

namespace chromalife::cli {

void addPatternFlags(Flags&& flags, Arguments& to) {
    flags.value("--shift", "X,Y", "Added to the pattern's coordinates",
                [&](Flags::Text text) { to.world.shift = parsePoint(text); });
    flags.value("--threshold", "F", "Images: lighter pixels are dead, 0 to 1 (0.9)",
                [&](Flags::Text text) { to.image.threshold = parseNumber(text, 0, 1); });
    flags.flag("--invert", "Images: light on dark", to.image.invert);
    flags.value("--scale", "F", "Images and tables: cells a pixel, such as 2 or 1/6 (1)",
                [&](Flags::Text text) { to.image.scale = parseNumber(text, 0.001, 64); });
}

}  // namespace chromalife::cli
