#include "core/rules/tables/table_interpreter.hpp"

#include <algorithm>
#include <bit>

namespace chromalife::tables {
namespace {

constexpr std::size_t kWordBits = 64;

/// Holds transitions against one block.
class Matcher {
public:
    Matcher(const TransitionTable& table, const StateBlock& block) : table_(table), neighbours_(table.neighbours()) {
        for (int input = 0; input <= neighbours_; ++input) seen_[input] = block[table.cells[input]];
    }

    /// The output, if there is a match. `unbound` are the variables that still need a value.
    std::optional<std::uint8_t> outcome(const Inputs& inputs, TermId output, std::span<const TermId> unbound) const {
        // What does not fit while its variables are free will not fit once they are bound.
        if (!fits(inputs)) return std::nullopt;
        if (unbound.empty()) return table_.terms[output].states.front();

        const TermId variable = unbound.front();
        const auto uses = std::ranges::count(inputs, variable);
        for (const std::uint8_t value : table_.terms[variable].states) {
            if (std::count(seen_.begin(), seen_.begin() + neighbours_ + 1, value) < uses) continue;
            Inputs narrowed = inputs;
            std::ranges::replace(narrowed, variable, TermId{value});
            if (const auto found = outcome(narrowed, output == variable ? value : output, unbound.subspan(1)))
                return found;
        }
        return std::nullopt;
    }

private:
    /// For each input, the neighbour that it is matched with, or 0.
    using Partners = std::array<int, 9>;

    bool takes(TermId term, int cell) const { return table_.terms[term].set[seen_[cell]]; }

    bool fits(const Inputs& inputs) const {
        if (!takes(inputs[0], 0)) return false;
        if (table_.symmetry.permute) return fitsInSomeOrder(inputs);
        const int turn = neighbours_ / table_.symmetry.turns;
        for (int first = 1; first <= neighbours_; first += turn) {
            if (fitsGoingRound(inputs, first, 1)) return true;
            if (table_.symmetry.mirror && fitsGoingRound(inputs, first, neighbours_ - 1)) return true;
        }
        return false;
    }

    bool fitsGoingRound(const Inputs& inputs, int cell, int stride) const {
        for (int input = 1; input <= neighbours_; ++input) {
            if (!takes(inputs[input], cell)) return false;
            cell += stride;
            if (cell > neighbours_) cell -= neighbours_;
        }
        return true;
    }

    /// Bipartite matching of neighbours with inputs, by augmenting paths.
    bool fitsInSomeOrder(const Inputs& inputs) const {
        Partners partners{};
        for (int cell = 1; cell <= neighbours_; ++cell) {
            std::bitset<9> tried;
            if (!findPartner(inputs, cell, partners, tried)) return false;
        }
        return true;
    }

    bool findPartner(const Inputs& inputs, int cell, Partners& partners, std::bitset<9>& tried) const {
        for (int input = 1; input <= neighbours_; ++input) {
            if (tried[input] || !takes(inputs[input], cell)) continue;
            tried[input] = true;
            if (partners[input] == 0 || findPartner(inputs, partners[input], partners, tried)) {
                partners[input] = cell;
                return true;
            }
        }
        return false;
    }

    const TransitionTable& table_;
    int neighbours_;
    /// In the order of the inputs.
    std::array<std::uint8_t, 9> seen_{};
};

}  // namespace

TableInterpreter::TableInterpreter(TransitionTable table)
    : table_(std::move(table)),
      takesInMiddle_(table_.states,
                     std::vector<std::uint64_t>((table_.transitions.size() + kWordBits - 1) / kWordBits)),
      takesAsNeighbour_(takesInMiddle_) {
    for (std::size_t at = 0; at < table_.transitions.size(); ++at) {
        const Inputs& inputs = table_.transitions[at].inputs;
        StateSet around;
        for (int input = 1; input <= table_.neighbours(); ++input) around |= table_.terms[inputs[input]].set;
        const std::uint64_t bit = std::uint64_t{1} << at % kWordBits;
        for (const std::uint8_t state : table_.terms[inputs[0]].states) takesInMiddle_[state][at / kWordBits] |= bit;
        for (int state = 0; state < table_.states; ++state) {
            if (around[state]) takesAsNeighbour_[state][at / kWordBits] |= bit;
        }
    }
}

std::uint8_t TableInterpreter::next(const StateBlock& block) const {
    const Matcher matcher(table_, block);
    const std::vector<std::uint64_t>& byMiddle = takesInMiddle_[block[kMiddleOfBlock]];
    for (std::size_t word = 0; word < byMiddle.size(); ++word) {
        std::uint64_t candidates = byMiddle[word];
        for (int input = 1; input <= table_.neighbours() && candidates != 0; ++input) {
            candidates &= takesAsNeighbour_[block[table_.cells[input]]][word];
        }
        for (; candidates != 0; candidates &= candidates - 1) {
            const Transition& transition = table_.transitions[word * kWordBits + std::countr_zero(candidates)];
            if (const auto state = matcher.outcome(transition.inputs, transition.output, transition.bound))
                return *state;
        }
    }
    return block[kMiddleOfBlock];
}

}  // namespace chromalife::tables
