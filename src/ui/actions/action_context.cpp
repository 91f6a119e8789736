#include "ui/actions/action_context.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "platform/console.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/dialogs/help_dialog.hpp"
#include "ui/dialogs/share_dialog.hpp"
#include "world/status.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// For a dialog that is about the present moment.
void holdStill(Host& host) {
    host.send(command::StopGoing{});
    host.send(command::SetPaused{true});
}

void toggleOption(Host& host, std::string_view name, bool ModeInfo::*has, const app::Command& toggle, bool on) {
    const ModeInfo mode = infoOf(host.session().world().laws().colour.mode);
    if (mode.*has) host.send(toggle);
    host.tell(app::Notice::Kind::Info, mode.*has ? fmt::format("{} {}", name, on ? "on" : "off")
                                                 : fmt::format("{} has no {}", mode.title, name));
}

}  // namespace

app::command::SetViewport viewportOf(const Window& window, const Overlay& overlay) {
    const Size pixels = window.framebufferSize();
    const Size size{std::max(pixels.width, 1), std::max(pixels.height, 1)};
    return {size, overlay.freeArea(size)};
}

void cancel(ActionContext& with) {
    const app::Session& session = with.host.session();
    if (with.gui.closePopups() || with.overlay.closeDialog()) return;
    if (with.gui.navigating()) {
        with.gui.setNavigating(false);
    } else if (session.loader().progress() || session.loader().retry()) {
        with.host.send(command::CancelOpening{});
    } else if (session.time().seek()) {
        with.host.send(command::StopGoing{});
    } else if (!with.overlay.closeIdentity() && !with.toolbox.letGo()) {
        with.window.setFullscreen(false);
    }
}

void toggleOverlay(ActionContext& with) {
    // An overlay that has faded looks hidden, so the key brings it back.
    with.overlay.setShown(!with.overlay.shown() || with.autoHide.opacity() <= 0);
    with.settings.keepOverlayShown(with.overlay.shown());
    with.host.send(viewportOf(with.window, with.overlay));
    with.autoHide.stir(secondsNow());
}

void focusOverlay(ActionContext& with) {
    with.autoHide.stir(secondsNow());
    with.gui.setNavigating(!with.gui.navigating());
    if (with.gui.navigating()) with.overlay.focus();
}

void toggleHelp(ActionContext& with) {
    with.overlay.show(with.overlay.showing<HelpDialog>() ? nullptr : std::make_unique<HelpDialog>());
}

void togglePersistence(ActionContext& with) {
    const bool on = !with.host.session().world().laws().colour.persistence;
    toggleOption(with.host, "persistence", &ModeInfo::hasPersistence, command::Set{"persistence", on}, on);
}

void toggleMutation(ActionContext& with) {
    const bool on = with.host.session().world().laws().colour.mutation == 0;
    toggleOption(with.host, "mutation", &ModeInfo::hasMutation, command::ToggleMutation{}, on);
}

void askToOpen(ActionContext& with) {
    with.overlay.show(std::make_unique<FileDialog>(FileDialog::Purpose::Open, with.settings.get().lastFolder, ""));
}

void askToSave(ActionContext& with) {
    with.overlay.show(std::make_unique<FileDialog>(FileDialog::Purpose::Save, with.settings.get().lastFolder,
                                                   fileStemFor(with.host.session().world().name())));
}

void askToExport(ActionContext& with) {
    holdStill(with.host);
    with.overlay.showExport(with.host.session(), with.icon ? &*with.icon : nullptr);
}

void compare(ActionContext& with) {
    holdStill(with.host);
    with.overlay.showComparison(with.host.session());
}

void share(ActionContext& with) {
    const std::optional<std::string> text = with.host.exportText(formats::Format::Link);
    if (!text) return;
    std::string link(trimmed(*text));
    with.window.setClipboard(link);
    with.overlay.show(std::make_unique<ShareDialog>(std::move(link)));
}

void saveScreenshot(ActionContext& with) {
    const render::Picture& picture = with.host.session().picture();
    const render::Subject subject = with.host.session().world().subject();
    with.host.send(command::SaveScreenshot{
        {picture.camera.viewport, render::drawToPixels(with.painter.renderer(), subject, picture)}});
}

void printStatus(ActionContext& with) {
    const app::Session& session = with.host.session();
    const WindowStatus status{session.time().paused(), session.time().intervalMs(), session.picture().camera.cellSize,
                              with.window.fullscreen(), with.painter.stats().fps};
    platform::print(statusLine(session.world(), status) + '\n');
}

}  // namespace chromalife::ui
