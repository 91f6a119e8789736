#pragma once

#include "app/session.hpp"
#include "export/encoder.hpp"

namespace chromalife::ui {

enum class Framing { Window, Cells, Icon, Show };

/// Two of the window's views of one world.
struct CameraMove {
    std::uint64_t world = 0;
    render::Camera start;
    render::Camera end;
    render::Camera CameraMove::*choosing = nullptr;  ///< The one that the user has gone to look for.
};

struct ExportChoices {
    exporting::Kind kind = exporting::Kind::Png;  ///< For the name that is offered. The name that is given decides.
    Framing framing = Framing::Window;
    std::optional<Size> size;  ///< Unset, it is the window's.
    // At most one of these two is set. Without either, the sound or the film decides.
    std::optional<int> frames;
    std::optional<double> seconds;
    std::optional<int> fps;
    std::optional<double> step;  ///< Unset, the speed is the window's.
    double holdSeconds = 0;
    bool loops = false;
    std::filesystem::path soundtrack;
    std::optional<CameraMove> move;

    /// Unless one was chosen. A GIF has a frame for each generation if it can.
    int usualFps(double intervalMs) const;
    bool movesCamera() const { return move && framing == Framing::Window && exporting::moves(kind); }
};

/// The window's view as a picture is to have it. A pattern that is all in view was fitted beside the panels, which the
/// picture does not have, and so is centred.
render::Camera viewWithoutPanels(const app::Session& session);
/// A view of the window's, scaled to a picture's size. Where the shapes differ it is cropped, so that it shows nothing
/// that was not seen.
render::Camera cropped(render::Camera view, exporting::Kind kind, Size size);
/// Points a camera so that it shows all the cells within `bounds`.
void aimAtCells(render::Camera& camera, exporting::Kind kind, const Grid& grid, const WideRect& bounds);

}  // namespace chromalife::ui
