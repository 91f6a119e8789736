#include "ui/canvas/identify_card.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/actions/actions.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/progress.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

std::string detailOf(const Identity& identity, std::uint64_t generation) {
    std::string detail = fmt::format("From generation {}.", withCommas(generation));
    if (identity.kind != Identity::Kind::Spaceship) return detail;
    return fmt::format("{} In each period it moves by {}, {}.", detail, identity.travel.x, identity.travel.y);
}

void drawNames(Host& host, const Names& names) {
    constexpr float kCopyWidth = 56;
    if (!names.title.empty()) {
        rowLabel("Name");
        ImGui::Dummy({shareOfLine(1), px(kRowHeight)});
        drawText(lastItem(), names.title, colours::kAccentBright);
        listArea("identify/" + names.title, lastItem());
    }
    if (names.apgcode.empty()) return;
    rowLabel("apgcode");
    ImGui::Dummy({shareOfLine(1) - px(kCopyWidth + kGap), px(kRowHeight)});
    {
        const WithFont font(Font::Fixed);
        drawText(lastItem(), names.apgcode, colours::kAccentBright);
    }
    ImGui::SameLine();
    if (button("Copy", {"Put the whole apgcode on the clipboard. Catagolue and LifeWiki know objects by it"}))
        host.copyToClipboard(names.apgcode, "the apgcode");
}

}  // namespace

void IdentifyCard::start(TaskRunner& tasks, const World& world, const std::optional<Rect>& selection) {
    if (close() && selection == selection_) return;
    task_ = tasks.start<IdentifyTask>(world, selection);
    selection_ = selection;
}

float IdentifyCard::draw(Host& host, const ImRect& area) {
    if (task_ && task_->ended()) close();
    if (!task_) return 0;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kPadding, 12));
    beginCard("identify", area.Min, {std::min(px(360), area.GetWidth()), 0});
    ImGui::PopStyleVar();
    ImGui::Dummy({shareOfLine(1) - touchPx(22) - px(kGap), touchPx(22)});
    drawText(lastItem(), selection_ ? "The selection, on its own" : "The whole world", colours::kMuted);
    ImGui::SameLine();
    const bool closes = iconButton(Icon::Close, {"Close", action("identify")->keys[0]}, Emphasis::Quiet, touchPx(22));
    if (const Identification* search = task_->search()) {
        progressBar(static_cast<double>(search->searched()) / static_cast<double>(search->limit()));
        note(fmt::format("Identifying: {} generations searched", withCommas(search->searched())));
    } else if (const auto& answer = task_->answer()) {
        paragraph(capitalised(describe(answer->identity)), colours::kText, Font::Heading);
        note(detailOf(answer->identity, task_->firstGeneration()));
        drawNames(host, answer->names);
    }
    const float height = ImGui::GetWindowHeight() + px(kGap);
    ImGui::End();
    if (closes) close();
    return height;
}

}  // namespace chromalife::ui
