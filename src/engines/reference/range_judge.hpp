#pragma once

#include <optional>

#include "reference/patch.hpp"

namespace chromalife::reference {

/// As BlockJudge, for a RangeRule.
class RangeJudge {
public:
    explicit RangeJudge(const RangeRule& rule);

    void decideRow(const Patch& patch, int y, std::uint8_t* next) const;
    /// The first live cell in each list of RangeRule::sourceCandidates().
    std::size_t findSources(const Patch& patch, Point cell, Sources& sources) const;

private:
    /// Places side by side that have one weight. They count from the left side of the neighbourhood.
    struct Stretch {
        int first;
        int end;
        int weight;
    };

    const RangeRule& rule_;
    std::vector<std::vector<Stretch>> rows_;
    /// Made when first needed, which in Monochrome is never.
    mutable std::optional<std::array<std::vector<Point>, 9>> candidates_;
};

inline RangeJudge judgeFor(const RangeRule& rule, std::uint64_t /*generation*/) {
    return RangeJudge(rule);
}

}  // namespace chromalife::reference
