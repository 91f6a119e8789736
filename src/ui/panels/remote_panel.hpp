#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

class RemotePanel {
public:
    void draw(Host& host);
};

}  // namespace chromalife::ui
