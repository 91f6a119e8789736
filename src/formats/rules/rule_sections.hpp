#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chromalife::formats {

/// A text in which .rule files stand before or after a pattern, as in a forum post or an RLE of Golly 5.
struct RuleSections {
    /// Each starts with as many empty lines as came before it, so that a mistake has the number of its line.
    std::vector<std::string> ruleFiles;
    /// The text with their lines left empty. It is itself empty if there are none.
    std::string rest;
};

/// Throws InputError if they are too many or too long.
RuleSections findRuleSections(std::string_view text);

}  // namespace chromalife::formats
