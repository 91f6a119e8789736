#pragma once

#include <string>
#include <string_view>

namespace chromalife::formats {

struct TableMarkup {
    /// The page's table tags alone, with only the attributes that bear on a background or a span.
    std::string html;
    bool cutShort = false;  ///< A table is still open at the end.
    bool hasStyleSheetBackgrounds = false;
};

/// Sifts a page for the HTML parser. Given whole pages, Gumbo takes quadratic time over deep nesting or many
/// attributes, takes a hundred times the file's size in memory, and aborts on some mixtures of tables with SVG or
/// forms. What is left after sifting can be counted exactly: this throws InputError past the limits on tags and
/// nesting.
TableMarkup siftTableMarkup(std::string_view page);

}  // namespace chromalife::formats
