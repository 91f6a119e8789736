// A cell's state is a number from 0 to 255. That 0 is dead is all that it means without a rule.
#pragma once

#include <array>
#include <cstdint>

namespace chromalife {

/// Which of a rule's states are live: drawn at full strength, counted by Density, and sources of colour.
enum class LiveStates {
    First,  ///< State 1. Any others are dying.
    All,    ///< Every state but 0, as under a rule table.
    Odd     ///< The even ones are marks, as under History.
};

constexpr bool isLive(int state, LiveStates live) {
    if (live == LiveStates::First) return state == 1;
    return live == LiveStates::All ? state != 0 : state % 2 == 1;
}

/// A state for each byte.
using StateMap = std::array<std::uint8_t, 256>;

/// Keeps the states that a rule with so many has, and kills the others.
constexpr StateMap statesBelow(int states) {
    StateMap map{};
    for (int state = 0; state < states; ++state) map[state] = static_cast<std::uint8_t>(state);
    return map;
}

/// Makes the live states 1, and kills the others.
constexpr StateMap onlyLive(LiveStates live) {
    StateMap map{};
    for (int state = 0; state < std::ssize(map); ++state) map[state] = isLive(state, live) ? 1 : 0;
    return map;
}

}  // namespace chromalife
