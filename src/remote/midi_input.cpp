#include "remote/midi_input.hpp"

namespace chromalife::remote {

std::vector<std::vector<std::string>> describeMidiPorts() {
    return {};
}

}  // namespace chromalife::remote
