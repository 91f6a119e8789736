#pragma once

#include "ui/host.hpp"
#include "ui/widgets/text_area.hpp"

namespace chromalife::ui {

/// A text area that imports, edits and exports patterns.
class TextPanel {
public:
    /// Returns whether the user wants to go back to the library.
    bool draw(Host& host);
    /// Text that is too long to edit becomes a notice instead.
    void fill(Host& host, std::string text);

private:
    void drawShift(Host& host);
    void convertTable(Host& host);

    TextArea area_;
    Point shift_;
};

}  // namespace chromalife::ui
