#include "ui/dialogs/compare_dialog.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "ui/actions/actions.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr Range kSides{9, 256};
constexpr float kLargestPanel = 300;
/// The dialog's height, apart from the pictures, with its margins.
constexpr float kRoomForTheRest = 270;
constexpr float kPanelGap = 8;

void drawLegend(ImRect box) {
    struct Entry {
        const char* label;
        std::uint32_t colour;
    };
    const WithFont font(Font::Small);
    for (const Entry entry : {Entry{"other value", kOtherValueColour}, Entry{"CPU only", kOnlyInReferenceColour},
                              Entry{"GPU only", kOnlyOnGpuColour}, Entry{"same", kAgreeingColour}}) {
        drawText(box, entry.label, colours::kMuted, 1);
        box.Max.x -= textSize(entry.label).x + px(12);
        const ImVec2 corner = ImFloor(ImVec2(box.Max.x, box.GetCenter().y - px(4)));
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + px(8, 8), rgb(entry.colour), px(2));
        box.Max.x -= px(dialogIsNarrow() ? 8 : 12);
    }
    if (!compact()) drawText(box, "Drag to look elsewhere; the wheel zooms", colours::kMuted);
}

}  // namespace

void CompareDialog::steerView(float pitch) {
    const ImGuiIO& io = ImGui::GetIO();
    int side = comparison().side();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        side = std::clamp(io.MouseWheel > 0 ? side * 4 / 5 : side * 5 / 4, kSides.least, kSides.most);
    }
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) dragged_ += io.MouseDelta;
    const Point cells{static_cast<int>(dragged_.x / pitch), static_cast<int>(dragged_.y / pitch)};
    dragged_ -= ImVec2(cells.x * pitch, cells.y * pitch);
    comparison().look(comparison().middle() - cells, side);
}

void CompareDialog::drawViews() {
    const float gap = px(kPanelGap);
    const float side = ImFloor((shareOfLine(1) - 2 * gap) / 3);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({shareOfLine(1), px(18)});
    constexpr auto kTitles = std::to_array<const char*>({"GPU", "CPU reference", "Difference"});
    for (int index = 0; index < 3; ++index) {
        const ImVec2 at = corner + ImVec2(index * (side + gap), 0);
        drawText({at, at + ImVec2(side, px(18))}, kTitles[index], colours::kMuted);
    }

    ImGui::InvisibleButton("views", {shareOfLine(1), side});
    nameControl("views");
    const Comparison::View& view = comparison().view();
    const int cellsAcross = std::max({view.area.width, view.area.height, 1});
    const float pitch = side / static_cast<float>(cellsAcross);
    steerView(pitch);
    if (view.serial == 0) return;

    if (std::exchange(pictureSerial_, view.serial) != view.serial) {
        const std::optional<Difference>& difference = comparison().difference();
        const formats::Image image = drawSideBySide(view.cells, view.area, static_cast<int>(std::ceil(pitch)), 2,
                                                    difference ? difference->cell : std::nullopt);
        if (!picture_ || picture_->size() != image.size) picture_ = gl::Texture::flat(gl::kRgba8, image.size);
        picture_->upload({0, 0, image.size.width, image.size.height}, 0, image.rgba.data());
    }
    const ImVec2 size = ImFloor(ImVec2(view.area.width * pitch, view.area.height * pitch));
    const auto width = static_cast<float>(picture_->size().width);
    for (int index = 0; index < 3; ++index) {
        const ImVec2 at = ImFloor(lastItem().Min + ImVec2(index * (side + gap), 0) + (ImVec2(side, side) - size) / 2);
        const float left = index * (width + 2) / 3;
        ImGui::GetWindowDrawList()->AddImage(compat::textureId(picture_->id()), at, at + size, {left / width, 0},
                                             {(left + (width - 4) / 3) / width, 1});
    }
}

void CompareDialog::drawVerdict() const {
    ImGui::Dummy({shareOfLine(1), px(16)});
    drawLegend(lastItem());
    const std::optional<Difference>& difference = comparison().difference();
    const ImU32 alarm = comparison().faultPlanted() ? colours::kWarning : colours::kError;
    paragraph(task_->headline(), difference ? alarm : colours::kText, Font::Heading);
    if (!difference) {
        note(fmt::format("Now at generation {}.", withCommas(comparison().generation())));
        note(comparison().view().cells.coloursCount
                 ? "Every cell and colour, in view or not, is checked in every generation, on copies of your world."
                 : "Only life is checked, as the reference cannot run your shader.");
    } else if (difference->cell) {
        note("On the GPU it is " + describe(difference->onGpu) + ".", colours::kText);
        note("On the CPU it is " + describe(difference->inReference) + ".", colours::kText);
    } else {
        note("The cells agree, but the GPU sums them wrongly.", colours::kText);
    }
}

bool CompareDialog::drawButtons(Host& host) {
    const bool twoLines = dialogIsNarrow();
    const float width = twoLines ? ImFloor(shareOfLine(2)) : std::min(px(120), ImFloor(shareOfLine(4)));
    if (comparison().difference()) {
        if (button("Start again", {"Compare afresh from your world", "Space"}, width) ||
            compat::keyPressed(ImGuiKey_Space))
            host.send(action("compare"));
    } else if (button(task_->paused ? "Resume" : "Pause", {"Stop and go on", "Space"}, width) ||
               compat::keyPressed(ImGuiKey_Space)) {
        task_->paused = !task_->paused;
    }
    {
        const Enabled enabled(!comparison().difference());
        ImGui::SameLine();
        toggle("Flat out", task_->flatOut, {"As fast as the CPU goes, and not at the world's speed"}, width);
        if (!twoLines) ImGui::SameLine();
        if (button("Plant a fault", {"Flip one cell in the GPU's copy, to show that a difference is seen", "X"},
                   width) ||
            compat::keyPressed(ImGuiKey_X)) {
            comparison().plantFault();
        }
    }
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + shareOfLine(1) - width);
    return !button("Done", {"Close", "Esc"}, width, Emphasis::Primary);
}

bool CompareDialog::draw(Host& host) {
    if (task_->ended()) return false;
    const float scale = px(1000) / 1000;
    const float panel = std::clamp(ImGui::GetIO().DisplaySize.y / scale - kRoomForTheRest, 150.0F, kLargestPanel);
    bool open = beginDialog("Compare with the CPU", {3 * panel + 2 * kPanelGap + 40, 0});
    drawViews();
    drawVerdict();
    ImGui::Dummy(px(0, 2));
    open = drawButtons(host) && open;
    ImGui::End();
    return open;
}

}  // namespace chromalife::ui
