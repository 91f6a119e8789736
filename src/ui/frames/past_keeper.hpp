#pragma once

#include "app/session.hpp"
#include "world/time/retrace.hpp"

namespace chromalife::ui {

/// Sees to it that a paused picture has the trails and the depth of a world which ran there: after a seek or a step
/// back, and when it is to show depth that the renderer does not hold.
class PastKeeper {
public:
    PastKeeper(gl::Device& device, const app::Session& session) : device_(device), session_(session) {}

    /// Call once a frame, after stepping. Returns whether it has changed what `renderer` remembers.
    bool work(render::Renderer& renderer);
    bool working() const { return wanted_; }

private:
    /// All that a renderer's past depends on.
    struct Aim {
        std::uint64_t world = 0;
        std::uint64_t generation = 0;
        bool paused = false;
        int generationsShown = 0;
        int depth = 0;
        SampleGrid samples;
        std::vector<std::uint32_t> palette;

        friend bool operator==(const Aim&, const Aim&) = default;
    };

    Aim aimNow() const;
    /// Returns whether it has had the renderer forget.
    bool notice(const Aim& aim, render::Renderer& renderer);

    gl::Device& device_;
    const app::Session& session_;
    Aim aim_;
    bool wanted_ = false;
    std::optional<Retrace> retrace_;
    double spentSeconds_ = 0;
};

}  // namespace chromalife::ui
