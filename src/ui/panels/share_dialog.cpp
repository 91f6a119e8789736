#include "ui/panels/share_dialog.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/panels/dialog.hpp"
#include "ui/widgets.hpp"

namespace chromalife::ui {

bool ShareDialog::draw(Host& host) const {
    constexpr std::size_t kLongestShown = 330;
    bool open = beginDialog("Share this world", {520, 0});
    paragraph(
        "The link is on the clipboard. Whoever pastes it into Chromalife gets this very world, and it goes on exactly "
        "as yours does.",
        colours::kMuted);
    ImGui::Dummy(px(0, 2));
    paragraph(link.size() > kLongestShown ? link.substr(0, kLongestShown) + "…" : link, colours::kAccentBright,
              Font::Fixed);
    ImGui::Dummy(px(0, 2));

    const float width = px(104);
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
