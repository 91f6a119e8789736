#pragma once

#include <optional>
#include <string>

#include "core/sound_signals.hpp"
#include "world/world.hpp"

namespace chromalife {

struct ShowStatus {
    std::string name;
    std::optional<std::size_t> cue;  ///< Its index.
    std::string_view state;
    bool held = false;
};

struct WindowStatus {
    bool paused = false;
    double intervalMs = 0;
    double cellSize = 0;
    bool fullscreen = false;
    double fps = 0;
    View view;
    std::optional<std::string> preset;
    std::optional<ShowStatus> show;
    std::optional<SoundSignals> sound;
    std::uint64_t beats = 0;  ///< That have been heard.
};

/// The line of JSON that `run --json` prints. The D key adds what is known of the window.
std::string statusLine(const World& world, const std::optional<WindowStatus>& window = std::nullopt);

}  // namespace chromalife
