#pragma once

#include "app/view/viewport.hpp"

namespace chromalife::app {

/// Changes the rule and the grid, which must suit each other.
class GridControl {
public:
    GridControl(Document& document, Viewport& viewport, NoticeQueue& notices)
        : document_(document), viewport_(viewport), notices_(notices) {}

    void apply(const command::SetRule& command);
    void apply(const command::SetGrid& command);
    void apply(command::ToggleWrap);
    void apply(const command::ShiftCells& command);

private:
    const World& world() const { return document_.world(); }
    void moveTo(const Grid& grid, Rule rule);

    Document& document_;
    Viewport& viewport_;
    NoticeQueue& notices_;
};

}  // namespace chromalife::app
