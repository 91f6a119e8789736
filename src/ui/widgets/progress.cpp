#include "ui/widgets/progress.hpp"

#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

void progressBar(double share) {
    ImGui::Dummy({shareOfLine(1), px(4)});
    ImRect bar = lastItem();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(bar.Min, bar.Max, themed(colours::kControl), px(2));
    bar.Max.x = bar.Min.x + bar.GetWidth() * ImSaturate(static_cast<float>(share));
    draw.AddRectFilled(bar.Min, bar.Max, themed(colours::kAccent), px(2));
}

}  // namespace chromalife::ui
