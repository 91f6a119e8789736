#pragma once

#include "ui/host.hpp"
#include "ui/widgets.hpp"

namespace chromalife::ui {

/// The rule, the grid, the view and the soup.
class WorldPanel {
public:
    void draw(Host& host);

private:
    void drawRule(Host& host);
    void drawGrid(Host& host);
    void drawView(Host& host);
    void drawSoup(Host& host);

    Field rule_;
    Field columns_;
    Field rows_;
    Field interval_;
    Field seed_;
    std::optional<double> draggedCellSize_;
};

}  // namespace chromalife::ui
