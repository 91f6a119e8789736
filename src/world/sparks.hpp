#pragma once

#include "world/time/timeline.hpp"

namespace chromalife {

/// Sows small discs of soup, of one hue, at places that the camera sees, and at their images in a symmetric soup.
/// `amount` runs from 0 to 1, and `serial` tells one sowing in a world from another. Unlike a drawing, they do not make
/// a world the user's own.
Change sparksFor(const World& world, const render::Camera& camera, double amount, std::uint64_t serial);

}  // namespace chromalife
