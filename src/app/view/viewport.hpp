#pragma once

#include "app/document/document.hpp"
#include "app/view/camera_easer.hpp"
#include "app/view/drift.hpp"
#include "app/view/follower.hpp"

namespace chromalife::app {

/// The camera, the look and the palette. It watches the document, and never changes it.
///
/// Commands move the camera at once, and scenes, the pointer and the status all go by that one. Only what is drawn
/// glides after it.
class Viewport {
public:
    /// `free` is the part of the picture that no panel covers.
    Viewport(Document& document, render::Picture picture, const Rect& free, bool calm);

    const render::Picture& picture() const { return picture_; }
    render::Camera shownCamera() const { return easer_.shown(picture_.camera); }
    CameraPose pose() const { return {picture_.camera, fillingCellSize_, soupCellSize_}; }
    /// For a scene.
    View view() const;
    bool inShow() const { return inShow_; }
    bool calm() const { return calm_; }
    bool following() const { return follower_.mode() == Follower::Mode::Always; }
    /// Whether the camera is going by the cells' bounds, which must then be fresh.
    bool tracksCells() const { return following() || follower_.moving(); }
    bool drifting() const { return drift_.has_value(); }
    const std::optional<Drift>& drift() const { return drift_; }
    /// Whether advance() would move the camera of a paused world.
    bool moving() const { return follower_.moving() || shownCamera() != picture_.camera; }

    /// Set if the world fills the window: the size of its cells when it does.
    std::optional<double> fillingCellSize() const { return fillingCellSize_; }
    /// The last such size, which the next soup will have.
    double soupCellSize() const { return soupCellSize_; }
    /// The grid that would fill the window with such cells.
    Size sizeFilling(double cellSize, const Rule& rule) const;
    /// Notes that the world has that size, and lines the camera up with it.
    void showFilling(double cellSize);
    void stopFilling() { fillingCellSize_.reset(); }

    /// Shows a scene whose world has just become the present one. Returns warnings.
    std::vector<std::string> show(const Scene& scene);
    /// A changed copy of picture().
    void setPicture(const render::Picture& picture);
    /// The same, with nothing eased, and no part of it taken for the user's doing.
    void cutTo(const render::Picture& picture);
    /// For a cue: the camera has no past, and neither follows nor drifts unless it is told to.
    void startAfresh(double soupCellSize, bool fills, bool drifts);
    /// Has the camera back away as cells with these bounds grow.
    void keepInView(const WideRect& bounds) { follower_ = {Follower::Mode::WhenNeeded, bounds}; }
    /// A show is composed for the whole picture, whatever panels lie over it.
    void setInShow(bool inShow) { inShow_ = inShow; }
    void resize(const command::SetViewport& to);
    /// About the middle. Until the next world, one that wraps then shows its copies where it would uncover an edge.
    void zoomFreely(double cellSize);
    bool zoomedFreely() const { return zoomedFreely_; }
    void setCalm(bool calm) { calm_ = calm; }
    void setFollowing(bool follows) { follower_ = {follows ? Follower::Mode::Always : Follower::Mode::Off, {}}; }
    void centreOn(glm::dvec2 point) {
        picture_.camera.centre = point;
        if (!following()) follower_ = {};
    }
    /// These two go by the middle of the part that no panel covers, and leave the camera there as the cells grow.
    void zoomInView(double cellSize);
    void centreInView(glm::dvec2 point);
    void setDrifting(bool drifts);
    /// Has the camera show squares or hexagons, whichever the world's rule calls for.
    void matchRule() { picture_.camera.hexagonal = world().laws().rule.hexagonal(); }
    void advance(double elapsedSeconds);

    void apply(const command::Zoom& command);
    void apply(const command::Pan& command);
    void apply(const command::Orbit& command);
    void apply(command::Fit);
    void apply(const command::CentreOn& command);
    void apply(const command::SetPalette& command) { picture_.palette = command.palette; }

private:
    const World& world() const { return document_.world(); }
    void recall(const CameraPose& pose, bool elsewhere);
    /// Fits the cells, and keeps them in view from then on.
    void frame(const WideRect& bounds);
    /// The user has put the camera somewhere.
    void takeOver();
    /// Brings a camera that has wandered over a copy of the world back to the same place in the world itself.
    void comeHome();

    const Document& document_;
    render::Picture picture_;
    Rect free_;
    std::optional<double> fillingCellSize_;
    double soupCellSize_;
    bool calm_;
    bool inShow_ = false;
    bool zoomedFreely_ = false;
    CameraEaser easer_;
    Follower follower_;
    std::optional<Drift> drift_;
};

}  // namespace chromalife::app
