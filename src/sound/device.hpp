#pragma once

#include <string>

namespace chromalife::sound {

/// Something that can be listened to.
struct Device {
    std::string name;      ///< The same when it is plugged in again.
    std::string title;     ///< For people.
    bool monitor = false;  ///< It carries what an output plays.
    /// The default input, or the monitor of the default output.
    bool isDefault = false;
};

}  // namespace chromalife::sound
