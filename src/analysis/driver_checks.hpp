#pragma once

#include <span>
#include <string_view>

#include "core/scene.hpp"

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
/// offered.
std::span<const DriverCheck> driverChecks();

}  // namespace chromalife
