#include "ui/canvas/show_banner.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/panels/controls.hpp"
#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

struct BannerWords {
    const char* heading;
    std::string detail;
    const char* action;  ///< That has the show go on.
};

std::optional<BannerWords> bannerFor(const app::Session& session) {
    using State = app::ShowPlayer::State;
    const app::ShowPlayer& player = session.player();
    if (!player.on()) return std::nullopt;
    if (player.state() == State::Waiting) return BannerWords{"Show paused", "for a world of your own", "play-show"};
    if (session.time().paused()) return BannerWords{"Show paused", "with the world", "play-show"};
    if (player.state() == State::Interrupted)
        return BannerWords{"Show paused", fmt::format("goes on in {} s", std::ceil(player.secondsUntilResumed())),
                           "play-show"};
    if (player.held()) return BannerWords{"Show held", "on this cue", "hold-cue"};
    return std::nullopt;
}

}  // namespace

float drawShowBanner(Host& host, const ImRect& area) {
    const std::optional<BannerWords> words = bannerFor(host.session());
    if (!words) return 0;
    const float buttonWidth = px(62);
    const ImVec2 size(std::min(px(400), area.GetWidth()), px(kRowHeight + 16));
    // It is news, and so does not fade with the overlay.
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(8, 8));
    beginCard("show", {area.GetCenter().x, area.Max.y}, size, {0.5F, 1});
    ImGui::Dummy({std::max(shareOfLine(1) - 2 * (buttonWidth + px(kGap)), 1.0F), px(kRowHeight)});
    ImRect line = lastItem();
    line.Min.x += px(6);
    listArea(fmt::format("show/{}", words->heading), line);
    {
        const WithFont font(Font::Medium);
        drawText(line, words->heading, colours::kWarning);
        line.Min.x += textSize(words->heading).x + px(8);
    }
    if (textSize(words->detail).x <= line.GetWidth()) drawText(line, words->detail, colours::kMuted);
    ImGui::SameLine();
    actionButton(host, words->action, "Go on", buttonWidth);
    ImGui::SameLine();
    actionButton(host, "stop-show", "Stop", buttonWidth);
    ImGui::End();
    ImGui::PopStyleVar(2);
    return size.y + px(kGap);
}

}  // namespace chromalife::ui
