#pragma once

#include <functional>

#include "core/samples.hpp"
#include "core/world_stamp.hpp"
#include "render/camera.hpp"
#include "render/look.hpp"
#include "render/palette.hpp"

namespace chromalife::render {

/// How a world is to be drawn.
struct Picture {
    Camera camera;
    Look look = builtInLooks().front();
    Palette palette = builtInPalettes().front();
    bool gridLines = false;
    bool coarseHaze = false;  ///< Trails and glow get half the resolution that suits the cells' size, to save time.
    /// Rays into the past for each pixel, each way. The present generation is sharp whatever this is.
    double depthDetail = 2;

    /// How many generations before the present one show in it, as trails, age or depth.
    int generationsShown() const {
        constexpr int kOfTrails = 200;
        constexpr int kOfAge = 24;  // Depth takes the place of trails.
        return std::max(camera.depth, !look.hasMemory() ? 0 : camera.depth > 0 ? kOfAge : kOfTrails);
    }

    friend bool operator==(const Picture&, const Picture&) = default;
};

/// What the renderer needs of a world.
struct Subject {
    Grid grid;
    WorldStamp stamp;
    /// As Engine::sample().
    std::function<void(const SampleGrid&, SampleTarget&)> sample;
    bool wide = false;  ///< It reaches over the wide plane, and heeds a SampleGrid's origin and scale.
};

}  // namespace chromalife::render
