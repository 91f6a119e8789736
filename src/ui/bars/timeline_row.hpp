#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// One line: a track that scrubs through the world's past, and a field that goes to any generation.
class TimelineRow {
public:
    /// It leaves out the field, and then the track, if `width` is too little for them.
    void draw(Host& host, float width);

private:
    void drawField(Host& host);

    std::string typed_;
};

}  // namespace chromalife::ui
