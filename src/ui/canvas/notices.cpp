#include "ui/canvas/notices.hpp"

#include <limits>

#include "core/clock.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

using Kind = app::Notice::Kind;

constexpr double kFadeSeconds = 0.5;
constexpr std::size_t kMostShown = 5;
constexpr int kMostBrokenShaders = 3;
/// In bytes. A message may quote a path, or a title of any length.
constexpr std::size_t kLongestNotice = 600;

std::string shortened(const std::string& text) {
    return text.size() > kLongestNotice ? text.substr(0, kLongestNotice) + "…" : text;
}

double staySeconds(const app::Notice& notice) {
    const double reading = static_cast<double>(notice.text.size()) / 30;
    switch (notice.kind) {
        case Kind::Title: return 2;
        case Kind::Info: return 2 + reading;
        case Kind::Warning: return 5 + reading;
        case Kind::Error:
        case Kind::AllClear: break;
    }
    return 7 + reading;
}

ImU32 faded(ImU32 colour, float opacity) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(255 * opacity) << IM_COL32_A_SHIFT;
}

void drawWrapped(const std::string& text, ImVec2 corner, float width, ImU32 colour) {
    ImGui::GetBackgroundDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), ImFloor(corner), colour,
                                            text.data(), text.data() + text.size(), width);
}

}  // namespace

float Notices::Shown::opacity() const {
    return ImSaturate(static_cast<float>(1 - (secondsNow() - fadesAt) / kFadeSeconds));
}

void Notices::post(app::Notice notice) {
    if (notice.kind == Kind::AllClear) {
        std::erase_if(shown_, [](const Shown& old) {
            return old.notice.kind == Kind::Error || old.notice.kind == Kind::Warning;
        });
        return;
    }
    notice.text = shortened(notice.text);
    std::erase_if(shown_, [&](const Shown& old) {
        return old.notice.kind == notice.kind && (notice.kind == Kind::Title || old.notice.text == notice.text);
    });
    const double fadesAt = secondsNow() + staySeconds(notice);
    shown_.push_front({std::move(notice), fadesAt});
    if (shown_.size() > kMostShown) shown_.pop_back();
}

void Notices::dropTitle() {
    std::erase_if(shown_, [](const Shown& shown) { return shown.notice.kind == Kind::Title; });
}

void Notices::drawTitle(const Shown& title, const ImRect& area) {
    const ImVec2 padding = px(20, 14);
    const float room = area.GetWidth() - 2 * padding.x;
    const std::string& detail = title.notice.detail;
    const ImVec2 detailSize = detail.empty() ? ImVec2() : textSize(detail, room) + px(0, 4);
    ImVec2 nameSize;
    {
        const WithFont font(Font::Title);
        nameSize = textSize(title.notice.text, room);
        const ImVec2 size = ImVec2(std::max(nameSize.x, detailSize.x), nameSize.y + detailSize.y) + padding * 2;
        ImGui::GetBackgroundDrawList()->AddRectFilled(
            area.Min, area.Min + size, faded(colours::kSurface, 0.92F * title.opacity()), px(kCardRounding));
        drawWrapped(title.notice.text, area.Min + padding, room, faded(colours::kText, title.opacity()));
    }
    drawWrapped(detail, area.Min + padding + ImVec2(px(1), nameSize.y + px(2)), room,
                faded(colours::kAccentBright, title.opacity()));
}

float Notices::drawToast(const Shown& toast, const ImRect& area) {
    const ImVec2 before = px(32, 10);
    const ImVec2 after = px(16, 10);
    const float room = std::min(area.GetWidth(), px(560)) - before.x - after.x;
    const ImVec2 size = textSize(toast.notice.text, room) + before + after;
    const ImVec2 corner = ImFloor(ImVec2(area.GetCenter().x - size.x / 2, area.Max.y - size.y));
    const ImU32 mark = toast.notice.kind == Kind::Error     ? colours::kError
                       : toast.notice.kind == Kind::Warning ? colours::kWarning
                                                            : colours::kAccent;
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddRectFilled(corner, corner + size, faded(colours::kControl, toast.opacity()), px(10));
    draw.AddCircleFilled(corner + px(18, 18), px(4), faded(mark, toast.opacity()), 16);
    drawWrapped(toast.notice.text, corner + before, room, faded(colours::kText, toast.opacity()));
    return size.y;
}

void Notices::draw(const ImRect& area, const ShaderFolder& shaders) {
    std::erase_if(shown_, [](const Shown& shown) { return shown.opacity() <= 0; });
    ImRect rest = area;
    int broken = 0;
    for (const auto& [name, entry] : shaders.entries()) {
        if (entry.error.empty() || ++broken > kMostBrokenShaders) continue;
        const Shown lasting{{Kind::Error, shortened(entry.error), {}}, std::numeric_limits<double>::infinity()};
        rest.Max.y -= drawToast(lasting, rest) + px(kGap);
    }
    for (const Shown& shown : shown_) {
        if (shown.notice.kind == Kind::Title) {
            drawTitle(shown, area);
        } else {
            rest.Max.y -= drawToast(shown, rest) + px(kGap);
        }
    }
}

double Notices::nextChange() const {
    double next = std::numeric_limits<double>::infinity();
    for (const Shown& shown : shown_) next = std::min(next, shown.fadesAt);
    return next;
}

}  // namespace chromalife::ui
