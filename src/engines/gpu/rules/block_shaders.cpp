#include <bit>

#include "core/colour_settings.hpp"
#include "gpu/rules/logic.hpp"
#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {
namespace {

constexpr std::array<std::string_view, 9> kCells{"nw", "n", "ne", "w", "c", "e", "sw", "s", "se"};
constexpr std::array<std::string_view, 5> kCountBits{"ones", "twos", "fours", "eights", "alive"};
/// Bitwise operations for a word of Conway's rule, with its shifts and sums.
constexpr double kConwayOperations = 25;

/// The inputs that cannot occur, eights with another bit, may answer as they like: as 8 does, or as if eights were 0.
Logic countedLogic(std::string_view name, Counts counts) {
    std::optional<Logic> best;
    for (const bool eightsDecide : {false, true}) {
        TruthTable table;
        for (unsigned row = 0; row < 32; ++row) {
            const unsigned low = (row >> 4U & 1U) | (row >> 2U & 2U) | (row & 4U);
            const unsigned count = (row & 2U) != 0 && (eightsDecide || low == 0) ? 8 : low;
            table[row] = (((row & 1U) != 0 ? counts.survival : counts.birth) >> count & 1U) != 0;
        }
        Logic logic = compileLogic(name, kCountBits, table);
        if (!best || logic.operations < best->operations) best = std::move(logic);
    }
    return *best;
}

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

gl::Variant sourcesVariant(const BlockRule& rule, bool persistence) {
    int neighbours = 0;
    forEachCellOf(Rect{-1, -1, 3, 3},
                  [&](Point at) { neighbours |= rule.covers(at) ? 1 << (4 * at.y + at.x + 5) : 0; });
    const Range counts = sourceCounts(rule, persistence);
    return {.numbers = {{"NEIGHBOURS", neighbours}, {"MIN_SOURCES", counts.least}, {"MAX_SOURCES", counts.most}},
            .files = {{"SOURCES", "rules/block_sources.glsl"}}};
}

RuleShaders::Pipeline pipelineFor(bool counted, bool alternates, int operations, int states) {
    // Two digests, of two words or three; a word of each plane; and the live cells shifted east and west.
    const int held = 2 * (counted ? 2 : 3) + cellPlanesFor(states) + 2;
    const bool plain = counted && states == 2 && !alternates;
    const int most = plain ? 16 : states > 18 || operations > 400 ? 1 : states > 6 || operations > 250 ? 2 : 4;
    return {.heldWords = held, .scratchWords = counted ? 0 : operations / 6, .mostGenerations = most, .plain = plain};
}

}  // namespace

RuleShaders shadersFor(const BlockRule& rule, int states) {
    const bool counted = rule.neighbourhood == Neighbourhood::Moore && rule.counts();
    const auto logicOf = [&](std::string_view name, std::uint64_t generation) {
        const BlockRule stored{rule.neighbourhood, rule.storedTable(generation)};
        return counted ? countedLogic(name, stored.counts().value()) : compileLogic(name, kCells, stored.table);
    };
    const Logic even = logicOf("evenFate", 0);
    const Logic odd = rule.alternates() ? logicOf("oddFate", 1) : Logic{"#define oddFate evenFate\n"};

    RuleShaders shaders;
    for (const bool flag : {false, true}) {
        shaders.stepping[flag ? 1 : 0] = {
            .numbers = {{"STATES", states},
                        {"CONWAY", rule == std::get<BlockRule>(Rule{}.family)},
                        {"STARTS_ODD", flag && rule.alternates()}},
            .files = {{"RULE", counted ? "rules/counted.glsl" : "rules/tabled.glsl"}, {"JOB", "rules/block_step.glsl"}},
            .texts = {{"LOGIC", even.glsl + odd.glsl}}};
        shaders.sources[flag ? 1 : 0] = sourcesVariant(rule, flag);
    }
    shaders.pipeline = pipelineFor(counted, rule.alternates(), std::max(even.operations, odd.operations), states);
    shaders.cost = (1 + even.operations / kConwayOperations) * static_cast<int>(std::bit_width(states - 1U));
    shaders.jobCost = 4 * shaders.cost;
    return shaders;
}

}  // namespace chromalife::gpu
