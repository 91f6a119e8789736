#pragma once

#include <array>

#include "core/geometry.hpp"

namespace chromalife::exporting {

struct NamedSize {
    const char* name;  ///< It may be typed in any case.
    Size size;
    const char* help;
};

inline constexpr auto kNamedSizes = std::to_array<NamedSize>({{"720p", {1280, 720}, "1280x720"},
                                                              {"1080p", {1920, 1080}, "1920x1080"},
                                                              {"4K", {3840, 2160}, "3840x2160"},
                                                              {"Square", {1080, 1080}, "1080x1080"},
                                                              {"Upright", {1080, 1920}, "1080x1920, for a phone"}});

}  // namespace chromalife::exporting
