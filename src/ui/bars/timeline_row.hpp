#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// One line: a track that scrubs through the world's past, and a field that goes to any generation.
class TimelineRow {
public:
    void draw(Host& host);

private:
    void drawField(Host& host);

    std::string typed_;
};

}  // namespace chromalife::ui
