#include "core/rules/tables/rule_tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {

RuleTree::Branch RuleTreeBuilder::node(int cell, std::span<const RuleTree::Branch> branches) {
    if (std::ranges::count(branches, branches.front()) == std::ssize(branches)) return branches.front();

    const std::string_view bytes(reinterpret_cast<const char*>(branches.data()), branches.size_bytes());
    const std::size_t hash = std::hash<std::string_view>{}(bytes) + static_cast<std::size_t>(cell);
    for (auto [known, end] = nodesByHash_.equal_range(hash); known != end; ++known) {
        const RuleTree::Branch twin = known->second;
        if (RuleTree::cellOf(twin) == cell && std::ranges::equal(tree_.branchesOf(twin), branches)) return twin;
    }
    if (tree_.branches.size() + branches.size() > RuleTree::kMostBranches) {
        throw InputError(fmt::format("the rule is too intricate: the limit on its compiled tree is {} branches",
                                     withCommas(RuleTree::kMostBranches)));
    }
    const auto added = static_cast<RuleTree::Branch>(RuleTree::kFirstNode + (tree_.branches.size() << 4U) + cell);
    tree_.branches.insert(tree_.branches.end(), branches.begin(), branches.end());
    nodesByHash_.emplace(hash, added);
    return added;
}

RuleTree RuleTreeBuilder::finish(RuleTree::Branch root) && {
    tree_.root = root;
    return std::move(tree_);
}

}  // namespace chromalife
