#pragma once

#include "ui/panels/grid_panel.hpp"
#include "ui/panels/rule_panel.hpp"

namespace chromalife::ui {

/// The rule, the grid, the view and the soup.
class WorldPanel {
public:
    void draw(Host& host);

private:
    void drawView(Host& host);
    void drawSoup(Host& host);

    RulePanel rule_;
    GridPanel grid_;
    Field interval_;
    Field seed_;
    std::optional<double> draggedCellSize_;
};

}  // namespace chromalife::ui
