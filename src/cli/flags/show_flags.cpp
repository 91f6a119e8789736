#include "cli/flags/flags.hpp"
#include "cli/values.hpp"

namespace chromalife::cli {

void addShowFlags(Flags&& flags, Arguments& to) {
    flags.value("--show", "NAME|FILE", "A list of cues, under the flags beside it (see 'chromalife list shows')",
                [&](Flags::Text text) { to.show = text; }, {.topic = "shows", .files = true});
    flags.value("--hold", "S", "Seconds before the first generation",
                [&](Flags::Text text) { to.holdSeconds = parseNumber(text, 0, 3600); });
    flags.value("--audio", "FILE|DEVICE", "The sound that drives the picture (see 'chromalife list audio')",
                [&](Flags::Text text) { to.audio = text; }, {.topic = "audio", .files = true});
}

}  // namespace chromalife::cli
