#pragma once

#include <string>

namespace chromalife::cli {

/// Screensaver daemons spell two of our flags as X11 programs do, with one dash. Any other word is returned as it is.
inline const char* withoutXSpelling(const std::string& word) {
    if (word == "-root") return "--root";
    return word == "-window-id" ? "--window-id" : word.c_str();
}

}  // namespace chromalife::cli
