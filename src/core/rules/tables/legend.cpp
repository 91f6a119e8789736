#include "core/rules/tables/legend.hpp"

#include <algorithm>
#include <cmath>

#include "core/rules/tables/table_limits.hpp"
#include "core/text.hpp"

namespace chromalife::tables {
namespace {

constexpr std::size_t kNumbersOfColour = 4;
constexpr std::size_t kNumbersOfGradient = 6;

/// The numbers that a line starts with, up to those of a gradient. A remark may follow the last without a blank.
std::vector<int> leadingNumbers(std::string_view text) {
    std::vector<int> numbers;
    while (numbers.size() < kNumbersOfGradient) {
        const std::string_view word = takeWord(text, ",");
        int number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc{}) break;
        numbers.push_back(number);
        if (end != word.data() + word.size()) break;
    }
    return numbers;
}

StateLegend::Srgb colourOf(std::span<const int> channels) {
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(std::clamp(channels[index], 0, 255)); };
    return {channel(0), channel(1), channel(2)};
}

struct Gradient {
    StateLegend::Srgb first;
    StateLegend::Srgb last;

    /// It runs from state 1 to the highest.
    StateLegend::Srgb at(int state, int states) const {
        const double along = (state - 1.0) / std::max(states - 2, 1);
        StateLegend::Srgb colour;
        std::ranges::transform(first, last, colour.begin(), [&](double from, double to) {
            return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, along)));
        });
        return colour;
    }
};

}  // namespace

void readStateNames(const Section& section, std::span<StateLegend> legend) {
    RuleLines lines = section.lines();
    while (const std::optional<RuleLine> line = lines.next()) {
        std::string_view text = line->text;
        const std::size_t state = parseInteger<std::size_t>(takeWord(text)).value_or(legend.size());
        if (state < legend.size()) legend[state].name = onOneLine(text, kMaxStateNameBytes);
    }
}

std::vector<int> readSoupShares(const Section& section, int states) {
    constexpr int kLargestShare = 1000;
    std::vector<int> shares(states);
    RuleLines lines = section.lines();
    while (const std::optional<RuleLine> line = lines.next()) {
        if (line->content().empty()) continue;
        const std::vector<int> numbers = leadingNumbers(line->content());
        if (numbers.size() != 2 || numbers[0] < 1 || numbers[0] >= states || numbers[1] < 1 ||
            numbers[1] > kLargestShare)
            line->fail("a line of @SOUP is one of the rule's states but 0, then its share, from 1 to 1000");
        shares[numbers[0]] = numbers[1];
    }
    return std::ranges::max(shares) > 0 ? shares : std::vector<int>();
}

void readStateColours(const Section& section, std::span<StateLegend> legend) {
    const int states = static_cast<int>(legend.size());
    // A later line overrides an earlier. Only the last gradient is worked out, so that many cost no more than one.
    std::optional<Gradient> gradient;
    std::vector<int> linesOfStates(states);
    int lineOfGradient = 0;

    RuleLines lines = section.lines();
    while (const std::optional<RuleLine> line = lines.next()) {
        const std::vector<int> numbers = leadingNumbers(line->content());
        if (numbers.empty()) continue;
        if (numbers.size() < kNumbersOfColour) line->fail("a colour is a state, then its red, green and blue");
        if (numbers.size() == kNumbersOfGradient) {
            gradient = {colourOf(numbers), colourOf(std::span(numbers).last(3))};
            lineOfGradient = line->number;
        } else if (numbers[0] >= 0 && numbers[0] < states) {
            legend[numbers[0]].colour = colourOf(std::span(numbers).subspan(1));
            linesOfStates[numbers[0]] = line->number;
        }
    }
    if (!gradient) return;
    for (int state = 1; state < states; ++state) {
        if (linesOfStates[state] < lineOfGradient) legend[state].colour = gradient->at(state, states);
    }
}

}  // namespace chromalife::tables
