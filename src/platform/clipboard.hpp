// What a clipboard holds besides text, which is all that GLFW reads.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace chromalife::platform {

struct Clipping {
    enum class Kind { Image, FileList };
    Kind kind;
    std::string bytes;  ///< A PNG or a JPEG; or one path, or file: URLs a line each.
};

/// Nothing if it holds neither. While it waits it calls `meanwhile` often: the clipboard's owner may be this very
/// program, which must then answer. Throws MachineError if there is no way to read it or no answer within a few
/// seconds, and InputError past kMaxFileBytes.
std::optional<Clipping> readClipping(const std::function<void()>& meanwhile);

}  // namespace chromalife::platform
