#include "formats/images/html_markup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

constexpr auto kTableTags =
    std::to_array<std::string_view>({"td", "tr", "th", "table", "tbody", "thead", "tfoot", "caption"});
/// Tags inside these are text, or are not shown.
constexpr auto kOpaqueTags =
    std::to_array<std::string_view>({"script", "style", "title", "textarea", "template", "xmp", "iframe"});
constexpr auto kKeptAttributes = std::to_array<std::string_view>({"bgcolor", "style", "rowspan", "colspan"});

template <std::size_t Count>
std::size_t indexIn(const std::array<std::string_view, Count>& names, std::string_view name) {
    for (std::size_t i = 0; i < Count; ++i) {
        if (name.size() == names[i].size() && startsWithAnyCase(name, names[i])) return i;
    }
    return kNone;
}

/// Removes all up to and including `end`, and returns what came before it.
std::string_view takeThrough(std::string_view& text, std::string_view end) {
    const std::string_view before = text.substr(0, findAnyCase(text, end));
    text.remove_prefix(std::min(text.size(), before.size() + end.size()));
    return before;
}

/// Each as it is spelled, quotes included.
using AttributeValues = std::array<std::string_view, kKeptAttributes.size()>;

/// Reads on from a tag's name, through its '>'.
AttributeValues takeAttributes(std::string_view& text) {
    constexpr std::string_view kGaps = " \t\r\n\f/";
    AttributeValues values;
    for (takeWhile(text, kGaps); !text.empty() && !takePrefix(text, ">"); takeWhile(text, kGaps)) {
        const std::size_t index = indexIn(kKeptAttributes, takeUntil(text, " \t\r\n\f/=>"));
        takeWhile(text, kWhiteSpace);
        if (!takePrefix(text, "=")) continue;
        takeWhile(text, kWhiteSpace);
        const std::string_view start = text;
        if (takePrefix(text, "\"") || takePrefix(text, "'")) {
            takeThrough(text, start.substr(0, 1));
        } else {
            takeUntil(text, " \t\r\n\f>");
        }
        if (index != kNone && values[index].empty()) values[index] = start.substr(0, start.size() - text.size());
    }
    return values;
}

class Sifter {
public:
    TableMarkup sift(std::string_view page) {
        for (std::size_t start = page.find('<'); start != kNone; start = page.find('<')) {
            page.remove_prefix(start + 1);
            if (takePrefix(page, "!--")) {
                takeThrough(page, "-->");
                continue;
            }
            const bool closing = takePrefix(page, "/");
            if (page.empty() || !isLetter(page.front())) continue;
            const std::string_view name = takeUntil(page, " \t\r\n\f/>");
            const AttributeValues values = takeAttributes(page);
            if (const std::size_t tag = indexIn(kTableTags, name); tag != kNone) {
                closing ? close(kTableTags[tag]) : open(kTableTags[tag], values);
            } else if (const std::size_t opaque = indexIn(kOpaqueTags, name); opaque != kNone && !closing) {
                const std::string_view inside = takeThrough(page, fmt::format("</{}", kOpaqueTags[opaque]));
                if (kOpaqueTags[opaque] == "style" && contains(inside, "background"))
                    markup_.hasStyleSheetBackgrounds = true;
            }
        }
        markup_.cutShort = depth_ > 0;
        return std::move(markup_);
    }

private:
    void open(std::string_view tag, const AttributeValues& values) {
        if (tag == "table" && ++depth_ > kMaxTableNesting) {
            throw InputError(fmt::format("the tables are nested too deeply: the limit is {}", kMaxTableNesting));
        }
        if (++opened_ > kMaxTableTags) refuseTags();
        markup_.html.append("<").append(tag);
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!values[i].empty()) markup_.html.append(" ").append(kKeptAttributes[i]).append("=").append(values[i]);
        }
        markup_.html += '>';
    }

    void close(std::string_view tag) {
        if (tag == "table" && depth_ > 0) --depth_;
        if (++closed_ > kMaxTableTags) refuseTags();
        markup_.html.append("</").append(tag).append(">");
    }

    [[noreturn]] static void refuseTags() {
        throw InputError(
            fmt::format("the HTML table is too large: the limit is {} rows and cells; import it as a PNG image",
                        withCommas(kMaxTableTags)));
    }

    TableMarkup markup_;
    int depth_ = 0;
    std::size_t opened_ = 0;
    std::size_t closed_ = 0;
};

}  // namespace

TableMarkup siftTableMarkup(std::string_view page) {
    return Sifter().sift(page);
}

}  // namespace chromalife::formats
