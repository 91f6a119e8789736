// All that the GPU engines know about a rule. Each family has a file here that works it out.
#pragma once

#include <array>
#include <bit>
#include <glm/vec4.hpp>
#include <memory>
#include <vector>

#include "core/colour_settings.hpp"
#include "core/rules/rule.hpp"
#include "gl/shader_source.hpp"

namespace chromalife::gpu {

/// Bitwise operations for a word of Conway's rule, with its shifts and sums: what a cost of 1 stands for.
inline constexpr double kConwayOperations = 25;

struct RuleShaders {
    /// For the stepping kernels, by the parity of the generation that they start from. JOB is one generation.
    std::array<gl::Variant, 2> stepping;
    /// For shaders/colour/sources.glsl: without persistence, and with it.
    std::array<gl::Variant, 2> sources;
    /// What a rule on the 3x3 block asks of shaders/life/pipeline.glsl.
    struct Pipeline {
        int heldWords = 0;        ///< That each stage keeps in registers, for each word of a row.
        int scratchWords = 0;     ///< That the rule's logic needs beside those.
        int mostGenerations = 1;  ///< Each is a copy of the logic, and more would take too long to compile.
        bool plain = false;       ///< Two states, by counts, and the same in every generation, which any kernel runs.
    };
    /// What a rule with a wide neighbourhood asks of shaders/life/range.comp.
    struct Range {
        int stripRows = 0;              ///< The most that a thread may take.
        std::vector<glm::ivec4> table;  ///< For shaders/rules/range_table.glsl.
    };
    /// A table has neither, and is stepped as a JOB.
    std::optional<Pipeline> pipeline;
    std::optional<Range> range;

    /// For uTree, if a table is too large to be made into logic.
    std::shared_ptr<const RuleTree> tree;

    /// The cost of a generation, against one of Conway's rule: in those kernels, and as a JOB.
    double cost = 1;
    double jobCost = 1;
};

/// Planes of bits: one for the live cells, and enough more to number the other states.
constexpr int cellPlanesFor(int states) {
    return 1 + static_cast<int>(std::bit_width(static_cast<unsigned>(states - 2)));
}

/// A cell's bit in each plane, that of plane 0 lowest: whether it is live, and then its state less one.
constexpr unsigned planeBitsOf(int state, LiveStates live) {
    return state == 0 ? 0 : (isLive(state, live) ? 1U : 0U) | static_cast<unsigned>(state - 1) << 1U;
}

/// For shaders/rules/block_sources.glsl. `mask` is as BlockRule::mask(), and `counts` are the fewest and the most
/// sources that a cell can have.
gl::Variant blockSourcesVariant(unsigned mask, Range counts);

RuleShaders shadersFor(const BlockRule& rule, int states);
RuleShaders shadersFor(const TableRule& rule, int states);
RuleShaders shadersFor(const RangeRule& rule, int states);

/// Shared, since compiling a table takes some milliseconds and a world has many copies.
std::shared_ptr<const RuleShaders> shadersFor(const Rule& rule);

}  // namespace chromalife::gpu
