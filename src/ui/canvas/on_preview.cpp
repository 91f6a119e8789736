#include "ui/canvas/on_preview.hpp"

#include <utility>

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/theme.hpp"

namespace chromalife::ui {

void drawOnPreview(const Preview& preview, const std::function<void(const ImRect&)>& draw) {
    const auto narrowed = [](glm::dvec2 point) {
        return ImVec2(static_cast<float>(point.x), static_cast<float>(point.y));
    };
    const ImVec2 size = narrowed({preview.picture.width, preview.picture.height});
    const ImRect box(narrowed(preview.corner()), narrowed({preview.area.right(), preview.area.bottom()}));
    listArea("preview", box);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRect(box.Min - ImVec2(1, 1), box.Max + ImVec2(1, 1), colours::kLine);

    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 display = std::exchange(io.DisplaySize, size);
    const ImVec2 pointer = io.MousePos;
    if (ImGui::IsMousePosValid()) io.MousePos = narrowed(preview.toPicture({pointer.x, pointer.y}));
    list.PushClipRect(box.Min, box.Max);
    // Soft edges stay a pixel wide on the screen, so that no line shrinks out of sight.
    const float fringe = std::exchange(list._FringeScale, size.x / box.GetWidth());
    const int first = list.VtxBuffer.Size;
    draw({{0, 0}, size});
    for (int index = first; index < list.VtxBuffer.Size; ++index) {
        ImVec2& corner = list.VtxBuffer[index].pos;
        corner = narrowed(preview.toWindow({corner.x, corner.y}));
    }
    list._FringeScale = fringe;
    list.PopClipRect();
    io.MousePos = pointer;
    io.DisplaySize = display;
}

}  // namespace chromalife::ui
