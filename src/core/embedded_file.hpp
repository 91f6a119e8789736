#pragma once

#include <span>
#include <string_view>

namespace chromalife {

/// A file that the build compiled into the program (see embed.cmake).
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

}  // namespace chromalife
