// An engine is offered even where the world's colour mode is in its way, and the mode then gives way.
#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// Whether the engine runs the world as it is, or would in Density.
inline bool runsInSomeMode(const EngineType& type, const World& world) {
    return type.runs(world.grid(), {world.laws().rule, withoutStoredColour(world.laws().colour)});
}

/// Changes the mode to Density, if the engine cannot run the present one.
inline void suitModeTo(const EngineType& type, Host& host) {
    const World& world = host.session().world();
    if (!type.runs(world.grid(), world.laws()))
        host.send(app::command::SetColour{withoutStoredColour(world.laws().colour)});
}

}  // namespace chromalife::ui
