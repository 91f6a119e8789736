#include "ui/dialogs/share_dialog.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

/// The start of a link in even lines; ImGui would break it at each full stop.
std::string inLines(std::string_view link, float width) {
    constexpr int kMostLines = 6;
    const WithFont font(Font::Fixed);
    const auto length = static_cast<std::size_t>(std::max(width / textSize("0").x - 1, 1.0F));
    std::string lines;
    for (int line = 0; line < kMostLines && !link.empty(); ++line) {
        if (line > 0) lines += '\n';
        lines += link.substr(0, length);
        link.remove_prefix(std::min(length, link.size()));
    }
    return link.empty() ? lines : lines + "…";
}

}  // namespace

bool ShareDialog::draw(Host& host) {
    bool open = beginDialog("Share this world", {520, 0});
    paragraph(
        "The link is on the clipboard. Whoever pastes it into Chromalife gets this very world, and it goes on exactly "
        "as yours does.",
        colours::kMuted);
    ImGui::Dummy(px(0, 2));
    paragraph(inLines(link_, shareOfLine(1)), colours::kAccentBright, Font::Fixed);
    ImGui::Dummy(px(0, 2));

    const float width = px(104);
    ImGui::Dummy({shareOfLine(1) - 2 * (width + px(kGap)), px(kRowHeight)});
    drawText(lastItem(), fmt::format("{} characters", withCommas(link_.size())), colours::kMuted);
    ImGui::SameLine();
    if (button("Copy again", {"Put the link on the clipboard"}, width)) host.copyToClipboard(link_, "the link");
    ImGui::SameLine();
    if (button("Done", {"Close", "Esc"}, width, Emphasis::Primary)) open = false;
    ImGui::End();
    return open;
}

}  // namespace chromalife::ui
