#include "ui/shell/input_router.hpp"

#include "ui/actions/keys.hpp"

namespace chromalife::ui {

bool InputRouter::route(const std::deque<InputEvent>& events) {
    bool changed = false;
    for (const InputEvent& event : events)
        changed |= std::visit([this](const auto& held) { return take(held); }, event);
    if (changed) pass_();
    return changed;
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

bool InputRouter::take(const input::Key& key) {
    const Action* asked = actionFor(key);
    const bool overlays = overlayTakes(key, asked);
    const std::optional<Mode> mode = modeFor(key);
    if (overlays || !key.down) {
        gui_.give(key);
        pass_();
    } else if (asked == action("new-world")) {
        // Enter answers a dialog or a ghost, and must not roll a new world behind it.
        if (!overlay_.closeDialog()) host_.send(host_.tools().ghost ? action("open-pasted") : asked);
    } else if (asked != nullptr) {
        host_.send(asked);
    } else if (mode) {
        chooseMode(*mode);
    } else {
        gui_.give(input::Key{.modifiers = key.modifiers});
        return true;
    }
    if (key.down) settle();
    return overlays || asked == nullptr || asked->redraws;
}

bool InputRouter::take(const input::Character& character) {
    const Action* asked = actionFor(character);
    if (gui_.typing()) {
        gui_.give(character);
        pass_();
        return true;
    }
    if (asked == nullptr || overlay_.holdsKeyboard()) return false;
    host_.send(asked);
    return true;
}

bool InputRouter::take(const input::Move& move) {
    gui_.give(move);
    if (std::exchange(pointerPixel_, move.pixel) != move.pixel) stir();
    if (const auto command = pointer_.move(move.pixel, host_.session().picture().camera)) host_.send(*command);
    return true;
}

bool InputRouter::take(input::Leave leave) {
    gui_.give(leave);
    return true;
}

bool InputRouter::take(const input::Button& button) {
    stir();
    // ImGui must first see where the pointer has got to.
    pass_();
    // A click that ends typing or closes a menu does nothing else.
    const bool overlays = gui_.wantsPointer() || gui_.typing();
    if (button.down && gui_.navigating()) gui_.setNavigating(false);
    gui_.give(button);
    settle();
    if (button.down && overlays) return true;
    const app::Session& session = host_.session();
    const auto command = button.down ? pointer_.press(button, session.picture().camera, session.world().grid().rect())
                                     : pointer_.release(button);
    if (command) host_.send(*command);
    return true;
}

bool InputRouter::take(const input::Wheel& wheel) {
    stir();
    pass_();
    if (gui_.wantsPointer()) {
        gui_.give(wheel);
        pass_();
    } else {
        host_.send(pointer_.turn(wheel));
    }
    return true;
}

bool InputRouter::take(const input::Drop& drop) {
    overlay_.closeDialog();
    host_.send(app::command::Open{.from = drop.path});
    return true;
}

}  // namespace chromalife::ui
