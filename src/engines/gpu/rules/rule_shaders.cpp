#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {

std::shared_ptr<const RuleShaders> shadersFor(const Rule& rule) {
    thread_local Rule lastRule;
    thread_local std::shared_ptr<const RuleShaders> last;
    if (last == nullptr || rule != lastRule) {
        const auto ofFamily = [&](const auto& family) { return shadersFor(family, rule.states); };
        last = std::make_shared<RuleShaders>(std::visit(ofFamily, rule.family));
        lastRule = rule;
    }
    return last;
}

}  // namespace chromalife::gpu
