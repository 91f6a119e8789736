// Small files that stand for vast patterns, whose figures follow from arithmetic.
#pragma once

#include <fmt/core.h>

#include <string>

namespace chromalife::testing {

/// A square of 2^level cells, with this 8x8 leaf in each square of 8x8.
inline std::string tiledWith(std::string_view leaf, int level) {
    std::string text = fmt::format("[M2]\n#R B3/S23\n{}\n", leaf);
    for (int at = 4; at <= level; ++at) text += fmt::format("{0} {1} {1} {1} {1}\n", at, at - 3);
    return text;
}

/// 4^(level - 2) cells, which never change. The one at the origin's lower right is (0, 1).
inline std::string fieldOfBlocks(int level) {
    return tiledWith("**$**$", level);
}

/// 3 * 4^(level - 3) cells, with a period of 2.
inline std::string fieldOfBlinkers(int level) {
    return tiledWith("$$..***$", level);
}

}  // namespace chromalife::testing
