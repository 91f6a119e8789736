#include "ui/canvas/stamp_card.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "formats/limits.hpp"
#include "ui/actions/actions.hpp"
#include "ui/bars/tool_strip.hpp"
#include "ui/canvas/marks.hpp"
#include "ui/tools/pictures.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

constexpr Range kTypedSizes{formats::kMinTextSize, 300};
constexpr Range kPictureSides{8, Pickup::kLongestSide};
constexpr int kMostFieldLines = 4;

/// Each step is by the same factor.
bool sizeSlider(int& cells, Range range, std::string_view shown, const Tip& tip) {
    const double span = std::log(1.0 * range.most / range.least);
    auto share = static_cast<float>(std::clamp(std::log(1.0 * cells / range.least) / span, 0.0, 1.0));
    if (!slider("Size", share, shown, tip, shareOfLine(2))) return false;
    const auto chosen = static_cast<int>(std::lround(range.least * std::exp(share * span)));
    return std::exchange(cells, chosen) != chosen;
}

void drawPictureOptions(Host& host, const Pickup& held) {
    formats::ImageOptions image = held.image;
    const auto [width, height] = held.picture->size;
    const auto cells = [&](int pixels) { return std::max(static_cast<int>(std::lround(pixels * image.scale)), 1); };
    int side = cells(std::max(width, height));
    if (sizeSlider(side, kPictureSides, fmt::format("{} × {}", cells(width), cells(height)), {"In cells"}))
        image.scale = 1.0 * side / std::max(width, height);
    ImGui::SameLine();
    fillSlider(image.fill, 1);
    auto threshold = static_cast<float>(image.threshold);
    if (slider("Threshold", threshold, percent(threshold), {"The higher, the more of the picture lives"},
               shareOfLine(2))) {
        image.threshold = threshold;
    }
    ImGui::SameLine();
    toggle("Invert", image.invert, {"Read light on dark"});
    if (image != held.image) host.send(Pickup{.title = held.title, .picture = held.picture, .image = image});
}

/// Any other click that ends typing does nothing else, but this one is plainly meant for the words.
void stampIfClicked(Host& host) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!host.tools().ghost || !ImGui::IsMouseClicked(ImGuiMouseButton_Left) || io.KeyShift || io.KeyCtrl) return;
    if (hoveredCell(host)) host.send(action("put-down"));
}

}  // namespace

bool fillSlider(std::optional<double>& fill, double usual, float width) {
    const double before = fill.value_or(usual);
    auto share = static_cast<float>(before);
    const std::string shown = share >= 1 ? "Solid" : share <= 0 ? "Still" : percent(share);
    if (!slider("Fill", share, shown,
                {"The less soup there is among the still blocks, the longer a shape lasts; a solid one dies at once"},
                width)) {
        return false;
    }
    fill = std::round(share * 100) / 100.0;
    return *fill != before;
}

void StampCard::beginWords(const Host& host) {
    constexpr int kLettersAcross = 10;
    const Size room = roomInView(host.session().picture().camera, host.session().world().grid());
    size_ = std::clamp(std::min(room.width / kLettersAcross, room.height / 3), 7, kTypedSizes.most);
    words_.clear();
    takesFocus_ = true;
    typing_ = false;
}

bool StampCard::drawField(Host& host) {
    // A key and its letter arrive together, and between frames ImGui's clock all but stands still.
    constexpr double kSameFrameSeconds = 0.001;
    ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
    if (keyPressedAt_ && ImGui::GetTime() - *keyPressedAt_ > kSameFrameSeconds) keyPressedAt_.reset();
    if (keyPressedAt_ && !typed.empty()) {
        typed.erase(typed.begin());
        keyPressedAt_.reset();
    }

    const auto lines = std::min<std::ptrdiff_t>(1 + std::ranges::count(words_, '\n'), kMostFieldLines);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 size(shareOfLine(1), static_cast<float>(lines) * ImGui::GetTextLineHeight() + 2 * padding.y);
    const ImRect box(ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + size);
    if (std::exchange(takesFocus_, false)) ImGui::SetKeyboardFocusHere();
    const bool changed = ImGui::InputTextMultiline("##words", &words_, size, ImGuiInputTextFlags_CtrlEnterForNewLine);
    const bool wasTyping = std::exchange(typing_, ImGui::IsItemActive());
    listArea("stamp/words", box);
    drawWellEdge(box, typing_);
    if (wasTyping && compat::keyPressed(ImGuiKey_Escape)) {
        host.send(action("let-go"));
        return false;
    }
    if (wasTyping) stampIfClicked(host);
    return changed;
}

void StampCard::drawWords(Host& host) {
    const Tools& tools = host.tools();
    bool changed = drawField(host);
    changed |= sizeSlider(size_, kTypedSizes, fmt::format("{} cells", size_), {"The height of a capital letter"});
    ImGui::SameLine();
    changed |= fillSlider(fill_, formats::usualFillAt(size_));
    // Opening a file takes the ghost away.
    const bool lost = !tools.ghost && tools.complaint.empty() && !trimmed(words_).empty();
    if (changed || lost) host.send(Pickup{.text = words_, .words = {{.size = size_, .fill = fill_}}});
}

float StampCard::draw(Host& host, const ImRect& area, bool overlayShown) {
    const Tools& tools = host.tools();
    const bool wasWriting = std::exchange(writing_, tools.tool == Tool::Text);
    if (writing_ && !wasWriting) beginWords(host);
    if (std::exchange(keyPresses_, tools.textKeyPresses) != tools.textKeyPresses) {
        takesFocus_ = true;
        keyPressedAt_ = ImGui::GetTime();
    }
    if (!writing_ && !(overlayShown && tools.ghost && tools.ghost->source().picture)) return 0;

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(8, 8));
    beginCard("stamp", {area.GetCenter().x, area.Max.y}, {std::min(px(kEditBarWidth), area.GetWidth()), 0}, {0.5F, 1});
    ImGui::PopStyleVar();
    if (writing_) {
        drawWords(host);
    } else {
        drawPictureOptions(host, tools.ghost->source());
    }
    if (!tools.complaint.empty()) note(capitalised(tools.complaint) + ".", colours::kWarning);
    if (const ColourSettings& colour = host.session().world().laws().colour; !colour.storesColour())
        note(fmt::format("{} colours every cell by itself.", infoOf(colour.mode).title));
    drawGhostRow(host);
    const float height = ImGui::GetWindowHeight() + px(kGap);
    ImGui::End();
    return height;
}

}  // namespace chromalife::ui
