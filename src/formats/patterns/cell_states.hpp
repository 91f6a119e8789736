#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/pattern.hpp"

namespace chromalife::formats {

/// A file's rule as clean text. Throws InputError for one that is too long, since a part of it would be another rule.
std::string cleanRule(std::string_view rule);

/// Decides what a file's cell states mean, which depends on its rule.
class CellStates {
public:
    static constexpr int kCount = 256;

    /// `rule` is as the file spells it.
    explicit CellStates(std::string_view rule);

    /// Whether the rule is one that we run, and has no dying cells.
    bool onlyTwo() const { return count_ == 2; }
    bool allows(std::int64_t state) const { return state < count_; }
    /// Why a state is not allowed.
    std::string objectionTo(std::int64_t state) const;

    /// Our state for one that is allowed. Also notes that it occurs.
    int take(int state) {
        seen_[state] = true;
        if (family_ == Family::Ours) return state;
        return family_ == Family::Foreign ? std::min(state, 1) : state % 2;
    }

    /// Gives the pattern its rule, less any History, Super or Investigator, and warnings about the states that
    /// occurred.
    void report(Pattern& pattern) const;

private:
    enum class Family { Ours, Foreign, History, Investigator };

    std::string rule_;
    Family family_ = Family::Foreign;
    int count_ = kCount;
    std::array<bool, kCount> seen_{};
};

}  // namespace chromalife::formats
