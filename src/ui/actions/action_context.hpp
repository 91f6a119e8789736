#pragma once

#include "ui/frames/painter.hpp"
#include "ui/overlay.hpp"
#include "ui/settings/settings_store.hpp"
#include "ui/shell/gui.hpp"
#include "ui/shell/living_icon.hpp"
#include "ui/shell/output.hpp"
#include "ui/shell/overlay_auto_hide.hpp"
#include "ui/tools/toolbox.hpp"

namespace chromalife::ui {

/// The parts of a window, for an action to work with.
struct ActionContext {
    Host& host;
    Window& window;  ///< The picture's.
    Output& output;
    Gui& gui;
    Overlay& overlay;
    OverlayAutoHide& autoHide;
    Painter& painter;
    Toolbox& toolbox;
    SettingsStore& settings;
    const std::optional<LivingIcon>& icon;
    std::string& pageAddress;  ///< That a shared link leads to, or empty.
};

}  // namespace chromalife::ui
