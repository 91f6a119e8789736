#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// A text area that imports, edits and exports patterns.
class TextPanel {
public:
    void draw(Host& host);
    /// Text that is too long to edit becomes a notice instead.
    void fill(Host& host, std::string text);

private:
    void drawArea(float height);
    void drawShift(Host& host);
    void convertTable(Host& host);

    std::string text_;
    int fillings_ = 0;
    Point shift_;
};

}  // namespace chromalife::ui
