#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/pattern.hpp"

namespace chromalife::formats {

/// Decides which of a file's cell states are alive, which depends on its rule.
class CellStates {
public:
    static constexpr int kCount = 256;

    /// `rule` is as the file spells it.
    explicit CellStates(std::string_view rule);

    /// Whether the rule is one that we run, under which any state above 1 is a mistake.
    bool onlyTwo() const { return family_ == Family::TwoState; }
    /// Why a state above 1 is refused when onlyTwo().
    std::string objectionTo(int state) const;

    /// Also notes that the state occurs.
    bool alive(int state) {
        seen_[state] = true;
        return family_ >= Family::History ? state % 2 == 1 : state != 0;
    }

    /// Gives the pattern its rule, less any History, Super or Investigator, and warnings about the states that
    /// occurred.
    void report(Pattern& pattern) const;

private:
    enum class Family { TwoState, Foreign, History, Investigator };

    std::string rule_;
    Family family_ = Family::Foreign;
    std::array<bool, kCount> seen_{};
};

}  // namespace chromalife::formats
