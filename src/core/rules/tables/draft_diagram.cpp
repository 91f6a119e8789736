#include "core/rules/tables/draft_diagram.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/rules/tables/table_limits.hpp"
#include "core/text.hpp"

namespace chromalife::tables {
namespace {

/// A look into a hash table misses the processor's caches, and so costs as much as many runs.
constexpr std::size_t kStepsOfLookUp = 16;
static_assert(kMaxCompileSteps / kStepsOfLookUp < 1U << 23U, "a Ref fits in a Run");

constexpr std::size_t kFirstSlots = 1024;
constexpr std::size_t kMostMergers = std::size_t{1} << 21U;

}  // namespace

DraftDiagram::DraftDiagram(int states)
    : states_(states), nodes_(kFirstNode), slots_(kFirstSlots), mergers_(kFirstSlots) {
    nodes_[kUndecided].decidesAll = false;
}

DraftDiagram::Ref DraftDiagram::node(int level, std::span<const Run> runs) {
    spend(2 + runs.size());
    std::array<Run, 256> joined;
    std::size_t count = 0;
    for (const Run run : runs) {
        if (count == 0 || joined[count - 1].next != run.next) ++count;
        joined[count - 1] = run;
    }
    return count == 1 ? runs.front().next : intern(level, std::span(joined).first(count));
}

DraftDiagram::Ref DraftDiagram::firstOf(Ref first, Ref second) {
    if (first == kUndecided) return second;
    if (second == kUndecided || first == second || nodes_[first].decidesAll) return first;
    spend(kStepsOfLookUp);
    if (const Merger known = mergerOf(first, second); known.first == first && known.second == second)
        return known.result;

    const int level = std::min(nodes_[first].level, nodes_[second].level);
    std::array<Run, 256> runs;
    std::size_t count = 0;
    for (int inFirst = 0, inSecond = 0, last = -1; last + 1 < states_;) {
        const Run one = runAt(first, level, inFirst);
        const Run other = runAt(second, level, inSecond);
        last = std::min<int>(one.last, other.last);
        runs[count++] = {static_cast<std::uint32_t>(last), firstOf(one.next, other.next)};
        if (one.last <= other.last) ++inFirst;
        if (other.last <= one.last) ++inSecond;
    }
    const Ref result = node(level, std::span(runs).first(count));
    mergerOf(first, second) = {first, second, result};
    return result;
}

std::size_t DraftDiagram::nodesUnder(Ref root) const {
    std::vector<bool> reached(root + 1);
    reached[root] = true;
    std::size_t count = 0;
    // A node is made after all that it leads to.
    for (Ref ref = root; ref >= kFirstNode; --ref) {
        if (!reached[ref]) continue;
        ++count;
        for (const Run run : runsOf(ref)) reached[run.next] = true;
    }
    return count;
}

RuleTree DraftDiagram::toTree(Ref root, std::span<const int> cells) const {
    RuleTreeBuilder builder(states_);
    // A node never becomes a state, so 0 can mean "not yet".
    std::vector<RuleTree::Branch> built(nodes_.size());
    const std::function<RuleTree::Branch(Ref)> build = [&](Ref ref) {
        if (ref < kFirstNode) return ref;
        if (built[ref] != 0) return built[ref];
        std::vector<RuleTree::Branch> branches;
        branches.reserve(states_);
        for (const Run run : runsOf(ref)) branches.resize(run.last + 1, build(run.next));
        return built[ref] = builder.node(cells[nodes_[ref].level], branches);
    };
    const RuleTree::Branch top = build(root);
    return std::move(builder).finish(top);
}

DraftDiagram::Run DraftDiagram::runAt(Ref ref, int level, int number) const {
    return nodes_[ref].level == level ? runsOf(ref)[number] : Run{static_cast<std::uint32_t>(states_ - 1), ref};
}

DraftDiagram::Ref DraftDiagram::intern(int level, std::span<const Run> runs) {
    spend(kStepsOfLookUp);
    auto hash = static_cast<std::uint32_t>(level);
    for (const Run run : runs) hash = mixBits(hash + std::bit_cast<std::uint32_t>(run));
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    for (; slots_[at].node != 0; at = (at + 1) & mask) {
        const Ref known = slots_[at].node;
        if (slots_[at].hash == hash && nodes_[known].level == level && std::ranges::equal(runsOf(known), runs))
            return known;
    }

    const auto added = static_cast<Ref>(nodes_.size());
    const bool decidesAll = std::ranges::all_of(runs, [&](Run run) { return nodes_[run.next].decidesAll; });
    nodes_.push_back({static_cast<std::uint32_t>(runs_.size()), static_cast<std::uint16_t>(runs.size()),
                      static_cast<std::uint8_t>(level), decidesAll});
    runs_.insert(runs_.end(), runs.begin(), runs.end());
    // Paying for what is kept bounds the memory as well.
    spend(2 * (kStepsOfLookUp + runs.size()));
    slots_[at] = {hash, added};
    if (2 * nodes_.size() > slots_.size()) grow();
    return added;
}

DraftDiagram::Merger& DraftDiagram::mergerOf(Ref first, Ref second) {
    return mergers_[mixBits(mixBits(first) + second) & (mergers_.size() - 1)];
}

void DraftDiagram::grow() {
    const std::vector<Slot> slots = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    const std::size_t mask = slots_.size() - 1;
    for (const Slot slot : slots) {
        if (slot.node == 0) continue;
        std::size_t at = slot.hash & mask;
        while (slots_[at].node != 0) at = (at + 1) & mask;
        slots_[at] = slot;
    }
    if (mergers_.size() == kMostMergers) return;
    // A merger's place in a table of twice the size is its old one, in one half or the other.
    const std::size_t half = mergers_.size();
    mergers_.resize(2 * half);
    std::copy_n(mergers_.begin(), half, mergers_.begin() + static_cast<std::ptrdiff_t>(half));
}

void DraftDiagram::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > kMaxCompileSteps) {
        throw InputError(fmt::format("the rule is too intricate: the limit on compiling it is {} steps",
                                     withCommas(kMaxCompileSteps)));
    }
}

}  // namespace chromalife::tables
