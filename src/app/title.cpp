#include "app/title.hpp"

#include <fmt/format.h>

#include "core/rules/named_rules.hpp"

namespace chromalife::app {

Notice titleOf(const World& world) {
    const Laws& laws = world.laws();
    const std::string mode(infoOf(laws.colour.mode).title);
    const NamedRule* named = findNamedRule(laws.rule);
    std::vector<std::string> traits;
    if (!world.name().empty()) traits.push_back(mode);
    if (laws.rule != Rule{}) traits.push_back(named != nullptr ? std::string(named->title) : toString(laws.rule));
    if (world.shape() != SoupShape::Uniform) traits.emplace_back(infoOf(world.shape()).name);
    if (laws.colour.persists()) traits.emplace_back("persistence");
    if (laws.colour.mutationRate() > 0) traits.push_back(fmt::format("mutation {:.3g}%", 100 * laws.colour.mutation));
    if (laws.colour.usesSpectrum()) traits.emplace_back("spectrum");
    return {Notice::Kind::Title, world.name().empty() ? mode : world.name(),
            fmt::format("{}", fmt::join(traits, " · "))};
}

}  // namespace chromalife::app
