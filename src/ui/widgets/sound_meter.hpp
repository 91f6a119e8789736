#pragma once

#include <optional>

#include "core/sound_signals.hpp"

namespace chromalife::ui {

/// A row of lamps for the level and for each band, and one for the beat. Without signals all are dark.
void soundMeter(const std::optional<SoundSignals>& signals);

}  // namespace chromalife::ui
