#include "ui/shell/input_router.hpp"

#include <GLFW/glfw3.h>

#include "ui/actions/keys.hpp"

namespace chromalife::ui {

bool InputRouter::route(const std::deque<InputEvent>& events) {
    bool changed = false;
    for (const InputEvent& event : events) {
        changed = changed || !unseen(event);
        std::visit([this](const auto& held) { take(held); }, event);
    }
    if (changed) pass_();
    return changed;
}

void InputRouter::letGo() {
    for (int button = GLFW_MOUSE_BUTTON_LEFT; button <= GLFW_MOUSE_BUTTON_MIDDLE; ++button) {
        if (const auto command = pointer_.release({.button = button, .down = false})) host_.send(*command);
    }
}

bool InputRouter::overPicture() const {
    const std::optional<Preview>& preview = overlay_.preview();
    return !preview || (pointerPixel_ && preview->contains(*pointerPixel_));
}

void InputRouter::followMouse() {
    if (!pointerPixel_) return;
    const std::optional<Preview>& preview = overlay_.preview();
    const glm::dvec2 pixel = preview ? preview->toPicture(*pointerPixel_) : *pointerPixel_;
    if (const auto command = pointer_.move(pixel, host_.session().picture().camera)) host_.send(*command);
}

bool InputRouter::unseen(const InputEvent& event) const {
    if (const auto* character = std::get_if<input::Character>(&event))
        return !gui_.typing() && actionFor(*character) == nullptr;
    const auto* key = std::get_if<input::Key>(&event);
    const Action* asked = key != nullptr ? actionFor(*key) : nullptr;
    return asked != nullptr && !asked->redraws && !overlayTakes(*key, asked);
}

void InputRouter::settle() {
    constexpr int kPasses = 4;
    for (int count = 0; count < kPasses; ++count) pass_();
}

void InputRouter::stir() {
    const bool hidden = autoHide_.opacity() <= 0;
    autoHide_.stir(secondsNow());
    // Or a click that follows at once would go through the overlay.
    if (hidden) settle();
}

bool InputRouter::overlayTakes(const input::Key& key, const Action* asked) const {
    // Esc closes a dialog that holds the keyboard at once, although a name is being typed.
    const bool held = overlay_.holdsKeyboard();
    if (asked == action("quit") || (held && (asked == action("cancel") || asked == action("focus-overlay"))))
        return false;
    return gui_.typing() || held || gui_.navigatesWith(key);
}

void InputRouter::chooseMode(Mode mode) {
    const World& world = host_.session().world();
    if (world.laws().colour.mode == mode) return;
    host_.send(app::command::Set{"mode", std::string(infoOf(mode).name)});
    if (world.laws().colour.mode == mode) host_.tell(app::Notice::Kind::Title, std::string(infoOf(mode).title));
}

void InputRouter::take(const input::Key& key) {
    const Action* asked = actionFor(key, host_.tools().inHand());
    const bool overlays = overlayTakes(key, asked);
    const std::optional<Mode> mode = modeFor(key);
    if (overlays || !key.down) {
        gui_.give(key);
        pass_();
    } else if (asked != nullptr) {
        if (host_.tools().ghost) pass_();  // It may have yet to follow the pointer.
        // Enter answers a dialog, and must do nothing behind it.
        const bool answers = actionFor(key) == action("new-world") && overlay_.answerDialog(host_);
        if (!answers) host_.send(asked);
    } else if (mode) {
        chooseMode(*mode);
    } else {
        gui_.give(input::Key{.modifiers = key.modifiers});
        return;
    }
    if (key.down) settle();
}

void InputRouter::take(const input::Character& character) {
    const Action* asked = actionFor(character, host_.tools().inHand());
    if (gui_.typing()) {
        gui_.give(character);
        pass_();
    } else if (asked != nullptr && !overlay_.holdsKeyboard()) {
        host_.send(asked);
    }
}

void InputRouter::take(const input::Move& move) {
    gui_.give(move);
    if (std::exchange(pointerPixel_, move.pixel) != move.pixel) stir();
    followMouse();
}

void InputRouter::take(input::Leave leave) {
    gui_.give(leave);
}

void InputRouter::take(const input::Button& button) {
    stir();
    // ImGui must first see where the pointer has got to.
    pass_();
    // A click that ends typing or closes a menu does nothing else.
    const bool overlays = gui_.wantsPointer() || gui_.typing();
    if (button.down && gui_.navigating()) gui_.setNavigating(false);
    gui_.give(button);
    settle();
    if (button.down && (overlays || !overPicture())) return;
    followMouse();  // The preview may have moved under it.
    const app::Session& session = host_.session();
    const auto command = button.down ? pointer_.press(button, session.picture().camera, session.world().grid())
                                     : pointer_.release(button);
    if (command) host_.send(*command);
}

void InputRouter::take(const input::Wheel& wheel) {
    stir();
    pass_();
    if (gui_.wantsPointer()) {
        gui_.give(wheel);
        pass_();
    } else if (overPicture()) {
        host_.send(pointer_.turn(wheel));
    }
}

void InputRouter::take(const input::Touch& touch) {
    for (const Gesture& gesture : fingers_.take(touch, {gui_.contentScale(), gui_.canScroll()})) {
        std::visit([this](const auto& held) { take(held); }, gesture);
        // What comes next depends on what the finger has landed on.
        if (!gui_.buttonHeld()) pass_();
    }
}

void InputRouter::take(const input::Pinch& pinch) {
    stir();
    if (gui_.wantsPointer()) return;
    host_.send(app::command::Pan{pinch.to - pinch.from, pinch.from});
    host_.send(app::command::Zoom{pinch.factor, pinch.to});
}

void InputRouter::take(const input::Scroll& scroll) {
    stir();
    gui_.scroll(scroll.pixels);
}

void InputRouter::take(const input::Drop& drop) {
    overlay_.closeDialog();
    host_.send(app::command::Open{.from = drop.from});
}

}  // namespace chromalife::ui
