// Compiles a rule to bitwise gates, which then answer for as many cells at once as a word has bits.
#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/block_rule.hpp"

namespace chromalife {

/// Numbers the values in a Circuit: its inputs from 0, then a constant 0, then the result of each gate.
using Wire = std::uint16_t;

struct Gate {
    /// AndNot is `~a & b`, as SIMD instructions have it. No other negation is needed, because a stored table leaves
    /// empty space empty.
    enum class Kind : std::uint8_t { And, Or, Xor, AndNot };

    Kind kind;
    Wire a;
    Wire b;
};

/// Says whether a cell is alive in the next generation.
struct Circuit {
    /// The inputs are the ones, twos, fours and eights of the number of live neighbours, then the cell itself.
    /// Otherwise they are the nine cells of the block, in reading order.
    bool counted = false;
    std::vector<Gate> gates;  ///< Each reads only wires below its own.
    Wire result = 0;          ///< An input or the constant if there are no gates, else the last gate's.

    Wire inputs() const { return counted ? 5 : 9; }
    Wire zero() const { return inputs(); }
    Wire wireOf(std::size_t gate) const { return static_cast<Wire>(zero() + 1 + gate); }
};

/// The circuit of rule.storedTable(generation). It is counted if the rule only counts its eight neighbours. Compiling
/// any other takes milliseconds, so keep the answer.
Circuit circuitFor(const BlockRule& rule, std::uint64_t generation);

}  // namespace chromalife
