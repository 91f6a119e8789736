#pragma once

#include <optional>
#include <string>

#include "core/rules/tables/rule_tree.hpp"
#include "core/states.hpp"

namespace chromalife::gpu {

struct TreeLogic {
    std::string glsl;  ///< Defines stepWord() for shaders/rules/table_step.glsl.
    int gates = 0;
};

/// A tree as bitwise operations on 32 cells at once. Nothing if that would take more than `mostGates`.
std::optional<TreeLogic> logicFor(const RuleTree& tree, LiveStates live, int mostGates);

}  // namespace chromalife::gpu
