#pragma once

#include <functional>
#include <optional>

#include "ui/widgets/control_list.hpp"
#include "ui/window/window.hpp"

namespace chromalife::ui {

/// Dear ImGui, attached to a window and measuring in pixels of its framebuffer.
///
/// ImGui sees input only as the state at the start of a pass, and would miss a key that went down and up between
/// two frames. So a frame runs a pass for each event that it is given, and draws only the last of them.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Call between frames. The window's context must share its objects with that of the first.
    void moveTo(Window& window);
    /// Whether it sets the pointer's shape over its window, or leaves that alone, as at first.
    void shapePointer(bool shapes) { shapesPointer_ = shapes; }

    /// Follows the window's size and scale.
    void beginFrame();
    /// Lays out the widgets that `build` submits, with the input given since the pass before.
    void pass(double elapsedSeconds, const std::function<void()>& build);
    /// Draws the last pass over the bound framebuffer.
    void draw();

    void give(const input::Key& key);
    void give(const input::Character& character);
    void give(const input::Move& move) { pointer_ = move.pixel; }
    void give(input::Leave /*leave*/);
    void give(const input::Button& button);
    void give(const input::Wheel& wheel);

    /// Drags what lies under the pointer, if canScroll().
    void scroll(double pixelsDown);

    float contentScale() const { return window_->contentScale(); }
    bool buttonHeld() const { return buttons_ != 0; }

    // As of the last pass.
    bool wantsPointer() const;
    bool typing() const;
    bool canScroll() const;

    /// Whether Tab, the arrows, Space and Enter move through the widgets and work them.
    bool navigating() const;
    void setNavigating(bool navigating);
    bool navigatesWith(const input::Key& key) const;
    /// Closes any open menu or picker, and says whether there was one.
    bool closePopups();

private:
    Window* window_;
    std::string pasted_;                   ///< ImGui reads it after it has asked for it.
    std::optional<ControlList> controls_;  ///< Kept in the file that CHROMALIFE_CONTROLS names.
    bool shapesPointer_ = false;
    float scale_ = 0;
    glm::dvec2 pointer_;
    unsigned int buttons_ = 0;  ///< A bit for each that is down.
};

}  // namespace chromalife::ui
