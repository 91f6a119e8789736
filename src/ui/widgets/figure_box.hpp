#pragma once

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

struct Figure {
    std::string_view caption;
    std::string value;
    std::string_view tip;
};

/// A value under its caption. It takes a place in the layout.
inline void drawFigure(const Figure& figure, float width) {
    // Not a Dummy, over which ImGui does not count how long the pointer has rested.
    ImGui::InvisibleButton(std::string(figure.caption).c_str(), {width, px(32)});
    const ImRect box = lastItem();
    listArea(figure.caption, box);
    {
        const WithFont font(Font::Small);
        drawText({box.Min, {box.Max.x, box.GetCenter().y}}, figure.caption, colours::kMuted);
    }
    const WithFont font(Font::Medium);
    drawText({{box.Min.x, box.GetCenter().y}, box.Max}, figure.value, colours::kText);
    tooltip({figure.tip});
}

}  // namespace chromalife::ui
