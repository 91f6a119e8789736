#include <fmt/core.h>
#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/images/css_colour.hpp"
#include "formats/images/html_markup.hpp"
#include "formats/images/pixels.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

using Elements = std::vector<const GumboElement*>;

struct DestroyOutput {
    void operator()(GumboOutput* output) const { gumbo_destroy_output(&kGumboDefaultOptions, output); }
};

Elements childrenOf(const GumboElement& parent) {
    Elements children;
    for (unsigned i = 0; i < parent.children.length; ++i) {
        const auto* child = static_cast<const GumboNode*>(parent.children.data[i]);
        if (child->type == GUMBO_NODE_ELEMENT) children.push_back(&child->v.element);
    }
    return children;
}

std::string_view attribute(const GumboElement& element, const char* name) {
    const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
    return found == nullptr ? "" : trimmed(found->value);
}

/// A table's groups of rows, in the order in which they are shown.
Elements sectionsOf(const GumboElement& table) {
    Elements sections;
    const Elements children = childrenOf(table);
    for (const GumboTag tag : {GUMBO_TAG_THEAD, GUMBO_TAG_TBODY, GUMBO_TAG_TFOOT}) {
        std::ranges::copy_if(children, std::back_inserter(sections),
                             [&](const GumboElement* child) { return child->tag == tag; });
    }
    return sections;
}

struct Candidate {
    const GumboElement* table;
    std::size_t cells = 0;
};

void findTables(const GumboElement& element, std::vector<Candidate>& tables) {
    if (element.tag == GUMBO_TAG_TABLE) {
        Candidate candidate{&element};
        for (const GumboElement* section : sectionsOf(element)) {
            for (const GumboElement* row : childrenOf(*section)) candidate.cells += row->children.length;
        }
        if (candidate.cells > 0) tables.push_back(candidate);
    }
    for (const GumboElement* child : childrenOf(element)) findTables(*child, tables);
}

/// Lays out cells as a browser does, each with the colour that shows through it.
class Layout {
public:
    explicit Layout(const GumboElement& table) {
        const Pixel tableColour = shownOver({255, 255, 255, 255}, table);
        for (const GumboElement* section : sectionsOf(table)) {
            const Pixel sectionColour = shownOver(tableColour, *section);
            const Elements rows = childrenOf(*section);
            const int sectionEnd = rows_ + static_cast<int>(rows.size());
            for (const GumboElement* row : rows) addRow(*row, shownOver(sectionColour, *row), sectionEnd);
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

    static std::int64_t spanOf(const GumboElement& cell, const char* name) {
        std::string_view value = attribute(cell, name);
        return std::min(parseCoordinate(takeWhile(value, kDigits)).value_or(1), kMaxTableArea + 1);
    }

    Pixel shownOver(Pixel behind, const GumboElement& element) {
        std::string_view value = backgroundIn(attribute(element, "style"));
        if (value.empty()) value = attribute(element, "bgcolor");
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

    void addRow(const GumboElement& row, Pixel rowColour, int sectionEnd) {
        std::size_t column = 0;
        for (const GumboElement* cell : childrenOf(row)) {
            if (cell->tag != GUMBO_TAG_TD && cell->tag != GUMBO_TAG_TH) continue;
            while (column < takenUntil_.size() && takenUntil_[column] > rows_) ++column;
            const auto width = static_cast<int>(std::max<std::int64_t>(spanOf(*cell, "colspan"), 1));
            // A span stops at the end of its section, and 0 means as far as that.
            const std::int64_t rowSpan = spanOf(*cell, "rowspan");
            const auto height = static_cast<int>(rowSpan == 0 ? sectionEnd - rows_
                                                              : std::min<std::int64_t>(rowSpan, sectionEnd - rows_));
            const Rect area{static_cast<int>(column), rows_, width, height};
            // Cells can overlap, so their sum is held to the limit as well as the table's size.
            checkArea(paintedArea_ += area.size().area());
            checkArea(std::int64_t{area.right()} * sectionEnd);

            takenUntil_.resize(std::max<std::size_t>(takenUntil_.size(), area.right()));
            for (int i = 0; i < width; ++i, ++column)
                takenUntil_[column] = std::max(takenUntil_[column], area.bottom());
            cells_.emplace_back(area, shownOver(rowColour, *cell));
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

Pattern readHtmlTable(const Lines& lines) {
    const TableMarkup markup = siftTableMarkup(lines.rest());
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const std::unique_ptr<GumboOutput, DestroyOutput> page(
        gumbo_parse_with_options(&options, markup.html.data(), markup.html.size()));

    std::vector<Candidate> tables;
    findTables(page->root->v.element, tables);
    if (tables.empty()) throw InputError("the HTML has no table with cells");
    const Layout layout(*std::ranges::max_element(tables, {}, &Candidate::cells)->table);
    if (!layout.hasBackgrounds()) {
        throw InputError("no cell of the HTML table has a background colour in a bgcolor or style attribute");
    }

    Pattern pattern = patternFromPixels(layout.picture(), {.threshold = 1});
    if (tables.size() > 1)
        pattern.warnings.emplace_back("the page has more than one table, and only the largest was read");
    if (markup.cutShort) pattern.warnings.emplace_back("the table never closes, so it may be cut short");
    if (markup.hasStyleSheetBackgrounds) {
        pattern.warnings.emplace_back(
            "the page's style sheet was ignored; only bgcolor and style attributes were read");
    }
    return pattern;
}

}  // namespace chromalife::formats
