#pragma once

#include "ui/panels/name_row.hpp"

namespace chromalife::ui {

/// The palettes' swatches, and the gradient editor, whose every change shows in the world at once.
class PalettePicker {
public:
    void draw(Host& host);

private:
    void drawEditor(Host& host);
    void drawStops(std::vector<std::uint32_t>& stops);

    bool editing_ = false;
    bool revealing_ = false;  ///< The editor has just opened, perhaps out of view.
    int stop_ = 0;
    NameRow name_{CatalogueRequest::Kind::Palette};
};

}  // namespace chromalife::ui
