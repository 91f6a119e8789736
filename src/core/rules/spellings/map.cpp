// MAP, then the rule's table in base64, and perhaps a number of states. The table's length gives the neighbourhood.
#include <fmt/core.h>

#include <bit>

#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view kPrefix = "MAP";

std::size_t lengthFor(const BlockRule& rule) {
    return static_cast<std::size_t>(ceilDiv(1 << std::popcount(rule.mask()), 6));
}

/// Which bit of the text answers for a block.
unsigned entryOf(const BlockRule& rule, int states, unsigned block) {
    unsigned entry = 0;
    for (unsigned bit = 256; bit != 0; bit >>= 1U) {
        if ((rule.mask() & bit) != 0) entry = entry << 1U | ((block & bit) != 0 ? 1U : 0U);
    }
    // With two states, and only then, Golly takes the bottom row of a hexagonal block first and the top row last.
    const bool rowsSwapped = rule.neighbourhood == Neighbourhood::Hexagonal && states == 2;
    return rowsSwapped ? entry >> 5U | (entry & 0b0011100U) | (entry & 3U) << 5U : entry;
}

/// `rest` follows a table: padding, then any states. Nothing if it is anything else.
std::optional<std::string_view> statesAfterTable(std::string_view rest) {
    if (rest.starts_with("==")) rest.remove_prefix(2);
    if (rest.empty()) return "2";
    return rest.starts_with('/') && parseInteger<int>(rest.substr(1)) ? std::optional(rest.substr(1)) : std::nullopt;
}

std::optional<Rule> readMap(std::string_view text) {
    if (lowerCase(text.substr(0, kPrefix.size())) != lowerCase(kPrefix)) return std::nullopt;
    text.remove_prefix(kPrefix.size());
    for (const auto neighbourhood : {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
        BlockRule rule{neighbourhood};
        if (text.size() < lengthFor(rule)) continue;
        const std::string_view digits = text.substr(0, lengthFor(rule));
        const std::optional<std::string_view> count = statesAfterTable(text.substr(digits.size()));
        if (!count) continue;
        if (const std::size_t odd = digits.find_first_not_of(kBase64); odd != std::string_view::npos) {
            throw Mistake(fmt::format("has a character that is not base64, at {}", inQuotes(text.substr(odd))));
        }
        const int states = readStates(*count);
        for (unsigned block = 0; block < BlockRule::kBlocks; ++block) {
            const unsigned entry = entryOf(rule, states, block);
            rule.table[block] = (kBase64.find(digits[entry / 6]) >> (5 - entry % 6) & 1U) != 0;
        }
        return Rule{rule, states};
    }
    throw Mistake(
        fmt::format("has {} characters after MAP, but needs 86 (22 for hexagons, 6 for von Neumann)", text.size()));
}

std::optional<std::string> writeMap(const Rule& whole) {
    const auto* rule = std::get_if<BlockRule>(&whole.family);
    if (rule == nullptr) return std::nullopt;
    std::vector<unsigned> digits(lengthFor(*rule));
    for (unsigned block = 0; block < BlockRule::kBlocks; ++block) {
        const unsigned entry = entryOf(*rule, whole.states, block);
        if (rule->table[block]) digits[entry / 6] |= 32U >> entry % 6;
    }
    std::string text(kPrefix);
    for (const unsigned digit : digits) text += kBase64[digit];
    return whole.states == 2 ? text : fmt::format("{}/{}", text, whole.states);
}

}  // namespace

const Spelling kMap{readMap, writeMap};

}  // namespace chromalife::spelling
