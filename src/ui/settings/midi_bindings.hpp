#pragma once

#include <map>
#include <string>

#include "remote/midi_message.hpp"

namespace chromalife::ui {

/// For each knob or pad, the name of the parameter, slider or action that it works.
using MidiBindings = std::map<remote::MidiControl, std::string>;

}  // namespace chromalife::ui
