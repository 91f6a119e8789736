#pragma once

#include <optional>

#include "core/geometry.hpp"
#include "world/glide.hpp"

namespace chromalife::cli {

/// The size, the timing and the move that `render` was asked for.
struct ClipArguments {
    std::optional<Size> resolution;
    std::optional<int> frames;
    std::optional<double> seconds;
    std::optional<int> fps;
    std::optional<double> step;
    bool loops = false;
    Glide glide;
};

}  // namespace chromalife::cli
