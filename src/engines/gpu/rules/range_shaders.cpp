// What shaders/rules/range_step.glsl and range_sources.glsl need to be told.
#include <fmt/core.h>

#include <bitset>
#include <map>

#include "core/cell_map.hpp"
#include "core/rules/range_shapes.hpp"
#include "gpu/rules/range_runs.hpp"
#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {
namespace {

/// For a strip of several rows, within what software GL allows: see range_runs.hpp.
constexpr int kMostRunsPerThread = 3072;
constexpr double kCostOfARun = 25;
constexpr int kLongestStrip = 512;
/// Where each row is counted afresh, a long strip saves nothing.
constexpr int kStripCountedAfresh = 4;
constexpr int kLargestShortCount = 0x7fff;

/// The cells in some states, which the shader counts as if they were the live ones, and what each adds.
struct StateLayer {
    std::bitset<Rule::kMostStates> states;
    int weight;
};

/// A layer for each bit of the states' weights, with the states in which that differs from a dead cell's. So empty
/// space is in no layer.
std::vector<StateLayer> layersOf(const RangeRule& rule, int states) {
    const int dead = rule.weightOfState(0);
    std::vector<StateLayer> layers;
    for (int bit = 1; bit < 16; bit *= 2) {
        StateLayer layer{{}, (dead & bit) != 0 ? -bit : bit};
        for (int state = 1; state < states; ++state)
            layer.states[state] = ((rule.weightOfState(state) ^ dead) & bit) != 0;
        if (const auto same = std::ranges::find(layers, layer.states, &StateLayer::states); same != layers.end()) {
            same->weight += layer.weight;
        } else if (layer.states.any()) {
            layers.push_back(layer);
        }
    }
    return layers;
}

/// An expression for the dying cells of a layer: a tree of choices, which the lowest plane starts.
std::string dyingCellsOf(const StateLayer& layer, int states) {
    const int planes = cellPlanesFor(states);
    // By the number that the planes after the first hold, which is the state less one.
    std::vector<std::string> choices(std::size_t{1} << (planes - 1), "uvec4(0u)");
    for (int state = 2; state < states; ++state) choices[state - 1] = layer.states[state] ? "uvec4(~0u)" : "uvec4(0u)";
    for (int plane = 1; plane < planes; ++plane) {
        for (std::size_t i = 0; i < choices.size() / 2; ++i) {
            const std::string& clear = choices[2 * i];
            const std::string& set = choices[2 * i + 1];
            choices[i] = clear == set ? clear : fmt::format("either(planes[{}], {}, {})", plane, set, clear);
        }
        choices.resize(choices.size() / 2);
    }
    return choices[0];
}

std::string layerLogic(const std::vector<StateLayer>& layers, int states) {
    std::string cells;
    std::string weights;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const StateLayer& layer = layers[index];
        cells += fmt::format("layer == {} ? {}{} : ", index, layer.states[1] ? "planes[0] | " : "",
                             dyingCellsOf(layer, states));
        weights += fmt::format("layer == {} ? {} : ", index, layer.weight);
    }
    return fmt::format(
        "uvec4 cellsOfLayer(uvec4 planes[PLANES], int layer) {{ return {}uvec4(0u); }}\n"
        "int weightOfLayer(int layer) {{ return {}0; }}\n",
        cells, weights);
}

/// What the runs can add up to, over all the layers.
CountSpan sumsOf(const RangeRule& rule, int states, const RangeRuns& runs) {
    CountSpan ofACell;
    for (int state = 1; state < states; ++state) {
        const int weight = rule.weightOfState(state) - rule.weightOfState(0);
        ofACell = {std::min(ofACell.least, weight), std::max(ofACell.most, weight)};
    }
    CountSpan sums;
    forEachCellOf(Rect{0, 0, 1, 1}.grown(rule.range), [&](Point offset) {
        const int weight = offset == Point{} ? runs.middle : rule.weightAt(offset);
        sums.least += weight * (weight < 0 ? ofACell.most : ofACell.least);
        sums.most += weight * (weight < 0 ? ofACell.least : ofACell.most);
    });
    return sums;
}

/// The shader's counts run from 0 to `largest`, and are the rule's plus `excess`.
std::string testOf(std::string_view name, const CountSpans& spans, int excess, int largest) {
    std::string terms = "uvec4(0u)";
    for (const CountSpan span : spans) {
        const int least = std::max(span.least + excess, 0);
        const int most = std::min(span.most + excess, largest);
        if (least <= most) terms += fmt::format(" | within(counts, {}u, {}u)", least, most);
    }
    return fmt::format("uvec4 {}(uvec4 counts) {{ return {}; }}\n", name, terms);
}

/// What the storage needs to know, to find a cell's neighbours.
gl::Variant reachVariant(const RangeRule& rule) {
    gl::Variant variant{.numbers = {{"RADIUS", rule.range}}};
    if (rule.range > CellMap::kTileSide) variant.numbers["LOOKS_PAST_A_TILE"] = 1;
    return variant;
}

/// Adds the runs to the table, which they must start.
gl::Variant countingVariant(const RangeRule& rule, int states, const RangeRuns& runs,
                            const std::vector<StateLayer>& layers, std::vector<glm::ivec4>& table) {
    for (const auto* part : {&runs.whole, &runs.changes}) {
        for (const RangeRuns::Run& run : *part) table.emplace_back(run.row, run.first, run.length, run.weight);
    }
    const bool scaled =
        !rule.stateWeights.empty() || std::ranges::any_of(table, [](glm::ivec4 run) { return std::abs(run.w) != 1; });
    const CountSpan sums = sumsOf(rule, states, runs);
    const int largest = sums.most - sums.least;
    const int excessIfDead = -sums.least - rule.emptyCount();
    const int excessIfAlive =
        excessIfDead + (runs.middle - rule.weightAt({})) * (rule.weightOfState(1) - rule.weightOfState(0));
    std::string logic =
        testOf("born", rule.birth, excessIfDead, largest) + testOf("survives", rule.survival, excessIfAlive, largest);
    if (!rule.stateWeights.empty()) logic += layerLogic(layers, states);
    return {.numbers = {{"STATES", states},
                        {"WHOLE_RUNS", static_cast<int>(runs.whole.size())},
                        {"ALL_RUNS", static_cast<int>(table.size())},
                        {"STRIDE", runs.stride},
                        {"SCALED", scaled},
                        {"WEIGHS_STATES", !rule.stateWeights.empty()},
                        {"LAYERS", static_cast<int>(layers.size())},
                        {"COUNT_BITS", largest <= kLargestShortCount ? 16 : 32},
                        {"EMPTY_COUNT", -sums.least}},
            .files = {{"JOB", "rules/range_step.glsl"}},
            .texts = {{"LOGIC", logic}}};
}

/// Adds the candidates to the table, unless they lie on straight lines.
gl::Variant candidatesVariant(const RangeRule& rule, std::vector<glm::ivec4>& table) {
    const auto lists = rule.sourceCandidates();
    std::map<int, unsigned> directionsByLength{{0, 0}};
    for (unsigned direction = 0; direction < lists.size(); ++direction) {
        if (direction != 4) directionsByLength[static_cast<int>(lists[direction].size())] |= 1U << direction;
    }
    std::string terms = "0u";
    for (const auto& [length, directions] : directionsByLength) {
        if (length > 0) terms += fmt::format(" | (rank <= {} ? {}u : 0u)", length, directions);
    }
    const int longest = directionsByLength.rbegin()->first;
    const bool listed = !shapeOf(rule).solid();
    const auto first = static_cast<int>(table.size());
    forEachCellOf({0, 0, 9, listed ? longest : 0}, [&](Point entry) {
        const Point offset = entry.y < std::ssize(lists[entry.x]) ? lists[entry.x][entry.y] : Point{};
        table.emplace_back(offset.x, offset.y, 0, 0);
    });
    return {.numbers = {{"LISTED", listed}, {"FIRST_CANDIDATE", first}, {"LAST_RANK", longest}, {"MAX_SOURCES", 9}},
            .files = {{"SOURCES", "rules/range_sources.glsl"}},
            .texts = {{"DIRECTIONS", fmt::format("uint directionsWith(int rank) {{ return {}; }}\n", terms)}}};
}

}  // namespace

RuleShaders shadersFor(const RangeRule& rule, int states) {
    const RangeRuns runs = runsOf(rule);
    const std::vector<StateLayer> layers = layersOf(rule, states);
    const bool slides = !runs.changes.empty();
    const auto firstRow = static_cast<int>(layers.size() * runs.whole.size());
    const int laterRow = slides ? static_cast<int>(layers.size() * runs.changes.size()) : firstRow;

    RuleShaders::Range range{slides ? kLongestStrip : kStripCountedAfresh};
    while (range.stripRows > 1 && firstRow + (range.stripRows - 1) * laterRow > kMostRunsPerThread)
        range.stripRows /= 2;

    RuleShaders shaders;
    shaders.stepping.fill(countingVariant(rule, states, runs, layers, range.table).with(reachVariant(rule)));
    shaders.sources.fill(candidatesVariant(rule, range.table).with(reachVariant(rule)));
    shaders.range = std::move(range);
    shaders.cost = kCostOfARun * std::max(laterRow, 1);
    shaders.jobCost = kCostOfARun * std::max(firstRow, 1);
    return shaders;
}

}  // namespace chromalife::gpu
