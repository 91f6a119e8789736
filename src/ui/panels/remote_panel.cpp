#include "ui/panels/remote_panel.hpp"

namespace chromalife::ui {

void RemotePanel::draw(Host&) {}

}  // namespace chromalife::ui
