#include "ui/actions/output_actions.hpp"

#include "ui/actions/action_context.hpp"

namespace chromalife::ui {
namespace {

void backOutOfOutput(ActionContext& with) {
    // One press too many at the controls must not show the audience the desktop.
    if (with.output.controls() != nullptr) return;
    if (with.window.fullscreen()) {
        with.output.toggleFullscreen();
    } else if (with.output.clean()) {
        toggleClean(with);
    }
}

}  // namespace

/// Backs out of one thing, the innermost first.
void cancel(ActionContext& with) {
    const app::Session& session = with.host.session();
    if (with.gui.closePopups() || with.overlay.closeDialog()) return;
    if (with.gui.navigating()) {
        with.gui.setNavigating(false);
    } else if (session.loader().progress() || session.loader().retry()) {
        with.host.send(app::command::CancelOpening{});
    } else if (session.time().seek()) {
        with.host.send(app::command::StopGoing{});
    } else if (!with.overlay.closeCard() && !with.toolbox.letGo()) {
        if (session.loader().zip() && with.overlay.shown()) return with.host.send(app::command::CancelOpening{});
        backOutOfOutput(with);
    }
}

void toggleOverlay(ActionContext& with) {
    // An overlay that has faded looks hidden, so the key brings it back.
    with.overlay.setShown(!with.overlay.shown() || with.autoHide.opacity() <= 0);
    with.settings.keepOverlayShown(with.overlay.shown());
    with.host.send(with.overlay.viewportIn(with.window.framebufferSize()));
    with.autoHide.stir(secondsNow());
}

void focusOverlay(ActionContext& with) {
    with.autoHide.stir(secondsNow());
    with.gui.setNavigating(!with.gui.navigating());
    if (with.gui.navigating()) with.overlay.focus();
}

void toggleFullscreen(ActionContext& with) {
    with.output.toggleFullscreen();
}

void toggleClean(ActionContext& with) {
    with.output.setClean(!with.output.clean());
    with.host.send(with.overlay.viewportIn(with.window.framebufferSize()));
    with.autoHide.stir(secondsNow());
    if (with.output.controls() == nullptr) return;
    with.host.tell(app::Notice::Kind::Info, with.output.clean()
                                                ? "the picture will stay clean when this window closes"
                                                : "the controls will go back over the picture when this window closes");
}

void toggleControlsWindow(ActionContext& with) {
    with.output.toggleControlsWindow();
    with.autoHide.stir(secondsNow());
}

}  // namespace chromalife::ui
