// Decides for each event, in order, whether the overlay or the world gets it.
#include "ui/shell/application.hpp"

namespace chromalife::ui {
namespace {

constexpr int kPassesToSettle = 4;
/// Long enough for a tooltip to appear.
constexpr double kAwakeSeconds = 0.7;

bool asks(const std::optional<Request>& request, Action action) {
    const Action* asked = request ? std::get_if<Action>(&*request) : nullptr;
    return asked != nullptr && *asked == action;
}

}  // namespace

void Application::pass(double elapsedSeconds) {
    gui_.pass(elapsedSeconds, [this] {
        overlay_.draw(*this, autoHide_.opacity());
        if (autoHide_.pointerHidden()) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    });
    for (const Request& request : std::exchange(requests_, {})) carryOut(request);
}

void Application::settleOverlay() {
    for (int count = 0; count < kPassesToSettle; ++count) pass();
}

void Application::stir() {
    const bool hidden = autoHide_.opacity() <= 0;
    autoHide_.stir(secondsNow());
    // Or a click that follows at once would go through the overlay.
    if (hidden) settleOverlay();
}

void Application::takeInput() {
    if (window_.events().empty()) return;
    // Going fullscreen may itself bring events, which wait for the next frame.
    for (const InputEvent& event : std::exchange(window_.events(), {})) {
        std::visit([this](const auto& alternative) { take(alternative); }, event);
    }
    pass();
    oweFrames();
    if (gui_.wantsPointer()) awakeUntil_ = secondsNow() + kAwakeSeconds;
}

void Application::take(const input::Key& key) {
    const std::optional<Request> request = requestFor(key);
    // Esc closes a dialog that holds the keyboard at once, although a name is being typed.
    const bool held = overlay_.holdsKeyboard();
    const bool always =
        asks(request, Action::Quit) || (held && (asks(request, Action::Cancel) || asks(request, Action::FocusOverlay)));
    const bool overlays = !always && (gui_.typing() || held || gui_.navigatesWith(key));
    if (overlays || !key.down) {
        gui_.give(key);
        pass();
    } else if (request) {
        // Enter answers a dialog or a ghost, and must not roll a new world behind it.
        const bool enter = key.code == GLFW_KEY_ENTER || key.code == GLFW_KEY_KP_ENTER;
        if (!(enter && overlay_.closeDialog())) carryOut(enter && tools_.ghost ? Request(Edit::OpenGhost) : *request);
    } else {
        gui_.give(input::Key{.modifiers = key.modifiers});
    }
    if (key.down && (overlays || request)) settleOverlay();
}

void Application::take(const input::Character& character) {
    if (gui_.typing()) {
        gui_.give(character);
        pass();
    } else if (const std::optional<Request> request = requestFor(character); request && !overlay_.holdsKeyboard()) {
        carryOut(*request);
    }
}

void Application::take(const input::Move& move) {
    gui_.give(move);
    if (std::exchange(pointerPixel_, move.pixel) != move.pixel) stir();
    if (const auto command = pointer_.move(move.pixel, session_.picture().camera)) carryOut(*command);
}

void Application::take(input::Leave leave) {
    gui_.give(leave);
}

void Application::take(const input::Button& button) {
    stir();
    // ImGui must first see where the pointer has got to.
    pass();
    // A click that ends typing or closes a menu does nothing else.
    const bool overlays = gui_.wantsPointer() || gui_.typing();
    if (button.down && gui_.navigating()) gui_.setNavigating(false);
    gui_.give(button);
    settleOverlay();
    if (button.down && overlays) return;
    const auto command = button.down ? pointer_.press(button, session_.picture().camera, session_.world().grid().rect())
                                     : pointer_.release(button);
    if (command) carryOut(*command);
}

void Application::take(const input::Wheel& wheel) {
    stir();
    pass();
    if (gui_.wantsPointer()) {
        gui_.give(wheel);
        pass();
    } else {
        carryOut(pointer_.turn(wheel));
    }
}

void Application::take(const input::Drop& drop) {
    overlay_.closeDialog();
    carryOut(app::Command(app::command::Open{.from = drop.path}));
}

}  // namespace chromalife::ui
