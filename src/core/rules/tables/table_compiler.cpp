// Giving values to a transition's bound variables leaves a case: a set of states for each input, and one output. In one
// order of its neighbours, a case is a diagram with a single path. The rule is all those diagrams laid behind one
// another, each deciding only what the earlier ones left open, with "stay as you are" at the back.
//
// Laying them one at a time would walk the growing diagram once for each. They are merged in pairs instead, as in a
// merge sort. Under `permute` the orders are never listed: what remains to be matched after some neighbours depends
// only on which inputs they used up, and there are at most 256 such subsets.
#include "core/rules/tables/table_compiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "core/rules/tables/draft_diagram.hpp"
#include "core/rules/tables/table_limits.hpp"
#include "core/text.hpp"

namespace chromalife::tables {
namespace {

using Ref = DraftDiagram::Ref;
using Run = DraftDiagram::Run;
constexpr Ref kUndecided = DraftDiagram::kUndecided;

/// A way round the neighbours, from so many quarter turns after the first.
struct Route {
    int quarter = 0;
    bool clockwise = true;
};

/// The order of its questions can change a tree's size tenfold. If it is too large, the next of these is tried, for as
/// long as the limit on work allows. Each is followed by the one least like it.
constexpr auto kRoutes = std::to_array<Route>({{0, true}, {2, false}, {1, true}, {3, false}});

void requireFewCases(const TransitionTable& table) {
    std::uint64_t total = 0;
    for (const Transition& transition : table.transitions) {
        std::uint64_t cases = 1;
        for (const TermId variable : transition.bound) cases *= table.terms[variable].states.size();
        total += cases;
        if (total <= kMaxCases) continue;
        failAt(transition.line,
               fmt::format("variables that occur twice in a transition make too many cases: the limit is {}",
                           withCommas(kMaxCases)));
    }
}

/// Merges diagrams, of which the earlier prevail, in a balanced way.
class Pile {
public:
    explicit Pile(DraftDiagram& diagram) : diagram_(diagram) {}

    void add(Ref ref) {
        for (int carries = std::countr_one(count_++); carries > 0; --carries)
            ref = diagram_.firstOf(merged_[--height_], ref);
        merged_[height_++] = ref;
    }

    Ref total() {
        Ref ref = kUndecided;
        while (height_ > 0) ref = diagram_.firstOf(merged_[--height_], ref);
        return ref;
    }

private:
    DraftDiagram& diagram_;
    std::uint32_t count_ = 0;
    /// One for each set bit of the count, the largest first.
    std::array<Ref, 32> merged_{};
    int height_ = 0;
};

class Compiler {
public:
    explicit Compiler(const TransitionTable& table)
        : table_(table), neighbours_(table.neighbours()), diagram_(table.states) {
        std::unordered_map<StateSet, TermId> firstWithSet;
        for (const Term& term : table.terms) {
            twins_.push_back(firstWithSet.try_emplace(term.set, static_cast<TermId>(twins_.size())).first->second);
            std::vector<Run>& runs = runsOfTerms_.emplace_back();
            for (int state = 0; state < table.states; ++state) {
                if (state + 1 < table.states && term.set[state] == term.set[state + 1]) continue;
                runs.push_back({static_cast<std::uint32_t>(state), term.set[state] ? 0 : kUndecided});
            }
        }
    }

    RuleTree run() {
        Ref root = kUndecided;
        for (const Route route : kRoutes) {
            follow(route);
            root = wholeTable();
            const bool fits = diagram_.nodesUnder(root) * table_.states <= RuleTree::kMostBranches;
            if (fits || table_.symmetry.permute) break;
        }
        std::vector<int> cells{kMiddleOfBlock};
        for (const int neighbour : order_) cells.push_back(table_.cells[neighbour + 1]);
        return diagram_.toTree(root, cells);
    }

private:
    /// By the inputs that are still to be matched, as a bit for each neighbour.
    using Remainders = std::array<std::optional<Ref>, 256>;

    void follow(Route route) {
        const int first = route.quarter * neighbours_ / 4;
        order_.clear();
        for (int step = 0; step < neighbours_; ++step) {
            order_.push_back((neighbours_ + first + (route.clockwise ? step : -step)) % neighbours_);
        }
    }

    Ref wholeTable() {
        Pile transitions(diagram_);
        for (const Transition& transition : table_.transitions) {
            transitions.add(everyCase(transition.inputs, transition.output, transition.bound));
        }
        std::vector<Run> unchanged(table_.states);
        for (std::uint32_t state = 0; state < unchanged.size(); ++state) unchanged[state] = {state, state};
        transitions.add(diagram_.node(0, unchanged));
        return transitions.total();
    }

    /// Leads to `next` if the input of that level is one of the term's states.
    Ref ask(int level, TermId term, Ref next) {
        scratch_ = runsOfTerms_[term];
        for (Run& run : scratch_) {
            if (run.next != kUndecided) run.next = next;
        }
        return diagram_.node(level, scratch_);
    }

    Ref everyCase(const Inputs& inputs, TermId output, std::span<const TermId> bound) {
        if (bound.empty()) return oneCase(inputs, table_.terms[output].states.front());
        Pile cases(diagram_);
        for (const TermId value : table_.terms[bound.front()].states) {
            Inputs given;
            std::ranges::replace_copy(inputs, given.begin(), bound.front(), value);
            cases.add(everyCase(given, output == bound.front() ? value : output, bound.subspan(1)));
        }
        return cases.total();
    }

    Ref oneCase(const Inputs& inputs, Ref output) {
        std::array<TermId, 8> storage{};
        const std::span<TermId> ring = std::span(storage).first(neighbours_);
        for (int at = 0; at < neighbours_; ++at) ring[at] = twins_[inputs[at + 1]];
        if (!table_.symmetry.permute) return ask(0, inputs[0], turnedAndMirrored(ring, output));

        std::stable_sort(ring.begin(), ring.end());
        Remainders known{output};
        return ask(0, inputs[0], permuted(ring, (1U << ring.size()) - 1, known));
    }

    Ref turnedAndMirrored(std::span<TermId> ring, Ref output) {
        Pile orders(diagram_);
        for (int side = 0; side < (table_.symmetry.mirror ? 2 : 1); ++side) {
            for (int turn = 0; turn < table_.symmetry.turns; ++turn) {
                Ref path = output;
                for (int level = neighbours_; level > 0; --level) path = ask(level, ring[order_[level - 1]], path);
                orders.add(path);
                std::rotate(ring.begin(), ring.begin() + neighbours_ / table_.symmetry.turns, ring.end());
            }
            std::reverse(ring.begin() + 1, ring.end());
        }
        return orders.total();
    }

    /// Matches the last neighbours with the terms that are `left`, in any order. Equal terms lie side by side.
    Ref permuted(std::span<const TermId> terms, unsigned left, Remainders& known) {
        if (const std::optional<Ref> ref = known[left]) return *ref;
        const int level = neighbours_ + 1 - std::popcount(left);
        Pile choices(diagram_);
        std::optional<TermId> previous;
        for (std::size_t at = 0; at < terms.size(); ++at) {
            if ((left >> at & 1U) == 0 || terms[at] == previous) continue;
            previous = terms[at];
            choices.add(ask(level, terms[at], permuted(terms, left & ~(1U << at), known)));
        }
        return known[left].emplace(choices.total());
    }

    const TransitionTable& table_;
    int neighbours_;
    DraftDiagram diagram_;
    /// The neighbour that each level from 1 on asks for, counted clockwise from 0.
    std::vector<int> order_;
    /// For each term, the first that has the same states.
    std::vector<TermId> twins_;
    /// For each term, runs that lead to 0 from its states and to kUndecided from the rest.
    std::vector<std::vector<Run>> runsOfTerms_;
    std::vector<Run> scratch_;
};

}  // namespace

RuleTree compile(const TransitionTable& table) {
    requireFewCases(table);
    return Compiler(table).run();
}

}  // namespace chromalife::tables
