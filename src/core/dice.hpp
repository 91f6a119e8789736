#pragma once

#include "core/colour_settings.hpp"
#include "core/hash.hpp"

namespace chromalife {

/// Answers numbered questions from a key. No answer depends on which others were asked.
template <typename Question>
class Dice {
public:
    explicit constexpr Dice(HashKey key) : key_(key) {}

    constexpr int roll(Question question, Range range) const {
        const std::uint64_t bits = cellHash(key_, {static_cast<int>(question), 0});
        return range.least + static_cast<int>(bits * static_cast<std::uint64_t>(range.most - range.least + 1) >> 32U);
    }
    constexpr bool chance(Question question, int perCent) const { return roll(question, {1, 100}) <= perCent; }

private:
    HashKey key_;
};

}  // namespace chromalife
