#pragma once

#include <vector>

#include "core/rules/circuit.hpp"

namespace chromalife::simd {

/// A Circuit as the life kernel runs it. Its wires share slots, so that even a long one stays in the first cache. The
/// inputs start in the slots of their own numbers.
struct Program {
    struct Instruction {
        Gate::Kind kind;
        Wire a;
        Wire b;
        Wire to;
    };

    /// For the step from `generation` to the next.
    Program(const BlockRule& rule, std::uint64_t generation);

    bool conway;  ///< Then the kernel has a quicker way.
    bool counted = false;
    std::vector<Instruction> instructions;
    Wire result = 0;
    Wire slots = 0;
};

}  // namespace chromalife::simd
