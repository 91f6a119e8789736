#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sound/device.hpp"

namespace chromalife::sound {

/// The word for the monitor of the default output.
inline constexpr std::string_view kSystemOutput = "system";

/// Asks the machine, which takes a moment. Throws MachineError, also if there is none.
std::vector<Device> listDevices();

/// By a word ("default", "microphone" or "system"), or as matchDevice() does. Throws as that does, and MachineError for
/// a word that nothing here answers to.
Device chooseDevice(std::span<const Device> devices, std::string_view wanted);

/// A row for each, its name first, and then one for each word. Throws MachineError.
std::vector<std::vector<std::string>> describeDevices();

}  // namespace chromalife::sound
