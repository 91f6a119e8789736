#pragma once

#include <memory>

#include "core/rules/rule.hpp"
#include "hashlife/stepping/node_store.hpp"

namespace chromalife::hashlife {

/// All that HashLife knows of a rule. Any rule fits that has at most 256 states, looks one cell away, and leaves empty
/// space empty.
class LeafKernel {
public:
    /// The planes of four leaves, in the order of Quarters.
    using Square = std::array<const Plane*, 4>;

    virtual ~LeafKernel() = default;

    /// Writes the planes of the middle 16x16 cells of the square, as they are after a leap of at most 8 generations.
    /// Threads call it at once.
    virtual void step(const Square& square, Leap leap, Plane* middle) const = 0;
};

/// For a BlockRule with any number of states. It works on whole rows of bits, with the best SIMD that Highway finds.
std::unique_ptr<LeafKernel> makeBitKernel(const Rule& rule);
/// For a TableRule. It works cell by cell, where anything has changed.
std::unique_ptr<LeafKernel> makeTableKernel(const TableRule& rule);

}  // namespace chromalife::hashlife
