// What shaders/rules/range_step.glsl and range_sources.glsl need to be told.
#include <fmt/core.h>

#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {
namespace {

/// Software GL stops a thread's loops after 65,535 turns. A run takes up to ten.
constexpr int kMostRunsPerThread = 4096;
constexpr double kCostOfARun = 25;
constexpr int kLongestStrip = 512;

/// As runAt() unpacks it: a byte each, and those that may be negative from -128.
std::uint32_t runOf(int row, int first, int last, int sign) {
    const auto byte = [](int value, unsigned place) { return static_cast<std::uint32_t>(value) << 8 * place; };
    return byte(row + 128, 0) | byte(first + 128, 1) | byte(last - first + 1, 2) | byte(sign + 128, 3);
}

/// Adds the runs that turn the neighbourhood of the cell above into this cell's.
void addChanges(std::vector<std::uint32_t>& runs, const RangeRule& rule) {
    for (int row = rule.range; row >= -rule.range - 1; --row) {
        const int now = rule.halfWidth(row);
        const int before = rule.halfWidth(row + 1);
        const auto [narrow, wide] = std::minmax(now, before);
        const int sign = now > before ? 1 : -1;
        if (narrow < 0) {
            runs.push_back(runOf(row, -wide, wide, sign));
        } else if (narrow < wide) {
            runs.push_back(runOf(row, -wide, -narrow - 1, sign));
            runs.push_back(runOf(row, narrow + 1, wide, sign));
        }
    }
}

/// `own` is what the cell itself adds to its count.
std::string testOf(std::string_view name, const CountSpans& spans, int own) {
    std::string terms = "uvec4(0u)";
    for (const CountSpan span : spans)
        terms += fmt::format(" | within(counts, {}u, {}u)", span.least + own, span.most + own);
    return fmt::format("uvec4 {}(uvec4 counts) {{ return {}; }}\n", name, terms);
}

}  // namespace

RuleShaders shadersFor(const RangeRule& rule, int states) {
    std::vector<std::uint32_t> runs;
    for (int row = -rule.range; row <= rule.range; ++row) {
        runs.push_back(runOf(row, -rule.halfWidth(row), rule.halfWidth(row), 1));
    }
    const auto whole = static_cast<int>(runs.size());
    addChanges(runs, rule);
    const auto all = static_cast<int>(runs.size());
    const std::string logic = testOf("born", rule.birth, 0) + testOf("survives", rule.survival, 1);
    int diagonal = 0;
    while (rule.covers({diagonal + 1, diagonal + 1})) ++diagonal;
    int rows = kLongestStrip;
    while (whole + rows * (all - whole) > kMostRunsPerThread) rows /= 2;

    RuleShaders shaders;
    shaders.stepping.fill(
        {.numbers = {{"STATES", states}, {"RADIUS", rule.range}, {"WHOLE_RUNS", whole}, {"ALL_RUNS", all}},
         .files = {{"JOB", "rules/range_step.glsl"}},
         .texts = {{"LOGIC", logic}}});
    shaders.sources.fill({.numbers = {{"RADIUS", rule.range}, {"DIAGONAL", diagonal}, {"MAX_SOURCES", 9}},
                          .files = {{"SOURCES", "rules/range_sources.glsl"}}});
    shaders.range = {rows, std::vector<glm::uvec4>(static_cast<std::size_t>(ceilDiv(all, 4)))};
    for (int run = 0; run < all; ++run) shaders.range->runs[run / 4][run % 4] = runs[run];
    shaders.cost = kCostOfARun * (all - whole);
    shaders.jobCost = kCostOfARun * whole;
    return shaders;
}

}  // namespace chromalife::gpu
