#include "ui/dialogs/share_dialog.hpp"

#include <fmt/core.h>

#include "core/failure.hpp"
#include "core/text.hpp"
#include "formats/scenes/link.hpp"
#include "platform/abilities.hpp"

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

std::string ShareDialog::text() const {
    return formats::linkOnPage(link_, page_);
}

void ShareDialog::drawPageField(Host& host) {
    rowLabel("Web page");
    const auto typed =
        pageField_.draw("page", page_, {"Where the web build is hosted. Links then open there, in any browser"});
    if (page_.empty() && !pageField_.editing()) drawUnit("none");
    if (typed) {
        problem_ = failureOf([&] {
                       page_ = trimmed(*typed).empty() ? "" : formats::pageAddress(*typed);
                       keepPage_(page_);
                       host.copyToClipboard(text(), "the link");
                   }).value_or("");
    }
    if (!problem_.empty()) note(problem_, colours::kError);
    ImGui::Dummy(px(0, 2));
}

bool ShareDialog::draw(Host& host) {
    bool open = beginDialog("Share this world", {520, 0});
    paragraph(
        fmt::format(
            "The link is on the clipboard. Whoever {} gets this very world, and it goes on exactly as yours does.",
            page_.empty() ? "pastes it into Chromalife" : "opens it"),
        colours::kMuted);
    ImGui::Dummy(px(0, 2));
    const std::string link = text();
    paragraph(inLines(link, shareOfLine(1)), colours::kAccentBright, Font::Fixed);
    ImGui::Dummy(px(0, 2));
    if (platform::has(platform::Ability::Desktop)) drawPageField(host);  // A page knows where it is.

    const float width = px(dialogIsNarrow() ? 80 : 104);
    ImGui::Dummy({shareOfLine(1) - 2 * (width + px(kGap)), px(kRowHeight)});
    drawText(lastItem(), fmt::format("{} characters", withCommas(link.size())), colours::kMuted);
    ImGui::SameLine();
    if (button("Copy again", {"Put the link on the clipboard"}, width)) host.copyToClipboard(link, "the link");
    ImGui::SameLine();
    if (button("Done", {"Close", "Esc"}, width, Emphasis::Primary)) open = false;
    ImGui::End();
    return open;
}

}  // namespace chromalife::ui
