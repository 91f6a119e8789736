#include "app/show/show_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "app/show/show_reader.hpp"
#include "app/show/table_reader.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::app {
namespace {

std::vector<std::string> linesOf(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream stream{std::string(text)};
    for (std::string line; std::getline(stream, line);) {
        if (line.ends_with('\r')) line.pop_back();
        lines.push_back(std::move(line));
    }
    return lines;
}

bool isBlank(const std::string& line) {
    return trimmed(line).empty();
}

/// The kinds of the blocks, by the index of the line on which each has its header.
std::map<std::size_t, std::string> headersIn(const toml::table& root) {
    std::map<std::size_t, std::string> headers;
    for (const auto& [key, node] : root) {
        if (!node.is_array()) continue;
        const toml::array& tables = *node.as_array();
        if (tables.empty() || tables.front().as_table()->is_inline())
            throw InputError(
                fmt::format("this show can be edited here only if each {0} starts with [[{0}]]", key.str()));
        for (const toml::node& table : tables) headers.emplace(lineOf(table) - 1, usualKey(key.str()));
    }
    return headers;
}

}  // namespace

ShowText::ShowText(std::string_view text) : lineEnd_(text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n") {
    const std::map<std::size_t, std::string> headers = headersIn(parseToml(text, kLongestShow));
    blocks_.emplace_back();
    std::size_t index = 0;
    for (std::string& line : linesOf(text)) {
        if (const auto header = headers.find(index++); header != headers.end()) {
            std::vector<std::string>& above = blocks_.back().lines;
            auto first = above.end();
            while (first != above.begin() && trimmed(*std::prev(first)).starts_with('#')) --first;
            Block block{header->second, {first, above.end()}};
            above.erase(first, above.end());
            blocks_.push_back(std::move(block));
        }
        blocks_.back().lines.push_back(std::move(line));
    }
}

std::string ShowText::text() const {
    std::vector<std::string> lines;
    for (const Block& block : blocks_) {
        if (!lines.empty()) lines.emplace_back();
        const auto last = std::find_if_not(block.lines.rbegin(), block.lines.rend(), isBlank);
        lines.insert(lines.end(), block.lines.begin(), last.base());
    }
    return fmt::format("{}{}", fmt::join(lines, lineEnd_), lineEnd_);
}

std::size_t ShowText::find(std::string_view kind, std::size_t index) const {
    std::size_t seen = 0;
    for (std::size_t place = 0; place < blocks_.size(); ++place) {
        if (blocks_[place].kind == kind && seen++ == index) return place;
    }
    throw InputError(fmt::format("the show has no {} {}", kind, index + 1));
}

void ShowText::add(std::string_view kind, std::string_view keys) {
    // After the last of its kind, and else at the end.
    const auto last =
        std::find_if(blocks_.rbegin(), blocks_.rend(), [&](const Block& block) { return block.kind == kind; });
    blocks_.insert(last == blocks_.rend() ? blocks_.end() : last.base(),
                   {std::string(kind), linesOf(fmt::format("[[{}]]\n{}", kind, keys))});
}

void ShowText::remove(std::string_view kind, std::size_t index) {
    blocks_.erase(blocks_.begin() + static_cast<std::ptrdiff_t>(find(kind, index)));
}

void ShowText::move(std::string_view kind, std::size_t from, std::size_t to) {
    const auto place = static_cast<std::ptrdiff_t>(find(kind, to));
    Block block = blocks_[find(kind, from)];
    remove(kind, from);
    blocks_.insert(blocks_.begin() + place, std::move(block));
}

void ShowText::set(std::string_view kind, std::size_t index, std::string_view key, const std::optional<Value>& value) {
    setLine(kind, index, key, value ? std::string(trimmed(tomlLine(key, *value))) : "");
}

void ShowText::setGlide(std::size_t cue, const Values& goals) {
    setLine("cue", cue, "to", goals.empty() ? "" : "to = " + inlineTableOf(goals));
}

void ShowText::setLine(std::string_view kind, std::size_t index, std::string_view key, const std::string& line) {
    std::vector<std::string>& lines = blocks_[find(kind, index)].lines;
    const toml::table root = parseToml(fmt::format("{}", fmt::join(lines, "\n")), kLongestShow);
    const toml::table& table = kind.empty() ? root : *root.begin()->second.as_array()->front().as_table();

    std::size_t lastLine = kind.empty() ? 0 : lineOf(table);
    for (const auto& [spelt, node] : table) {
        const toml::source_region& place = node.source();
        const bool oneValue = !node.is_table() || node.as_table()->is_inline();
        if (oneValue) lastLine = std::max<std::size_t>(lastLine, place.end.line);
        if (usualKey(spelt.str()) != key) continue;
        if (!oneValue) throw InputError(fmt::format("{} is a table of several lines, so change it in the file", key));
        // What follows the value is a comment. Columns count letters, so the one after it is looked for from there.
        const std::string& last = lines.at(place.end.line - 1);
        const std::size_t comment = last.find('#', place.end.column - 1);
        const std::string kept =
            comment == std::string::npos ? "" : last.substr(last.find_last_not_of(" \t", comment - 1) + 1);
        const auto after = lines.erase(lines.begin() + place.begin.line - 1, lines.begin() + place.end.line);
        if (!(line + kept).empty()) lines.insert(after, line + kept);
        return;
    }
    if (!line.empty()) lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(lastLine), line);
}

std::string inlineTableOf(const Values& values) {
    std::vector<std::string> pairs;
    for (const auto& [name, value] : values) pairs.emplace_back(trimmed(tomlLine(name, value)));
    return fmt::format("{{ {} }}", fmt::join(pairs, ", "));
}

std::string keysOf(const Drive& drive) {
    return tomlLine("signal", drive.signal) +
           (drive.action.empty() ? tomlLine("parameter", drive.parameter) : tomlLine("action", drive.action)) +
           tomlLine("amount", drive.amount);
}

}  // namespace chromalife::app
