#include <bit>

#include "core/colour_settings.hpp"
#include "gpu/rules/logic.hpp"
#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {
namespace {

/// The fewest and the most live cells in the neighbourhood of a cell that needs a colour.
Range sourceCounts(const BlockRule& rule, bool persistence) {
    const BlockRule::Table lives = rule.storedTable(0) | rule.storedTable(1);
    Range counts{9, 1};
    for (unsigned block = 0; block < BlockRule::kBlocks; ++block) {
        const bool keepsColour = persistence && (block & BlockRule::kCentre) != 0;
        const int sources = std::popcount(block & rule.mask());
        if (lives[block] && !keepsColour) counts = {std::min(counts.least, sources), std::max(counts.most, sources)};
    }
    return {std::min(counts.least, counts.most), counts.most};
}

RuleShaders::Pipeline pipelineFor(bool counted, bool alternates, int operations, int states) {
    // Two digests, of two words or three; a word of each plane; and the live cells shifted east and west.
    const int held = 2 * (counted ? 2 : 3) + cellPlanesFor(states) + 2;
    const bool plain = counted && states == 2 && !alternates;
    const int most = plain ? 16 : states > 18 || operations > 400 ? 1 : states > 6 || operations > 250 ? 2 : 4;
    return {.heldWords = held, .scratchWords = counted ? 0 : operations / 6, .mostGenerations = most, .plain = plain};
}

}  // namespace

gl::Variant blockSourcesVariant(unsigned mask, Range counts) {
    int neighbours = 0;
    forEachCellOf(Rect{-1, -1, 3, 3},
                  [&](Point at) { neighbours |= (mask & BlockRule::bitOf(at)) != 0 ? 1 << (4 * at.y + at.x + 5) : 0; });
    return {.numbers = {{"NEIGHBOURS", neighbours}, {"MIN_SOURCES", counts.least}, {"MAX_SOURCES", counts.most}},
            .files = {{"SOURCES", "rules/block_sources.glsl"}}};
}

RuleShaders shadersFor(const BlockRule& rule, int states) {
    const Circuit even = circuitFor(rule, 0);
    const Circuit odd = rule.alternates() ? circuitFor(rule, 1) : even;
    const std::string logic =
        glslOf("evenFate", even) + (rule.alternates() ? glslOf("oddFate", odd) : "#define oddFate evenFate\n");
    const bool counted = even.counted;
    const auto operations = static_cast<int>(std::max(even.gates.size(), odd.gates.size()));

    RuleShaders shaders;
    for (const bool flag : {false, true}) {
        shaders.stepping[flag ? 1 : 0] = {
            .numbers = {{"STATES", states},
                        {"CONWAY", rule == std::get<BlockRule>(Rule{}.family)},
                        {"STARTS_ODD", flag && rule.alternates()}},
            .files = {{"RULE", counted ? "rules/counted.glsl" : "rules/tabled.glsl"}, {"JOB", "rules/block_step.glsl"}},
            .texts = {{"LOGIC", logic}}};
        shaders.sources[flag ? 1 : 0] = blockSourcesVariant(rule.mask(), sourceCounts(rule, flag));
    }
    shaders.pipeline = pipelineFor(counted, rule.alternates(), operations, states);
    shaders.cost = (1 + static_cast<double>(even.gates.size()) / kConwayOperations) *
                   static_cast<int>(std::bit_width(states - 1U));
    shaders.jobCost = 4 * shaders.cost;
    return shaders;
}

}  // namespace chromalife::gpu
