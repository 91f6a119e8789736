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

    /// Whether the rule is one that we know, and has only dead and live cells.
    bool onlyTwo() const { return onlyTwo_; }
    bool allows(std::int64_t state) const { return state < count_; }
    /// Why a state is not allowed.
    std::string objectionTo(std::int64_t state) const;

    /// Our state for one that is allowed. Also notes that it occurs.
    int take(int state) {
        seen_[state] = true;
        return state < firstByParity_ ? state : state % 2;
    }

    /// Gives the pattern its rule, and a warning if marks were left out.
    void report(Pattern& pattern) const;

private:
    std::string rule_;
    bool onlyTwo_ = false;
    /// From here on are marks that the rule lacks: all, if it is one that cannot have any, such as a wide one.
    int firstByParity_ = kCount;
    int count_ = kCount;  ///< A name may turn out to be a table's, so only a spelling limits it.
    std::array<bool, kCount> seen_{};
};

}  // namespace chromalife::formats
