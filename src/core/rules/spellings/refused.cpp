// Rules that other programs run and we do not, so that a message can say what they are.
#include <array>

#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

constexpr std::array<std::string_view, 3> kConstructorRules{"jvn29", "nobili32", "hutton32"};

/// Such as b4/s345l or 12/4/3le. X, Y and Z count from ten to twelve, and a letter after L picks the neighbours.
bool isTriangular(std::string_view text) {
    const std::size_t mark = text.find_first_not_of("0123456789xyz/bscg");
    if (mark == std::string_view::npos || text[mark] != 'l') return false;
    return text.find_first_of("0123456789/") < mark && text.size() <= mark + 2 &&
           text.find_first_not_of("beiorv", mark + 1) == std::string_view::npos;
}

std::optional<Rule> readRefused(std::string_view original) {
    const std::string text = lowerCase(original);
    if (std::ranges::find(kConstructorRules, text) != kConstructorRules.end()) {
        throw Mistake(
            "is one of the rules for von Neumann's machines that are built into Golly, which Chromalife does not run");
    }
    if (isTriangular(text)) throw Mistake(kOnTriangles);
    return std::nullopt;
}

std::optional<std::string> writeNothing(const Rule& /*rule*/) {
    return std::nullopt;
}

}  // namespace

const Spelling kRefused{readRefused, writeNothing};

}  // namespace chromalife::spelling
