#include "cli/flags/flags.hpp"
#include "remote/udp_socket.hpp"

namespace chromalife::cli {

void addRemoteFlags(Flags&& flags, ui::RemoteOptions& to) {
    flags.value("--osc", "[ADDRESS:]PORT",
                "Listen for /chromalife/NAME value and /chromalife/ACTION, on 127.0.0.1 unless told otherwise",
                [&](Flags::Text text) { to.osc = toText(remote::parseEndpoint(text)); });
    flags.value("--midi", "PORT", "Listen to a controller: its number, its name or a part of that",
                [&](Flags::Text text) { to.midi = text; }, {.topic = "midi"});
}

}  // namespace chromalife::cli
