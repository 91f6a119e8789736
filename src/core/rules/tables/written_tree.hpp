#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/block_rule.hpp"
#include "core/rules/tables/rule_tree.hpp"
#include "core/rules/tables/sections.hpp"

namespace chromalife::tables {

/// An @TREE section as it was written. Every path asks for every cell, and for the middle one last.
struct WrittenTree {
    int states = 0;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    /// The places in a StateBlock that a path asks for, from the root on.
    std::vector<int> cells;
    /// For each node and state, an earlier node; or, from a node that asks for the middle, the next state.
    std::vector<std::uint32_t> children;

    std::uint32_t root() const { return static_cast<std::uint32_t>(children.size() / states - 1); }
    std::uint32_t child(std::uint32_t node, int state) const { return children[node * states + state]; }

    std::uint8_t next(const StateBlock& block) const {
        std::uint32_t at = root();
        for (const int cell : cells) at = child(at, block[cell]);
        return static_cast<std::uint8_t>(at);
    }
};

/// Throws InputError.
WrittenTree readWrittenTree(const Section& section);

}  // namespace chromalife::tables
