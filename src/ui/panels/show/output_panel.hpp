#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

class OutputPanel {
public:
    void draw(Host& host);
};

}  // namespace chromalife::ui
