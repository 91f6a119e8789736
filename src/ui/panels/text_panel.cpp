#include "ui/panels/text_panel.hpp"

#include <array>

#include "core/error.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;
using formats::Format;

/// ImGui lays out the whole text in every pass.
constexpr std::size_t kLongestText = 4'000'000;

struct Export {
    Format format;
    const char* label;
    std::string_view tip;
};
constexpr auto kExports = std::to_array<Export>(
    {{Format::Life106, "Life 1.06", "Fill the text area with the world, as the x and y of each live cell"},
     {Format::Rle, "RLE", "Fill the text area with the world, in the compact form that most Life programs read"},
     {Format::Plaintext, "Plaintext", "Fill the text area with the world, as a picture in dots and Os"}});

void shiftField(const char* id, std::string_view unit, int& value, float width) {
    ImGui::SetNextItemWidth(width);
    ImGui::InputInt(id, &value, 0, 0);
    value = std::clamp(value, -kPlaneReach, kPlaneReach);
    ringIfActive();
    drawUnit(unit);
    tooltip({"Added to the coordinates of what is imported; x grows right and y down"});
}

}  // namespace

void TextPanel::fill(Host& host, std::string text) {
    if (text.size() > kLongestText) {
        host.tell(app::Notice::Kind::Error, "that is too long for the text area; save it to a file instead");
    } else {
        text_ = std::move(text);
        ++fillings_;
    }
}

void TextPanel::convertTable(Host& host) {
    try {
        formats::Document document = formats::readDocument(text_);
        if (document.format != Format::HtmlTable) throw InputError("the text area does not hold an HTML table");
        fill(host, formats::writeDocument({.cells = std::move(std::get<Pattern>(document.content).cells)},
                                          {Format::Life106}));
    } catch (const Error& error) {
        host.tell(app::Notice::Kind::Error, error.what());
    }
}

void TextPanel::drawArea(float height) {
    // To ImGui, Esc means undoing all that was typed. Here it only gives the keyboard back.
    const std::optional<std::string> typed = compat::keyPressed(ImGuiKey_Escape) ? std::optional(text_) : std::nullopt;
    {
        const WithFont font(Font::Fixed);
        // A new id for a new text, or Ctrl+Z would apply the old text's edits to it.
        ImGui::PushID(fillings_);
        ImGui::InputTextMultiline("##text", &text_, {shareOfLine(1), height});
        ImGui::PopID();
    }
    if (typed) text_ = *typed;
    if (!text_.empty() || ImGui::IsItemActive()) return;
    constexpr std::string_view kHint =
        "Type or paste a pattern in any text format, a chromalife: link or an HTML table.";
    const ImRect box = lastItem();
    // The area is a window of its own, which lies over this one.
    ImGui::GetCurrentWindow()->DC.ChildWindows.back()->DrawList->AddText(
        ImGui::GetFont(), ImGui::GetFontSize(), box.Min + px(9, 8), ImGui::GetColorU32(ImGuiCol_TextDisabled),
        kHint.data(), kHint.data() + kHint.size(), box.GetWidth() - px(18));
}

void TextPanel::drawShift(Host& host) {
    const float width = ImFloor(shareOfLine(3));
    shiftField("##x", "shift x", shift_.x, width);
    ImGui::SameLine();
    shiftField("##y", "shift y", shift_.y, width);
    ImGui::SameLine();
    const Enabled enabled(shift_ != Point{});
    if (button("Move cells", {"Shift the cells of the present world by this much"}))
        host.send(command::ShiftCells{shift_});
}

void TextPanel::draw(Host& host) {
    section("Export the world as");
    for (int index = 0; index < std::ssize(kExports); ++index) {
        nextInGrid(index, kExports.size());
        if (!button(kExports[index].label, {kExports[index].tip}, ImFloor(shareOfLine(kExports.size() - index))))
            continue;
        if (auto text = host.exportText(kExports[index].format)) fill(host, std::move(*text));
    }

    constexpr int kRowsBelow = 3;
    drawArea(std::max(ImGui::GetContentRegionAvail().y - kRowsBelow * (px(kRowHeight) + px(kGap)), px(80)));
    drawShift(host);

    const Enabled enabled(!text_.empty());
    if (button("HTML table to Life 1.06", {"Every cell of the table that is not white becomes a live one"}))
        convertTable(host);
    const float width = ImFloor(shareOfLine(3));
    if (button("Clear", {"Empty the text area"}, width)) fill(host, {});
    ImGui::SameLine();
    if (button("Copy", {"Copy the text to the clipboard"}, width)) host.copyToClipboard(text_, "the text");
    ImGui::SameLine();
    if (button("Import", {"Open the text as a new world"}, 0, Emphasis::Primary)) {
        host.send(command::Open{.from = text_, .title = "Imported pattern", .shift = shift_});
    }
}

}  // namespace chromalife::ui
