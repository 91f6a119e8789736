#include "cli/flags/flags.hpp"
#include "cli/values.hpp"
#include "export/recording.hpp"

namespace chromalife::cli {

void addClipFlags(Flags&& flags, ClipArguments& to) {
    flags.value("--resolution", "WxH", "Pixels (1280x720)", [&](Flags::Text text) { to.resolution = parseSize(text); });
    flags.value("--frames", "N", "Length of a clip (120; for a GIF of an oscillator, one seamless turn)",
                [&](Flags::Text text) { to.frames = static_cast<int>(parsePositive(text, exporting::kMostFrames)); });
    flags.value("--fps", "N", "Frames a second (30; for a GIF, 20)",
                [&](Flags::Text text) { to.fps = static_cast<int>(parsePositive(text, exporting::kFastestFps)); });
    flags.value("--step", "N", "Generations from one frame to the next (1)",
                [&](Flags::Text text) { to.step = parsePositive(text, exporting::kLongestStep); });
}

}  // namespace chromalife::cli
