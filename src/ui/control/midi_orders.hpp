// What a knob or a pad does to its target.
#pragma once

#include "remote/midi_message.hpp"
#include "ui/control/remote_targets.hpp"

namespace chromalife::ui {

/// False for a place or a gradient, which are more than one number.
bool suitsKnob(const RemoteTarget& target);
/// Throws InputError unless a knob may be bound to the name. Any "MODE.SLIDER" will do, as its shader may come later.
void requireBindable(std::string_view name);

/// `before` is the control's position until now. Nothing if the event does nothing, as when a pad is let go.
std::optional<RemoteOrder> orderOf(const remote::MidiEvent& event, double before, const RemoteTarget& target);
/// What a press takes a flag, a choice or a name on to.
Value valueAfter(const RemoteTarget& target, const Value& present);

}  // namespace chromalife::ui
