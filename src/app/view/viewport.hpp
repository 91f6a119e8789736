#pragma once

#include "app/document/document.hpp"

namespace chromalife::app {

/// The camera, the look and the palette. It watches the document, and never changes it.
class Viewport {
public:
    /// `free` is the part of the picture that no panel covers.
    Viewport(Document& document, render::Picture picture, const Rect& free, bool calm);

    const render::Picture& picture() const { return picture_; }
    CameraPose pose() const { return {picture_.camera.centre, picture_.camera.cellSize, fillingCellSize_}; }
    /// For a scene.
    View view() const;
    bool calm() const { return calm_; }
    bool following() const { return following_; }
    /// Whether advance() would move the camera.
    bool moving() const { return following_ && gliding_; }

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
    void setPicture(const render::Picture& picture) { picture_ = picture; }
    void resize(const command::SetViewport& to);
    void setCalm(bool calm) { calm_ = calm; }
    void setFollowing(bool follows) { gliding_ = following_ = follows; }
    /// Has the camera show squares or hexagons, whichever the world's rule calls for.
    void matchRule() { picture_.camera.hexagonal = world().laws().rule.hexagonal(); }
    void advance(double elapsedSeconds);

    void apply(const command::Zoom& command);
    void apply(const command::Pan& command);
    void apply(command::Fit);
    void apply(const command::CentreOn& command);
    void apply(const command::SetPalette& command) { picture_.palette = command.palette; }

private:
    const World& world() const { return document_.world(); }
    void recall(const CameraPose& pose, bool movesCamera);

    const Document& document_;
    render::Picture picture_;
    Rect free_;
    std::optional<double> fillingCellSize_;
    double soupCellSize_;
    bool calm_;
    bool following_ = false;
    bool gliding_ = false;
};

}  // namespace chromalife::app
