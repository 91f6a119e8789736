#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

class SoundPanel {
public:
    void draw(Host& host);
};

}  // namespace chromalife::ui
