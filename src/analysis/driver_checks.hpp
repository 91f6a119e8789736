#pragma once

#include <string_view>
#include <vector>

#include "core/scene.hpp"
#include "engines/engine_types.hpp"

namespace chromalife {

/// A small world that `verify` runs to find out whether a driver is right.
struct DriverCheck {
    std::string_view name;
    std::string_view rule;  ///< With its grid; without one it is on the plane.
    Mode mode;
    bool persistence;
    std::uint64_t generations;
    SoupShape soup = SoupShape::Uniform;

    Scene scene() const;
};

/// Between them they take every rule family, kind of grid and colour mode, and so every kernel that a device is
/// offered. Those that the engine does not run are left out.
std::vector<DriverCheck> driverChecks(const EngineType& engine);

}  // namespace chromalife
