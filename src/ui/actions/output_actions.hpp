#pragma once

namespace chromalife::ui {

struct ActionContext;

void cancel(ActionContext& with);
void toggleOverlay(ActionContext& with);
void focusOverlay(ActionContext& with);
void toggleFullscreen(ActionContext& with);
void toggleClean(ActionContext& with);
void toggleControlsWindow(ActionContext& with);

}  // namespace chromalife::ui
