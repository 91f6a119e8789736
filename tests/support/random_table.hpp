// Seeded .rule files, for holding whatever runs tables against bgolly.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife::testing {

struct TableKind {
    std::string_view neighbourhood;
    int neighbours = 0;
    std::string_view symmetry;

    std::string name() const { return fmt::format("{}_{}", neighbourhood, symmetry); }
};

/// Every symmetry of every neighbourhood.
inline constexpr auto kTableKinds = std::to_array<TableKind>({
    {"Moore", 8, "none"},
    {"Moore", 8, "rotate4"},
    {"Moore", 8, "rotate8"},
    {"Moore", 8, "reflect_horizontal"},
    {"Moore", 8, "rotate4reflect"},
    {"Moore", 8, "rotate8reflect"},
    {"Moore", 8, "permute"},
    {"vonNeumann", 4, "none"},
    {"vonNeumann", 4, "rotate4"},
    {"vonNeumann", 4, "reflect_horizontal"},
    {"vonNeumann", 4, "rotate4reflect"},
    {"vonNeumann", 4, "permute"},
    {"hexagonal", 6, "none"},
    {"hexagonal", 6, "rotate2"},
    {"hexagonal", 6, "rotate3"},
    {"hexagonal", 6, "rotate6"},
    {"hexagonal", 6, "rotate6reflect"},
    {"hexagonal", 6, "permute"},
    {"oneDimensional", 2, "none"},
    {"oneDimensional", 2, "reflect"},
    {"oneDimensional", 2, "permute"},
});

/// Writes the lines of randomTable(). It draws only raw numbers, so a seed means the same with any standard library.
class RandomTableWriter {
public:
    RandomTableWriter(unsigned seed, int states) : random_(seed), states_(states) {}

    /// `any0` and its like, which take every state.
    std::string wildcards(int inputs) const {
        std::vector<int> all(states_);
        for (int state = 0; state < states_; ++state) all[state] = state;
        std::string lines = fmt::format("var any0={{{}}}\n", fmt::join(all, ","));
        for (int input = 1; input < inputs; ++input) lines += fmt::format("var any{}={{any0}}\n", input);
        return lines;
    }

    /// Each takes a few states in any order, and perhaps those of another.
    std::string variables() {
        std::string lines;
        for (const std::string_view name : kNames) {
            std::vector<std::string> values{state(), state(), state()};
            if (!lines.empty() && below(3) == 0) values.back() = kNames.front();
            lines += fmt::format("var {}={{{}}}\n", name, fmt::join(values, ","));
        }
        return lines;
    }

    /// Most inputs are wildcards, so that it often matches.
    std::string transition(int inputs) {
        std::vector<std::string> entries(inputs);
        for (int input = 0; input < inputs; ++input) entries[input] = fmt::format("any{}", input);
        std::string output = state();
        if (below(4) > 0) entries.front() = state();
        for (int count = 0; count < 2 + inputs / 3; ++count) {
            std::string& entry = entries[below(inputs)];
            entry = below(3) == 0 ? state() : std::string(kNames[below(kNames.size())]);
        }
        const std::string& echoed = entries[below(inputs)];
        if (below(3) > 0 && !echoed.starts_with("any")) output = echoed;
        return fmt::format("{},{}\n", fmt::join(entries, ","), output);
    }

private:
    /// Their alphabetical order, which decides between choices of values, is not that of their definitions.
    static constexpr std::array<std::string_view, 3> kNames{"p", "Z", "b"};

    std::size_t below(std::size_t count) { return random_() % count; }
    std::string state() { return std::to_string(below(states_)); }

    std::mt19937 random_;
    int states_;
};

/// A .rule file for a rule named "Random", with bound variables, variables as outputs, and variables that are defined
/// again. Empty space stays empty. With many more states than ten, few of its transitions match in a soup.
inline std::string randomTable(const TableKind& kind, unsigned seed, int states) {
    RandomTableWriter writer(seed, states);
    const int inputs = kind.neighbours + 1;
    std::string text = fmt::format("@RULE Random\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n{}\n", states,
                                   kind.neighbourhood, kind.symmetry, fmt::join(std::vector(inputs + 1, 0), ","));
    text += writer.wildcards(inputs);
    for (int line = 0; line < 16; ++line) {
        if (line % 8 == 0) text += writer.variables();
        text += writer.transition(inputs);
    }
    return text;
}

}  // namespace chromalife::testing
