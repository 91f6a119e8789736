#include "ui/panels/output_panel.hpp"

namespace chromalife::ui {

void OutputPanel::draw(Host&) {}

}  // namespace chromalife::ui
