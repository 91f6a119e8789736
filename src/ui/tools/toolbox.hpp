#pragma once

#include "ui/host.hpp"
#include "ui/window/window.hpp"

namespace chromalife::ui {

/// What keys and buttons do with the clipboard, the selection, the ghost and the brush. Each may throw InputError.
class Toolbox {
public:
    Toolbox(Host& host, const Window& window) : host_(host), window_(window) {}

    const Tools& tools() const { return tools_; }
    Tools& tools() { return tools_; }

    void choose(Tool tool);
    void resizeBrush(int direction);
    /// Returns whether there was a ghost, the text tool or a selection.
    bool letGo() { return tools_.dropGhost() || std::exchange(tools_.selection, std::nullopt); }

    void selectAll();
    void clearSelection() { host_.send(app::command::ClearArea{selection()}); }
    void fillSelection() { host_.send(app::command::FillArea{selection(), tools_.brush.colour}); }
    /// Keeps the selection around cells that a command has moved, or moved back. `before` is Document::movedBox() as
    /// it was.
    void followMove(const std::optional<Rect>& before);
    /// With no selection, the whole world.
    void copy();
    void cut();

    /// A pattern, an image, or a file that has been copied or whose path has.
    void paste();
    /// Holds something under the pointer. A scene, a link or a very large pattern is opened instead. Words bring the
    /// text tool.
    void pickUp(const Pickup& pickup);
    void openGhost();

    // These work on the ghost or else the selection, and do nothing without either. `ghostAt` is where the ghost is
    // shown, if it is.
    void turn(Turn turn);
    /// By so many cells to the right of and down the screen, as near as the camera's turn allows.
    void nudge(Point by, std::optional<Point> ghostAt);
    /// A selection has no phases of its own, so the world is stepped: the arrows, which would do that, are taken.
    void stepPhase(int direction);
    /// A selection is down already, and is let go.
    void putDown(std::optional<Point> ghostAt);

private:
    const World& world() const { return host_.session().world(); }
    Rect selection() const;
    Point placeOf(const Ghost& ghost, std::optional<Point> shownAt) const;
    void pasteText(const std::string& text);
    /// Returns whether the clipboard had anything but text.
    bool pasteClipping();
    void pickUpBytes(const std::string& bytes, const std::string& title);
    void pickUpWords(const Pickup& pickup);
    void pickUpPicture(const Pickup& pickup);
    /// In place of the ghost. It is turned as that was, if it is the same thing with other options.
    void hold(Ghost ghost);

    Host& host_;
    const Window& window_;
    Tools tools_;
    /// RLE holds no colours, so the last selection that was copied is kept, to be pasted in place of its own text.
    std::string copiedText_;
    CellMap copiedCells_;
};

}  // namespace chromalife::ui
