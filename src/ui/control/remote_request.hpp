#pragma once

#include <optional>
#include <string>

namespace chromalife::ui {

/// Only the command line gives these: no file or link can.
struct RemoteOptions {
    std::optional<std::string> osc;   ///< [ADDRESS:]PORT.
    std::optional<std::string> midi;  ///< As for remote::chooseMidiPort().
};

/// What the Remote page asks for.
struct RemoteRequest {
    enum class Kind {
        OpenOsc,  ///< On the [ADDRESS:]PORT in `text`.
        CloseOsc,
        FindMidiPorts,
        OpenMidi,  ///< The port in `text`.
        CloseMidi,
        Learn,  ///< Binds the next knob to the target in `text` or, if that is empty, to the next that the user works.
        StopLearning,
        Unbind,  ///< The control whose key is in `text`.
    };
    Kind kind;
    std::string text;
};

}  // namespace chromalife::ui
