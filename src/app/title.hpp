#pragma once

#include "app/notices.hpp"
#include "world/world.hpp"

namespace chromalife::app {

/// What a new world is announced by: its name or its mode, and what is unusual about it.
Notice titleOf(const World& world);

}  // namespace chromalife::app
