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

enum class Tag { Thead, Tbody, Tfoot, Td, Th, Tr, Caption, Table };
/// In the order of Tag, whose first three are in that of HtmlSection::Kind.
constexpr auto kTableTags =
    std::to_array<std::string_view>({"thead", "tbody", "tfoot", "td", "th", "tr", "caption", "table"});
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

/// Reads on from a tag's name, through its '>'. Nothing if the page ends within quotes.
std::optional<HtmlElement> takeAttributes(std::string_view& text) {
    constexpr std::string_view kGaps = " \t\r\n\f/";
    std::array<std::string_view, kKeptAttributes.size()> values;
    for (takeWhile(text, kGaps); !text.empty() && !takePrefix(text, ">"); takeWhile(text, kGaps)) {
        const std::size_t index = indexIn(kKeptAttributes, takeUntil(text, " \t\r\n\f/=>"));
        takeWhile(text, kWhiteSpace);
        if (!takePrefix(text, "=")) continue;
        takeWhile(text, kWhiteSpace);
        const std::string_view start = text;
        if (takePrefix(text, "\"") || takePrefix(text, "'")) {
            takeUntil(text, start.substr(0, 1));
            if (!takePrefix(text, start.substr(0, 1))) return std::nullopt;
        } else {
            takeUntil(text, " \t\r\n\f>");
        }
        if (index != kNone && values[index].empty()) values[index] = start.substr(0, start.size() - text.size());
    }
    return HtmlElement{values[0], values[1], values[2], values[3]};
}

/// Builds tables from their tags, supplying the sections, rows and closing tags that HTML lets a page leave out.
class TableBuilder {
public:
    explicit TableBuilder(std::vector<HtmlTable>& tables) : tables_(tables) {}

    void open(Tag tag, const HtmlElement& element) {
        if (++opened_ > kMaxTableTags) {
            throw InputError(
                fmt::format("the HTML table is too large: the limit is {} rows and cells; import it as a PNG image",
                            withCommas(kMaxTableTags)));
        }
        if (tag == Tag::Table) {
            openTable(element);
        } else if (inTable()) {
            openPart(tag, element);
        }
    }

    void close(Tag tag) {
        if (!inTable()) return;
        std::vector<Tag>& path = open_.back().path;
        path.erase(std::ranges::find(path, tag), path.end());
        if (tag == Tag::Table) open_.pop_back();
    }

    bool inTable() const { return !open_.empty(); }

private:
    struct OpenTable {
        std::size_t index;
        std::vector<Tag> path;  ///< What is open within it: a caption, or the first few of section, row and cell.
    };

    void openTable(const HtmlElement& element) {
        // Only a cell or a caption can hold a table. Anywhere else a new one ends the last.
        if (inTable() && open_.back().path.size() < 3 && open_.back().path != std::vector{Tag::Caption}) {
            open_.pop_back();
        }
        if (open_.size() == kMaxTableNesting) {
            throw InputError(fmt::format("the tables are nested too deeply: the limit is {}", kMaxTableNesting));
        }
        open_.push_back({tables_.size()});
        tables_.push_back({element});
    }

    void openPart(Tag tag, const HtmlElement& element) {
        HtmlTable& table = tables_[open_.back().index];
        std::vector<Tag>& path = open_.back().path;
        if (tag == Tag::Caption) {
            path = {tag};
        } else if (tag <= Tag::Tfoot) {
            table.sections.push_back({element, static_cast<HtmlSection::Kind>(tag)});
            path = {tag};
        } else if (tag == Tag::Tr) {
            if (path.empty() || path[0] == Tag::Caption) openPart(Tag::Tbody, {});
            table.sections.back().rows.push_back({element});
            path = {path[0], tag};
        } else {
            if (path.size() < 2) openPart(Tag::Tr, {});
            table.sections.back().rows.back().cells.push_back(element);
            ++table.cellCount;
            path = {path[0], Tag::Tr, tag};
        }
    }

    std::vector<HtmlTable>& tables_;
    std::vector<OpenTable> open_;
    std::size_t opened_ = 0;
};

}  // namespace

HtmlPage parseHtml(std::string_view text) {
    HtmlPage page;
    TableBuilder builder(page.tables);
    for (std::size_t start = text.find('<'); start != kNone; start = text.find('<')) {
        text.remove_prefix(start + 1);
        if (takePrefix(text, "!--")) {
            takeThrough(text, "-->");
            continue;
        }
        const bool closing = takePrefix(text, "/");
        if (text.empty() || !isLetter(text.front())) continue;
        const std::string_view name = takeUntil(text, " \t\r\n\f/>");
        const std::optional<HtmlElement> element = takeAttributes(text);
        if (!element) break;
        if (const std::size_t tag = indexIn(kTableTags, name); tag != kNone) {
            closing ? builder.close(static_cast<Tag>(tag)) : builder.open(static_cast<Tag>(tag), *element);
        } else if (const std::size_t opaque = indexIn(kOpaqueTags, name); opaque != kNone && !closing) {
            const std::string_view inside = takeThrough(text, fmt::format("</{}", kOpaqueTags[opaque]));
            if (kOpaqueTags[opaque] == "style" && contains(inside, "background")) page.hasStyleSheetBackgrounds = true;
        }
    }
    page.cutShort = builder.inTable();
    return page;
}

std::string attributeText(std::string_view spelled) {
    if (spelled.starts_with('"') || spelled.starts_with('\'')) spelled = spelled.substr(1, spelled.size() - 2);
    std::string text(takeUntil(spelled, "&"));
    while (takePrefix(spelled, "&")) {
        std::optional<std::uint32_t> code;
        if (takePrefix(spelled, "#x")) {
            code = parseHex(takeWhile(spelled, "0123456789abcdefABCDEF"));
        } else if (takePrefix(spelled, "#")) {
            code = parseInteger<std::uint32_t>(takeWhile(spelled, kDigits));
        } else {
            takeLetters(spelled);
        }
        takePrefix(spelled, ";");
        text.append(1, code && *code < 0x80 ? static_cast<char>(*code) : '?').append(takeUntil(spelled, "&"));
    }
    return std::string(trimmed(text));
}

}  // namespace chromalife::formats
