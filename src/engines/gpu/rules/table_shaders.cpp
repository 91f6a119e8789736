// What shaders/rules/table_step.glsl needs to be told.
#include "gpu/rules/rule_shaders.hpp"
#include "gpu/rules/tree_logic.hpp"

namespace chromalife::gpu {
namespace {

/// More would take a driver too long to compile.
constexpr int kMostGates = 1500;
/// Against a word of Conway's rule.
constexpr double kCostOfAWalk = 200;

}  // namespace

RuleShaders shadersFor(const TableRule& rule, int states) {
    const RuleTree& tree = rule.table->tree;
    const LiveStates live = Rule{rule, states}.liveStates();
    gl::Variant variant{.numbers = {{"SEES_STATES", 1}}, .files = {{"JOB", "rules/table_step.glsl"}}};

    RuleShaders shaders;
    if (const std::optional<TreeLogic> logic = logicFor(tree, live, kMostGates)) {
        variant.texts["TABLE"] = logic->glsl;
        shaders.cost = 4 * cellPlanesFor(states) + logic->gates / kConwayOperations;
    } else {
        variant.files["TABLE"] = "rules/tree_walk.glsl";
        variant.numbers.insert({{"ROOT", static_cast<int>(tree.root)},
                                {"ODD_ARE_LIVE", live == LiveStates::Odd},
                                {"FILLS_EMPTY_SPACE", rule.fillsEmptySpace()}});
        shaders.tree = {rule.table, &tree};
        shaders.cost = kCostOfAWalk;
    }
    shaders.jobCost = shaders.cost;
    shaders.stepping.fill(variant);
    shaders.sources.fill(blockSourcesVariant(rule.mask(), {0, std::popcount(rule.mask())}));
    return shaders;
}

}  // namespace chromalife::gpu
