// The tables of a web page, as a browser finds them, in one pass and in time proportional to the page's length.
// General HTML parsers take quadratic time over deep nesting or many attributes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chromalife::formats {

/// The attributes that bear on a background or a span, as the page spells them.
struct HtmlElement {
    std::string_view bgcolor;
    std::string_view style;
    std::string_view rowspan;
    std::string_view colspan;
};

struct HtmlRow : HtmlElement {
    std::vector<HtmlElement> cells;
};

struct HtmlSection : HtmlElement {
    /// In the order in which they are shown.
    enum class Kind { Head, Body, Foot };
    Kind kind = Kind::Body;
    std::vector<HtmlRow> rows;
};

struct HtmlTable : HtmlElement {
    std::vector<HtmlSection> sections;
    std::size_t cellCount = 0;
};

struct HtmlPage {
    std::vector<HtmlTable> tables;  ///< Nested ones too, in the order in which they open.
    bool cutShort = false;          ///< A table is still open at the end.
    bool hasStyleSheetBackgrounds = false;
};

/// The result points into `text`. Throws InputError past the limits on tags and nesting.
HtmlPage parseHtml(std::string_view text);

/// An attribute without its quotes and character references. No colour or number is spelled with a named character or
/// one beyond ASCII, so each of those becomes '?'.
std::string attributeText(std::string_view spelled);

}  // namespace chromalife::formats
