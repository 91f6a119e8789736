// Wolfram's elementary rules, such as W30, as Golly runs them: live cells stay, and each row gives birth to the next.
#include <fmt/core.h>

#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

std::optional<Rule> readWolfram(std::string_view text) {
    if (text.size() < 2 || text.find_first_of("Ww") != 0) return std::nullopt;
    if (text.find_first_not_of("0123456789", 1) != std::string_view::npos) return std::nullopt;
    const std::optional<std::uint8_t> number = parseInteger<std::uint8_t>(text.substr(1));
    if (!number) throw Mistake("needs an even number from 0 to 254 after W");
    if (*number % 2 != 0) {
        throw Mistake("has an odd number, so cells would be born in all of empty space: only even ones run");
    }
    return Rule{BlockRule::elementary(*number)};
}

std::optional<std::string> writeWolfram(const Rule& whole) {
    const auto* rule = std::get_if<BlockRule>(&whole.family);
    const std::optional<int> number = rule != nullptr && whole.states == 2 ? rule->wolframNumber() : std::nullopt;
    return number ? std::optional(fmt::format("W{}", *number)) : std::nullopt;
}

}  // namespace

const Spelling kWolfram{readWolfram, writeWolfram};

}  // namespace chromalife::spelling
