// Which part of a world a picture is drawn from, and how finely.
#pragma once

#include <optional>

#include "core/samples.hpp"
#include "render/camera.hpp"

namespace chromalife::render {

/// Of samples. All of kWholePlane is then a few hundred across.
inline constexpr int kHighestLevel = 22;

struct Coverage {
    /// At least a pixel each, so that their number follows the pixels. They may run over a wrapped world's edge.
    SampleGrid samples;
    /// As Camera::periodOf(), along the sides on which the samples hold the whole world.
    Size period;
    /// Set if a tilted or deep view sees beyond the samples: the cells from its centre at which it must fade out.
    std::optional<double> reach;
};

/// The camera is one that a FloatingOrigin has made local.
Coverage coverageOf(const Camera& camera, const Grid& grid);

/// Maps one set of samples to an earlier one of the same world, which may lie elsewhere and be of another level.
struct Reprojection {
    double scale = 1;
    glm::dvec2 offset{0, 0};

    Reprojection(const SampleGrid& now, const SampleGrid& earlier, const Grid& grid);
};

}  // namespace chromalife::render
