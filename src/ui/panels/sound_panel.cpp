#include "ui/panels/sound_panel.hpp"

namespace chromalife::ui {

void SoundPanel::draw(Host&) {}

}  // namespace chromalife::ui
