// The table is split on one input after another, as in a binary decision diagram, and parts that are equal or opposite
// are worked out once. The order of the inputs decides how many are shared, so several are tried.
#include "core/rules/circuit.hpp"

#include <numeric>
#include <span>
#include <unordered_map>
#include <utility>

namespace chromalife {
namespace {

/// Bit n is the answer for the inputs whose bits, the first input highest, spell n. With fewer than nine inputs it is
/// repeated, so that a constant is all zeros or all ones.
using TruthTable = BlockRule::Table;

/// A wire or its opposite. Negations cost no gate: De Morgan's laws carry them to the result, where they cancel.
struct Literal {
    Wire wire = 0;
    bool negated = false;

    Literal operator~() const { return {wire, !negated}; }
};

class Compiler {
public:
    /// `columns` are the tables of the inputs themselves.
    Compiler(bool counted, std::span<const TruthTable> columns, std::span<const Wire> order)
        : columns_(columns), order_(order), circuit_{counted} {
        known_[TruthTable()] = {circuit_.zero()};
        for (const Wire input : order) known_[columns[input]] = {input};
    }

    Circuit compile(const TruthTable& table) {
        circuit_.result = literalOf(table, 0).wire;
        return std::move(circuit_);
    }

private:
    Literal gate(Gate::Kind kind, Literal a, Literal b, bool negated) {
        circuit_.gates.push_back({kind, a.wire, b.wire});
        return {circuit_.wireOf(circuit_.gates.size() - 1), negated};
    }

    Literal both(Literal a, Literal b) {
        if (a.negated == b.negated) return gate(a.negated ? Gate::Kind::Or : Gate::Kind::And, a, b, a.negated);
        return a.negated ? gate(Gate::Kind::AndNot, a, b, false) : gate(Gate::Kind::AndNot, b, a, false);
    }
    Literal either(Literal a, Literal b) { return ~both(~a, ~b); }
    Literal differ(Literal a, Literal b) { return gate(Gate::Kind::Xor, a, b, a.negated != b.negated); }

    /// The function with one input held at 0 or 1.
    TruthTable given(const TruthTable& table, Wire input, bool value) const {
        const std::size_t distance = std::size_t{1} << (columns_.size() - 1 - input);
        const TruthTable half = table & (value ? columns_[input] : ~columns_[input]);
        return half | (value ? half >> distance : half << distance);
    }

    bool isKnown(const TruthTable& table) const { return known_.contains(table) || known_.contains(~table); }

    Literal literalOf(const TruthTable& table, std::size_t depth) {
        if (const auto found = known_.find(table); found != known_.end()) return found->second;
        if (const auto found = known_.find(~table); found != known_.end()) return ~found->second;
        const Wire input = order_[depth];
        const TruthTable low = given(table, input, false);
        const TruthTable high = given(table, input, true);
        if (low == high) return literalOf(table, depth + 1);
        return known_[table] = choice({input}, low, high, depth + 1);
    }

    /// The cheapest way to say `x ? high : low`.
    Literal choice(Literal x, const TruthTable& low, const TruthTable& high, std::size_t depth) {
        if (low.none()) return both(x, literalOf(high, depth));
        if (high.none()) return both(~x, literalOf(low, depth));
        if (low.all()) return either(~x, literalOf(high, depth));
        if (high.all()) return either(x, literalOf(low, depth));
        const Literal ifLow = literalOf(low, depth);
        if (high == ~low) return differ(x, ifLow);
        if (isKnown(low ^ high)) return differ(ifLow, both(x, literalOf(low ^ high, depth)));
        const Literal ifHigh = literalOf(high, depth);
        if ((low & ~high).none()) return either(ifLow, both(x, ifHigh));
        if ((high & ~low).none()) return either(ifHigh, both(~x, ifLow));
        const Literal whenLow = both(~x, ifLow);
        return either(whenLow, both(x, ifHigh));
    }

    std::span<const TruthTable> columns_;
    std::span<const Wire> order_;
    std::unordered_map<TruthTable, Literal> known_;
    Circuit circuit_;
};

Circuit compile(bool counted, const TruthTable& table) {
    const std::size_t inputs = Circuit{counted}.inputs();
    std::vector<TruthTable> columns(inputs);
    for (std::size_t row = 0; row < table.size(); ++row) {
        for (std::size_t input = 0; input < inputs; ++input) {
            columns[input][row] = (row >> (inputs - 1 - input) & 1U) != 0;
        }
    }

    std::vector<Wire> order(inputs);
    std::iota(order.begin(), order.end(), Wire{0});
    Circuit best = Compiler(counted, columns, order).compile(table);
    for (bool improved = true; std::exchange(improved, false);) {
        for (std::size_t pair = 0; pair < inputs * inputs; ++pair) {
            if (pair / inputs >= pair % inputs) continue;
            std::vector<Wire> swapped = order;
            std::swap(swapped[pair / inputs], swapped[pair % inputs]);
            Circuit tried = Compiler(counted, columns, swapped).compile(table);
            if (tried.gates.size() >= best.gates.size()) continue;
            best = std::move(tried);
            order = swapped;
            improved = true;
        }
    }
    return best;
}

/// The inputs that cannot occur, eights with another bit, may answer as they like: as 8 does, or as if eights were 0.
Circuit countedCircuit(Counts counts) {
    std::optional<Circuit> best;
    for (const bool eightsDecide : {false, true}) {
        TruthTable table;
        for (unsigned row = 0; row < table.size(); ++row) {
            const unsigned low = (row >> 4U & 1U) | (row >> 2U & 2U) | (row & 4U);
            const unsigned count = (row & 2U) != 0 && (eightsDecide || low == 0) ? 8 : low;
            table[row] = (((row & 1U) != 0 ? counts.survival : counts.birth) >> count & 1U) != 0;
        }
        Circuit circuit = compile(true, table);
        if (!best || circuit.gates.size() < best->gates.size()) best = std::move(circuit);
    }
    return *best;
}

}  // namespace

Circuit circuitFor(const BlockRule& rule, std::uint64_t generation) {
    const BlockRule stored{rule.neighbourhood, rule.storedTable(generation)};
    const bool counted = rule.neighbourhood == Neighbourhood::Moore && rule.counts();
    return counted ? countedCircuit(stored.counts().value()) : compile(false, stored.table);
}

}  // namespace chromalife
