#pragma once

#include <cstdint>
#include <optional>

#include "core/geometry.hpp"

namespace chromalife::cli {

/// The size and the timing that `render` was asked for.
struct ClipArguments {
    std::optional<Size> resolution;
    std::optional<int> frames;
    std::optional<int> fps;
    std::uint64_t step = 1;
};

}  // namespace chromalife::cli
