#pragma once

#include "ui/overlay.hpp"
#include "ui/shell/gui.hpp"
#include "ui/shell/overlay_auto_hide.hpp"
#include "ui/tools/pointer.hpp"
#include "ui/tools/touch_gestures.hpp"

namespace chromalife::ui {

/// Decides for each event, in order, whether the overlay or the world gets it.
class InputRouter {
public:
    /// `pass` lays the overlay out once, and carries out what that asks for.
    InputRouter(Host& host, Gui& gui, Overlay& overlay, OverlayAutoHide& autoHide, Tools& tools,
                std::function<void()> pass)
        : host_(host), gui_(gui), overlay_(overlay), autoHide_(autoHide), pointer_(tools), pass_(std::move(pass)) {}

    /// Returns whether the overlay may have changed.
    bool route(const std::deque<InputEvent>& events);
    /// Ends any drag, whose release will not come, since the controls have moved to another window.
    void letGo();

private:
    void take(const input::Key& key);
    void take(const input::Character& character);
    void take(const input::Move& move);
    void take(input::Leave leave);
    void take(const input::Button& button);
    void take(const input::Wheel& wheel);
    void take(const input::Touch& touch);
    void take(const input::Pinch& pinch);
    void take(const input::Scroll& scroll);
    void take(const input::Drop& drop);

    /// Whether it is part of a keystroke that changes nothing on the screen.
    bool unseen(const InputEvent& event) const;
    bool overlayTakes(const input::Key& key, const Action* asked) const;
    void chooseMode(Mode mode);
    /// Tells the Pointer where in the picture the mouse is.
    void followMouse();
    /// False beside the preview in the controls window.
    bool overPicture() const;
    /// Brings back the overlay and the pointer.
    void stir();
    /// Runs the passes that ImGui needs to open a dialog or move its focus, so that the next event finds that done.
    void settle();

    Host& host_;
    Gui& gui_;
    Overlay& overlay_;
    OverlayAutoHide& autoHide_;
    Pointer pointer_;
    TouchGestures fingers_;
    std::function<void()> pass_;
    std::optional<glm::dvec2> pointerPixel_;
};

}  // namespace chromalife::ui
