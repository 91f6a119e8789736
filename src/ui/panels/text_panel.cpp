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
        area_.fill(std::move(text));
    }
}

void TextPanel::convertTable(Host& host) {
    try {
        formats::Document document = formats::readDocument(area_.text());
        if (document.format != Format::HtmlTable) throw InputError("the text area does not hold an HTML table");
        fill(host, formats::writeDocument({.cells = std::move(std::get<Pattern>(document.content).cells)},
                                          {Format::Life106}));
    } catch (const Error& error) {
        host.tell(app::Notice::Kind::Error, error.what());
    }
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

bool TextPanel::draw(Host& host) {
    const bool leaves = button("‹  Library", {"Back to the built-in patterns"}, px(76), Emphasis::Quiet);
    section("Export the world as");
    for (int index = 0; index < std::ssize(kExports); ++index) {
        nextInGrid(index, kExports.size());
        if (!button(kExports[index].label, {kExports[index].tip}, ImFloor(shareOfLine(kExports.size() - index))))
            continue;
        if (auto text = host.exportText(kExports[index].format)) fill(host, std::move(*text));
    }

    constexpr int kRowsBelow = 3;
    const float height = std::max(ImGui::GetContentRegionAvail().y - kRowsBelow * (px(kRowHeight) + px(kGap)), px(80));
    area_.draw({shareOfLine(1), height},
               "Type or paste a pattern in any text format, a chromalife: link or an HTML table.");
    drawShift(host);

    const Enabled enabled(!area_.text().empty());
    if (button("HTML table to Life 1.06", {"Every cell of the table that is not white becomes a live one"}))
        convertTable(host);
    const float width = ImFloor(shareOfLine(3));
    if (button("Clear", {"Empty the text area"}, width)) fill(host, {});
    ImGui::SameLine();
    if (button("Copy", {"Copy the text to the clipboard"}, width)) host.copyToClipboard(area_.text(), "the text");
    ImGui::SameLine();
    if (button("Import", {"Open the text as a new world"}, 0, Emphasis::Primary)) {
        host.send(command::Open{.from = area_.text(), .title = "Imported pattern", .shift = shift_});
    }
    return leaves;
}

}  // namespace chromalife::ui
