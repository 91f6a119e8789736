#pragma once

#include <cstdint>

#include "gl/device.hpp"

namespace chromalife::gl {

/// The most bytes that the current context allows in one texture, which no glGet reports. Mesa's drivers stop at 1 GiB,
/// or on AMD at a quarter of the heap, however much memory is free. It asks proxy textures, so nothing is allocated.
/// `device` must have all its other limits.
std::uint64_t queryMaxTextureBytes(const Capabilities& device);

}  // namespace chromalife::gl
