#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chromalife::remote {

/// A float stays one, so that 0.8 can be read as 0.8. Whole numbers are doubles.
using OscArgument = std::variant<bool, float, double, std::string>;

struct OscMessage {
    std::string address;
    std::vector<OscArgument> arguments;  ///< Without any nil or impulse, which have no value.

    friend bool operator==(const OscMessage&, const OscMessage&) = default;
};

/// Throws MachineError in a build without liblo.
void requireOsc();
/// The message, or those of a bundle in their order, whatever its time tag. Throws InputError if any is malformed.
std::vector<OscMessage> readOscPacket(std::string_view packet);

}  // namespace chromalife::remote
