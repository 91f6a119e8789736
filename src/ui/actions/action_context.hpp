// What an action may work with, and the actions that take more than a line.
#pragma once

#include "ui/overlay.hpp"
#include "ui/settings/settings_store.hpp"
#include "ui/shell/gui.hpp"
#include "ui/shell/living_icon.hpp"
#include "ui/shell/overlay_auto_hide.hpp"
#include "ui/shell/painter.hpp"
#include "ui/tools/toolbox.hpp"

namespace chromalife::ui {

struct ActionContext {
    Host& host;
    Window& window;
    Gui& gui;
    Overlay& overlay;
    OverlayAutoHide& autoHide;
    Painter& painter;
    Toolbox& toolbox;
    SettingsStore& settings;
    const std::optional<LivingIcon>& icon;
};

/// Backs out of one thing, the innermost first.
void cancel(ActionContext& with);
void toggleOverlay(ActionContext& with);
void focusOverlay(ActionContext& with);
void toggleHelp(ActionContext& with);
void togglePersistence(ActionContext& with);
void toggleMutation(ActionContext& with);
void askToOpen(ActionContext& with);
void askToSave(ActionContext& with);
void askToExport(ActionContext& with);
void compare(ActionContext& with);
void share(ActionContext& with);
void saveScreenshot(ActionContext& with);
void printStatus(ActionContext& with);
/// The part of the framebuffer that the world has, and the part of that which the overlay leaves free.
app::command::SetViewport viewportOf(const Window& window, const Overlay& overlay);

}  // namespace chromalife::ui
