#pragma once

#include "ui/panels/palette_picker.hpp"

namespace chromalife::ui {

/// How the world is drawn: looks and palettes.
class LookPanel {
public:
    void draw(Host& host);

private:
    NameRow name_{CatalogueRequest::Kind::Look};
    PalettePicker palettes_;
};

}  // namespace chromalife::ui
