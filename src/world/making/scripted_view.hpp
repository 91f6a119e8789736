#pragma once

#include <optional>

#include "formats/patterns/viewer_script.hpp"
#include "world/making/source.hpp"
#include "world/parameters/value.hpp"

namespace chromalife {

/// Turns a pattern's viewer script into our parameters. X and Y count from a place that depends on how the file gives
/// its cells, so it looks at the pattern before they are placed, and at the scene afterwards.
class ScriptedView {
public:
    /// Anything but a pattern has no script to follow.
    explicit ScriptedView(const std::optional<Source>& source);

    /// Those of cell-size, centre, turn and interval that the script gives. `shift` is as in WorldOptions.
    Values valuesIn(const Scene& scene, Point shift) const;

private:
    Value centreIn(const Scene& scene, Point shift) const;

    formats::ViewerScript script_;
    WidePoint originOnPlane_;     ///< In the file's coordinates.
    bool centredOnGrid_ = false;  ///< Whether a grid with edges has its middle for the origin instead.
};

}  // namespace chromalife
