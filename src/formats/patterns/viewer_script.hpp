// LifeViewer's script, which stands between [[ and ]] in a pattern's comments.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chromalife::formats {

/// What a script says of the first view, in LifeViewer's own terms. What it leaves out is unset.
struct ViewerScript {
    std::optional<double> zoom;  ///< Pixels to a cell. ZOOM -4 is a quarter.
    /// Cells right of and below LifeViewer's origin, from which the pattern is itself moved by the offsets.
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> xOffset;
    std::optional<double> yOffset;
    std::optional<double> angle;  ///< Degrees clockwise.
    std::optional<double> stepsASecond;
    std::optional<double> generationsAStep;
    /// Of the commands that would have changed cells, and of values that cannot be followed.
    std::vector<std::string> warnings;
};

/// It never fails: as in LifeViewer, what is not understood is passed over.
ViewerScript readViewerScript(const std::vector<std::string>& comments);

}  // namespace chromalife::formats
