#include "cli/flags/flags.hpp"
#include "cli/values.hpp"
#include "formats/limits.hpp"

namespace chromalife::cli {
namespace {

/// Shells make a line break hard to type.
std::string withLineBreaks(std::string words) {
    for (std::size_t at = 0; (at = words.find("\\n", at)) != std::string::npos;) words.erase(at, 1).at(at) = '\n';
    return words;
}

}  // namespace

void addPatternFlags(Flags&& flags, Arguments& to) {
    flags.value("--entry", "NAME", "Which pattern to take from a zip (the one named most like it, or the first)",
                [&](Flags::Text text) { to.entry = text; });
    flags.value("--text", "WORDS", "The world starts as these words, in place of a PATTERN; \\n starts a line",
                [&](Flags::Text text) { to.text = withLineBreaks(text); });
    flags.value("--text-size", "N", "The height of a capital letter, in cells (to suit the words)",
                [&](Flags::Text text) { to.textSize = static_cast<int>(parsePositive(text, formats::kMaxTextSize)); });
    flags.value("--fill", "F",
                "Words and images: 0 stands still, 0.2 dissolves slowly, 0.5 is soup, 1 is solid (words 0.2, images 1)",
                [&](Flags::Text text) { to.image.fill = parseNumber(text, 0, 1); });
    flags.value("--shift", "X,Y", "Added to the pattern's coordinates",
                [&](Flags::Text text) { to.world.shift = parsePoint(text); });
    flags.value("--threshold", "F", "Images: lighter pixels are dead, 0 to 1 (0.9)",
                [&](Flags::Text text) { to.image.threshold = parseNumber(text, 0, 1); });
    flags.flag("--invert", "Images: light on dark", to.image.invert);
    flags.value("--scale", "F", "Images and tables: cells a pixel, such as 2 or 1/6 (1)",
                [&](Flags::Text text) { to.image.scale = parseNumber(text, 0.001, 64); });
}

}  // namespace chromalife::cli
