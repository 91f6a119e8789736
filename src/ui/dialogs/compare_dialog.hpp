#pragma once

#include "analysis/comparison.hpp"
#include "gl/texture.hpp"
#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// The GPU and the CPU reference side by side, each going on from a copy of the present world.
class CompareDialog {
public:
    /// Throws InputError if the world is too large, or is not on the GPU.
    explicit CompareDialog(const app::Session& session);

    /// Call once a frame, outside a pass.
    void work(Host& host);
    bool busy() const;
    /// Returns whether it stays open.
    bool draw();

private:
    void drawViews();
    void steerView(float pitch);
    void drawVerdict() const;
    bool drawButtons();

    std::unique_ptr<Comparison> comparison_;  ///< Null after a failure, which closes the dialog.
    bool paused_ = false;
    bool flatOut_ = false;
    bool restarts_ = false;
    bool reported_ = false;
    Metronome metronome_;
    double lastWork_;

    std::optional<gl::Texture> picture_;
    std::uint64_t pictureSerial_ = 0;
    ImVec2 dragged_;  ///< Pixels that do not yet come to a whole cell.
};

}  // namespace chromalife::ui
