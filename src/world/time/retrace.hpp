#pragma once

#include "world/time/engine_switcher.hpp"
#include "world/time/timeline.hpp"

namespace chromalife {

/// Shows a new renderer the generations that led up to a world's present one, by running a copy through them. That
/// gives it the trails and the depth of a world which ran there, however this one arrived.
class Retrace {
public:
    /// It needs neither the world nor the timeline afterwards. This and advance() throw MachineError for lack of room.
    Retrace(gl::Device& device, const World& world, const Timeline& timeline, render::Picture picture);

    /// Works for about this long. Returns whether the renderer has been shown all but the present generation.
    bool advance(double seconds);
    /// Whether the world has no past that can be run again.
    bool empty() const { return !copy_; }
    render::Renderer& renderer() { return renderer_; }

private:
    render::Picture picture_;
    std::uint64_t present_;
    std::uint64_t first_;  ///< That shows in the picture.
    std::optional<World> copy_;
    Timeline changes_{0};
    StepBudget budget_;
    EngineSwitcher switcher_;
    render::Renderer renderer_;
};

}  // namespace chromalife
