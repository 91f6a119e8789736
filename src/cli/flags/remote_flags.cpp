#include "cli/flags/flags.hpp"

namespace chromalife::cli {

void addRemoteFlags(Flags&& flags, ui::RemoteOptions& to) {
    flags.value("--osc", "[ADDRESS:]PORT", "Listen for OSC", [&](Flags::Text text) { to.osc = text; });
    flags.value("--midi", "PORT", "Listen to a controller", [&](Flags::Text text) { to.midi = text; },
                {.topic = "midi"});
}

}  // namespace chromalife::cli
