// What OSC messages mean.
#pragma once

#include "remote/osc_packet.hpp"
#include "ui/control/remote_targets.hpp"

namespace chromalife::ui {

/// Nothing for a button that is let go. Throws InputError.
std::optional<RemoteOrder> orderOf(const remote::OscMessage& message, const std::vector<RemoteTarget>& targets);
/// Its address and first arguments, in one short line of printable ASCII.
std::string summaryOf(const remote::OscMessage& message);

}  // namespace chromalife::ui
