#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chromalife::tables {

/// Throws InputError, as "line 12: ...".
[[noreturn]] void failAt(int line, std::string_view problem);

struct RuleLine {
    int number = 0;
    std::string_view text;  ///< Without its end.

    /// What comes before any #, trimmed.
    std::string_view content() const;
    [[noreturn]] void fail(std::string_view problem) const { failAt(number, problem); }
    /// `word` as a number within the bounds. Fails otherwise, and calls it `what`.
    int numberIn(std::string_view word, std::string_view what, int least, int most) const;
};

/// The lines of a stretch of a .rule file.
class RuleLines {
public:
    RuleLines(std::string_view text, int firstNumber) : rest_(text), number_(firstNumber) {}

    std::optional<RuleLine> next();
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    int number_;
};

/// Removes the first word from `text`. Blanks and any of `separators` end words. Empty if none is left.
std::string_view takeWord(std::string_view& text, std::string_view separators = {});

/// UTF-8 with one space for each run of blanks and control characters, cut to at most `mostBytes`.
std::string onOneLine(std::string_view text, std::size_t mostBytes);

}  // namespace chromalife::tables
