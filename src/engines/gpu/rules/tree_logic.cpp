// Every cell of a word goes down the tree at once. A node has a wire whose bits are the cells that arrive there, and
// passes to each child those whose neighbour is in one of the states that lead to it. What arrives at a leaf is the set
// of cells that take that state.
#include "gpu/rules/tree_logic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {
namespace {

using Branch = RuleTree::Branch;
/// An expression in GLSL.
using Wire = std::string;
constexpr const char* kNoCells = "0u";
constexpr const char* kAllCells = "~0u";

/// Writes each gate once, and none whose result is known.
class GateList {
public:
    int count() const { return static_cast<int>(wires_.size()); }
    const std::string& glsl() const { return glsl_; }

    Wire both(const Wire& a, const Wire& b) { return gate(a, '&', b, kAllCells, kNoCells); }
    Wire either(const Wire& a, const Wire& b) { return gate(a, '|', b, kNoCells, kAllCells); }

private:
    Wire gate(const Wire& a, char operation, const Wire& b, std::string_view neutral, std::string_view decisive) {
        if (a == neutral || b == decisive || a == b) return b;
        if (b == neutral || a == decisive) return a;
        const auto [known, added] = wires_.try_emplace(fmt::format("{} {} {}", a, operation, b));
        if (added) {
            known->second = fmt::format("t{}", wires_.size());
            glsl_ += fmt::format("    uint {} = {};\n", known->second, known->first);
        }
        return known->second;
    }

    std::map<std::string, Wire> wires_;
    std::string glsl_;
};

/// A state, by its bits in the planes, and whether it is among those wanted.
struct Case {
    unsigned bits;
    bool wanted;
};

/// The cells whose neighbour at `place` is in a wanted state, judged by the planes up to `plane`. Bits that stand for
/// no state never occur, and count as whatever is cheapest.
Wire cellsWanted(GateList& gates, int place, const std::vector<Case>& cases, int plane) {
    if (std::ranges::none_of(cases, &Case::wanted)) return kNoCells;
    if (std::ranges::all_of(cases, &Case::wanted)) return kAllCells;
    std::array<std::vector<Case>, 2> halves;
    for (const Case& each : cases) halves[each.bits >> plane & 1U].push_back(each);
    if (halves[0].empty() || halves[1].empty()) return cellsWanted(gates, place, cases, plane - 1);

    const Wire ifClear = cellsWanted(gates, place, halves[0], plane - 1);
    Wire ifSet = cellsWanted(gates, place, halves[1], plane - 1);
    const Wire set = fmt::format("around[{} * PLANES + {}]", place, plane);
    if (ifClear == ifSet) return ifSet;
    const Wire whereClear = ifSet == kAllCells ? ifClear : gates.both('~' + set, ifClear);
    return gates.either(whereClear, ifClear == kAllCells ? ifSet : gates.both(set, ifSet));
}

}  // namespace

std::optional<TreeLogic> logicFor(const RuleTree& tree, LiveStates live, int mostGates) {
    const int planes = cellPlanesFor(tree.states);
    GateList gates;
    // The highest comes first, which puts a node before all that it leads to, and the leaves last.
    std::map<Branch, Wire, std::greater<>> arriving{{tree.root, kAllCells}};
    while (RuleTree::isNode(arriving.begin()->first)) {
        const auto node = arriving.extract(arriving.begin());
        const std::span<const Branch> branches = tree.branchesOf(node.key());
        for (auto child = branches.begin(); child != branches.end(); ++child) {
            if (*child == 0 || std::find(branches.begin(), child, *child) != child) continue;
            std::vector<Case> cases;
            cases.reserve(branches.size());
            for (int state = 0; state < tree.states; ++state)
                cases.push_back({planeBitsOf(state, live), branches[state] == *child});
            const Wire led = cellsWanted(gates, RuleTree::cellOf(node.key()), cases, planes - 1);
            Wire& there = arriving.try_emplace(*child, kNoCells).first->second;
            there = gates.either(there, gates.both(node.mapped(), led));
            if (gates.count() > mostGates) return std::nullopt;
        }
    }

    std::string results;
    for (int plane = 0; plane < planes; ++plane) {
        Wire cells = kNoCells;
        for (const auto& [state, wire] : arriving) {
            if ((planeBitsOf(static_cast<int>(state), live) >> plane & 1U) != 0) cells = gates.either(cells, wire);
        }
        results += fmt::format("    next[{}] = {};\n", plane, cells);
    }
    return TreeLogic{fmt::format("void stepWord(uint around[9 * PLANES], out uint next[PLANES]) {{\n{}{}}}\n",
                                 gates.glsl(), results),
                     gates.count()};
}

}  // namespace chromalife::gpu
