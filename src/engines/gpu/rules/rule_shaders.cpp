#include "gpu/rules/rule_shaders.hpp"

#include "platform/per_thread.hpp"

namespace chromalife::gpu {

std::shared_ptr<const RuleShaders> shadersFor(const Rule& rule) {
    struct Last {
        Rule rule;
        std::shared_ptr<const RuleShaders> shaders;
    };
    auto& last = platform::perThread<Last>();
    if (last.shaders == nullptr || rule != last.rule) {
        const auto ofFamily = [&](const auto& family) { return shadersFor(family, rule.states); };
        last = {rule, std::make_shared<RuleShaders>(std::visit(ofFamily, rule.family))};
    }
    return last.shaders;
}

}  // namespace chromalife::gpu
