// What shaders/rules/range_step.glsl and range_sources.glsl need to be told.
#include <fmt/format.h>

#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {
namespace {

/// Software GL stops a thread's loops after 65,535 turns. A run takes up to ten.
constexpr int kMostRunsPerThread = 4096;
constexpr double kCostOfARun = 25;
constexpr int kLongestStrip = 512;

std::string runOf(int row, int first, int last, int sign) {
    return fmt::format("ivec4({}, {}, {}, {})", row, first, last - first + 1, sign);
}

/// Adds the runs that turn the neighbourhood of the cell above into this cell's.
void addChanges(std::vector<std::string>& runs, const RangeRule& rule) {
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

RuleShaders shadersFor(const RangeRule& rule, int /*states*/) {
    std::vector<std::string> runs;
    for (int row = -rule.range; row <= rule.range; ++row) {
        runs.push_back(runOf(row, -rule.halfWidth(row), rule.halfWidth(row), 1));
    }
    const auto whole = static_cast<int>(runs.size());
    addChanges(runs, rule);
    const auto all = static_cast<int>(runs.size());
    const std::string logic =
        fmt::format("const ivec4 RUNS[{0}] = ivec4[{0}]({1});\n{2}{3}", all, fmt::join(runs, ", "),
                    testOf("born", rule.birth, 0), testOf("survives", rule.survival, 1));
    int diagonal = 0;
    while (rule.covers({diagonal + 1, diagonal + 1})) ++diagonal;
    int rows = kLongestStrip;
    while (whole + rows * (all - whole) > kMostRunsPerThread) rows /= 2;

    RuleShaders shaders;
    shaders.stepping.fill({.numbers = {{"RADIUS", rule.range}, {"WHOLE_RUNS", whole}, {"ALL_RUNS", all}},
                           .files = {{"JOB", "rules/range_step.glsl"}},
                           .texts = {{"LOGIC", logic}}});
    shaders.sources.fill({.numbers = {{"RADIUS", rule.range}, {"DIAGONAL", diagonal}, {"MAX_SOURCES", 9}},
                          .files = {{"SOURCES", "rules/range_sources.glsl"}}});
    shaders.shape = shaders.singleStep = {"range", LifeKernel::Range, 1, rows};
    shaders.cost = kCostOfARun * (all - whole);
    shaders.jobCost = kCostOfARun * whole;
    return shaders;
}

}  // namespace chromalife::gpu
