#pragma once

namespace chromalife::platform {

/// What a desktop offers a program, and a web page may not. The overlay leaves out whatever needs one that is lacking.
enum class Ability {
    Threads,   ///< A page would need headers that a plain host does not send.
    Folders,   ///< The user's own, to browse and to edit files in. Without them, files come by a picker and go by
               ///< download.
    Programs,  ///< Such as ffmpeg.
    Devices,   ///< Sound, MIDI, and sockets for OSC.
    Desktop,   ///< Several windows, a choice of monitor, a console, and quitting.
};

constexpr bool has([[maybe_unused]] Ability ability) {
#ifdef __EMSCRIPTEN__
    return false;
#else
    return true;
#endif
}

}  // namespace chromalife::platform
