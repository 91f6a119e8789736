// Compiles a truth table to bitwise GLSL, which then answers for 32 cells at once.
#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>

namespace chromalife::gpu {

/// Bit n is the answer for the inputs whose bits, the first input highest, spell n. There are at most nine.
using TruthTable = std::bitset<512>;

struct Logic {
    std::string glsl;
    int operations = 0;
};

/// The function `uint name(uint input, ...)`.
Logic compileLogic(std::string_view name, std::span<const std::string_view> inputs, const TruthTable& table);

}  // namespace chromalife::gpu
