#include "ui/dialogs/preview_pane.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

std::string countInBrief(Population count) {
    return count < 1'000'000'000 ? withCommas(count) : abbreviated(static_cast<double>(count));
}

void drawFact(std::string_view label, const std::string& value) {
    ImGui::Dummy({shareOfLine(1), px(18)});
    const ImRect row = lastItem();
    drawText(row, label, colours::kMuted);
    drawText({row.Min + px(78, 0), row.Max}, value, colours::kText);
    listArea(fmt::format("preview/{} {}", label, value), row);
}

void drawFacts(const FilePreview& preview) {
    ImGui::Dummy({shareOfLine(1), px(22)});
    {
        const WithFont font(Font::Medium);
        drawText(lastItem(), preview.name, colours::kText);
    }
    if (!preview.author.empty()) drawFact("By", preview.author);
    drawFact("Rule", preview.rule);
    drawFact("Size", fmt::format("{} × {}", countInBrief(preview.width), countInBrief(preview.height)));
    if (preview.population) drawFact("Population", countInBrief(*preview.population));
}

void drawPreviewPicture(const ImRect& well, const ImageTexture& picture) {
    const ImVec2 size(static_cast<float>(picture.size().width), static_cast<float>(picture.size().height));
    const ImVec2 corner = ImFloor(well.GetCenter() - size / 2);
    ImGui::GetWindowDrawList()->AddImageRounded(compat::textureId(picture.id()), corner, corner + size, {0, 0}, {1, 1},
                                                IM_COL32_WHITE, px(kControlRounding));
    listArea("preview/picture", well);
}

}  // namespace

void drawPreviewPane(FilePreviewTask& task, const std::filesystem::path& file, ImVec2 size) {
    constexpr float kRoomForFacts = 128;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    compat::beginRegion("preview", size);
    ImGui::PopStyleVar();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    // The width is not taken from the room, which a scroll bar would change.
    ImGui::Dummy(ImFloor(ImMax(ImVec2(size.x, room.y - px(kRoomForFacts)), px(48, 48))));
    const ImRect well = lastItem();
    ImGui::GetWindowDrawList()->AddRectFilled(well.Min, well.Max, colours::kWell, px(kControlRounding));
    task.want(file, {static_cast<int>(well.GetWidth()), static_cast<int>(well.GetHeight())});

    const FilePreviewTask::Result* result = task.result();
    if (result == nullptr) {
        drawText(well, file.empty() ? "Choose a file to see it here" : "Reading…", colours::kDisabled, 0.5F);
    } else if (result->failure) {
        drawText(well, "No preview", colours::kDisabled, 0.5F);
        note(capitalised(*result->failure) + ".", colours::kWarning);
        listArea("preview/reason", lastItem());
    } else {
        if (result->picture) {
            drawPreviewPicture(well, *result->picture);
        } else {
            drawText(well, "A soup, sown when it is opened", colours::kDisabled, 0.5F);
        }
        drawFacts(result->preview);
    }
    ImGui::EndChild();
}

}  // namespace chromalife::ui
