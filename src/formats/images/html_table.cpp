#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/images/css_colour.hpp"
#include "formats/images/fill.hpp"
#include "formats/images/html_markup.hpp"
#include "formats/images/pixels.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

/// Lays out cells as a browser does, each with the colour that shows through it.
class Layout {
public:
    explicit Layout(HtmlTable table) {
        const Pixel tableColour = shownOver({255, 255, 255, 255}, table);
        std::ranges::stable_sort(table.sections, {}, &HtmlSection::kind);
        for (const HtmlSection& section : table.sections) {
            const Pixel sectionColour = shownOver(tableColour, section);
            const int sectionEnd = rows_ + static_cast<int>(section.rows.size());
            for (const HtmlRow& row : section.rows) addRow(row, shownOver(sectionColour, row), sectionEnd);
        }
        checkArea(static_cast<std::int64_t>(takenUntil_.size()) * rows_);
    }

    bool hasBackgrounds() const { return hasBackgrounds_; }

    Image picture() const {
        Image image = blankImage(static_cast<std::int64_t>(takenUntil_.size()), rows_);
        for (const auto& [area, colour] : cells_) {
            for (int y = area.top; y < area.bottom(); ++y) {
                for (int x = area.left; x < area.right(); ++x) setPixel(image, {x, y}, colour);
            }
        }
        return image;
    }

private:
    static void checkArea(std::int64_t area) {
        if (area > kMaxTableArea) {
            throw InputError(fmt::format("the HTML table is too large: the limit is {} cells, spans included",
                                         withCommas(kMaxTableArea)));
        }
    }

    static std::int64_t spanOf(std::string_view attribute) {
        const std::string text = attributeText(attribute);
        std::string_view value = text;
        return std::min(parseCoordinate(takeWhile(value, kDigits)).value_or(1), kMaxTableArea + 1);
    }

    Pixel shownOver(Pixel behind, const HtmlElement& element) {
        std::string value(backgroundIn(attributeText(element.style)));
        if (value.empty()) value = attributeText(element.bgcolor);
        if (value.empty()) return behind;
        hasBackgrounds_ = true;
        const auto colour = parseBackground(value);
        if (!colour)
            throw InputError(
                fmt::format("row {} of the HTML table has the unknown background {}", rows_ + 1, excerpt(value)));
        const auto mix = [&](int front, int back) {
            return static_cast<std::uint8_t>((front * colour->alpha + back * (255 - colour->alpha) + 127) / 255);
        };
        return {mix(colour->red, behind.red), mix(colour->green, behind.green), mix(colour->blue, behind.blue), 255};
    }

    void addRow(const HtmlRow& row, Pixel rowColour, int sectionEnd) {
        std::size_t column = 0;
        for (const HtmlElement& cell : row.cells) {
            while (column < takenUntil_.size() && takenUntil_[column] > rows_) ++column;
            const auto width = static_cast<int>(std::max<std::int64_t>(spanOf(cell.colspan), 1));
            // A span stops at the end of its section, and 0 means as far as that.
            const std::int64_t rowSpan = spanOf(cell.rowspan);
            const auto height = static_cast<int>(rowSpan == 0 ? sectionEnd - rows_
                                                              : std::min<std::int64_t>(rowSpan, sectionEnd - rows_));
            const Rect area{static_cast<int>(column), rows_, width, height};
            // Cells can overlap, so their sum is held to the limit as well as the table's size.
            checkArea(paintedArea_ += area.size().area());
            checkArea(std::int64_t{area.right()} * sectionEnd);

            takenUntil_.resize(std::max<std::size_t>(takenUntil_.size(), area.right()));
            for (int i = 0; i < width; ++i, ++column)
                takenUntil_[column] = std::max(takenUntil_[column], area.bottom());
            cells_.emplace_back(area, shownOver(rowColour, cell));
        }
        ++rows_;
    }

    std::vector<std::pair<Rect, Pixel>> cells_;
    std::vector<int> takenUntil_;  ///< For each column, the first row that no cell covers yet.
    int rows_ = 0;
    std::int64_t paintedArea_ = 0;
    bool hasBackgrounds_ = false;
};

}  // namespace

Pattern readHtmlTable(const Lines& lines, ImageOptions options) {
    HtmlPage page = parseHtml(lines.rest());
    std::erase_if(page.tables, [](const HtmlTable& table) { return table.cellCount == 0; });
    if (page.tables.empty()) throw InputError("the HTML has no table with cells");
    const Layout layout(std::move(*std::ranges::max_element(page.tables, {}, &HtmlTable::cellCount)));
    if (!layout.hasBackgrounds()) {
        throw InputError("no cell of the HTML table has a background colour in a bgcolor or style attribute");
    }

    // The usual threshold allows for the noise of JPEG, of which a table has none.
    if (options.threshold == ImageOptions{}.threshold) options.threshold = 1;
    Pattern pattern = patternFromPixels(layout.picture(), options);
    if (options.fill) pattern.cells = filled(pattern.cells, *options.fill);
    if (page.tables.size() > 1)
        pattern.warnings.emplace_back("the page has more than one table, and only the largest was read");
    if (page.cutShort) pattern.warnings.emplace_back("the table never closes, so it may be cut short");
    if (page.hasStyleSheetBackgrounds) {
        pattern.warnings.emplace_back(
            "the page's style sheet was ignored; only bgcolor and style attributes were read");
    }
    return pattern;
}

}  // namespace chromalife::formats
