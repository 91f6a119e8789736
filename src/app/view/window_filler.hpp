#pragma once

#include "app/view/viewport.hpp"

namespace chromalife::app {

/// Resizes a world that fills the window, so that it goes on doing so when the window or the cells change their size.
class WindowFiller {
public:
    WindowFiller(Document& document, Viewport& viewport) : document_(document), viewport_(viewport) {}

    void advance(double elapsedSeconds) { ageSeconds_ += elapsedSeconds; }
    /// Any other world is zoomed.
    void setCellSize(double pixels);

    void apply(const command::SetViewport& command);
    void apply(const command::SetFillsWindow& command);
    void apply(command::GrowCells);
    void apply(command::ShrinkCells);
    void apply(const command::SetLook& command);

private:
    double cellSize() const { return viewport_.fillingCellSize().value_or(viewport_.picture().camera.cellSize); }
    void fill(double cellSize, bool undoable = true);

    Document& document_;
    Viewport& viewport_;
    double ageSeconds_ = 0;
    /// Of the last resize, while a drag of the window's edge may be going on.
    double resizedAtSeconds_ = 0;
    std::uint64_t resizedRevision_ = 0;
};

}  // namespace chromalife::app
