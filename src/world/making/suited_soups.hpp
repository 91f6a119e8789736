// Which soups show a rule off. What thrives from edge to edge may starve on an island.
#pragma once

#include "core/rules/named_rules.hpp"
#include "core/scene.hpp"

namespace chromalife {

/// Always true of the shapes that fill the whole soup.
bool suits(SoupShape shape, const Rule& rule);

/// For a shape that fills the whole soup, this is suitedDensity(rule).
double suitedDensity(const Rule& rule, SoupShape shape);

/// Puts a small block in place of the soup, if the rule is one that such a block shows off better.
void startFromSeedBlock(Scene& scene);

}  // namespace chromalife
