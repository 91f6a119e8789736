#pragma once

#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The grid's size, and how its edges are joined.
class GridPanel {
public:
    void draw(Host& host);

private:
    void drawSize(Host& host, const Grid& grid);
    void drawShift(Host& host, const Grid& grid);

    Field columns_;
    Field rows_;
    Field shiftAcross_;
    Field shiftDown_;
    bool unfolded_ = false;
    bool wasRare_ = false;  ///< Of the grid, as of the pass before.
};

}  // namespace chromalife::ui
