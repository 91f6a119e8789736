#pragma once

#include <span>
#include <string_view>

namespace chromalife {

struct DeviceLabel {
    std::string_view name;
    std::string_view title;  ///< For people. It may be the name again.
};

/// How messages speak of the devices.
struct DeviceKind {
    std::string_view noun;   ///< Such as "MIDI port".
    std::string_view topic;  ///< Of the command that lists them.
    const char* lack;        ///< Says that there are none.
};

/// The index of the device that has this name, this number from 0, this title, or this part of either that no other
/// has. Only a whole name heeds case. Throws MachineError if there are no devices, and else InputError.
std::size_t matchDevice(std::span<const DeviceLabel> devices, std::string_view wanted, const DeviceKind& kind);

}  // namespace chromalife
