#include "sound/devices.hpp"

namespace chromalife::sound {

std::vector<std::vector<std::string>> describeDevices() {
    return {};
}

}  // namespace chromalife::sound
