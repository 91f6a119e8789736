// The table is split on one input after another, as in a binary decision diagram, and parts that are equal or opposite
// are worked out once. The order of the inputs decides how many are shared, so several are tried.
#include "gpu/rules/logic.hpp"

#include <fmt/format.h>

#include <numeric>
#include <unordered_map>
#include <utility>
#include <vector>

namespace chromalife::gpu {
namespace {

/// A function of the inputs that the GLSL has already worked out.
using Known = std::unordered_map<TruthTable, std::string>;

class Compiler {
public:
    Compiler(std::span<const std::string_view> inputs, std::span<const TruthTable> columns,
             std::vector<std::size_t> order)
        : inputs_(inputs), columns_(columns), order_(std::move(order)) {
        known_[TruthTable()] = "0u";
        for (std::size_t input = 0; input < inputs.size(); ++input) known_[columns[input]] = inputs[input];
    }

    Logic compile(const TruthTable& table) {
        const std::string result = nameOf(table, 0);
        return {fmt::format("{}    return {};\n", statements_, result), operations_};
    }

private:
    /// The function with one input held at 0 or 1.
    TruthTable given(const TruthTable& table, std::size_t input, bool value) const {
        const std::size_t distance = std::size_t{1} << (inputs_.size() - 1 - input);
        const TruthTable half = table & (value ? columns_[input] : ~columns_[input]);
        return half | (value ? half >> distance : half << distance);
    }

    bool isKnown(const TruthTable& table) const { return known_.contains(table) || known_.contains(~table); }

    std::string nameOf(const TruthTable& table, std::size_t depth) {
        if (const auto found = known_.find(table); found != known_.end()) return found->second;
        if (const auto found = known_.find(~table); found != known_.end()) return "~" + found->second;
        const std::size_t input = order_[depth];
        const TruthTable low = given(table, input, false);
        const TruthTable high = given(table, input, true);
        if (low == high) return nameOf(table, depth + 1);

        const std::string expression = choice(inputs_[input], low, high, depth + 1);
        const std::string name = fmt::format("t{}", known_.size());
        statements_ += fmt::format("    uint {} = {};\n", name, expression);
        return known_[table] = name;
    }

    /// The cheapest way to say `x ? high : low`.
    std::string choice(std::string_view x, const TruthTable& low, const TruthTable& high, std::size_t depth) {
        ++operations_;
        if (low.none()) return fmt::format("{} & {}", x, nameOf(high, depth));
        if (high.none()) return fmt::format("~{} & {}", x, nameOf(low, depth));
        if (low.all()) return fmt::format("~{} | {}", x, nameOf(high, depth));
        if (high.all()) return fmt::format("{} | {}", x, nameOf(low, depth));
        const std::string ifLow = nameOf(low, depth);
        if (high == ~low) return fmt::format("{} ^ {}", x, ifLow);
        ++operations_;
        if (isKnown(low ^ high)) return fmt::format("{} ^ ({} & {})", ifLow, x, nameOf(low ^ high, depth));
        const std::string ifHigh = nameOf(high, depth);
        if ((low & ~high).none()) return fmt::format("{} | ({} & {})", ifLow, x, ifHigh);
        if ((high & ~low).none()) return fmt::format("{} | (~{} & {})", ifHigh, x, ifLow);
        ++operations_;
        return fmt::format("(~{0} & {1}) | ({0} & {2})", x, ifLow, ifHigh);
    }

    std::span<const std::string_view> inputs_;
    std::span<const TruthTable> columns_;
    std::vector<std::size_t> order_;
    Known known_;
    std::string statements_;
    int operations_ = 0;
};

}  // namespace

Logic compileLogic(std::string_view name, std::span<const std::string_view> inputs, const TruthTable& table) {
    // With fewer than nine inputs the table is repeated, so that a constant is all zeros or all ones.
    TruthTable whole;
    std::vector<TruthTable> columns(inputs.size());
    for (std::size_t row = 0; row < whole.size(); ++row) {
        whole[row] = table[row % (std::size_t{1} << inputs.size())];
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            columns[input][row] = (row >> (inputs.size() - 1 - input) & 1U) != 0;
        }
    }

    std::vector<std::size_t> order(inputs.size());
    std::iota(order.begin(), order.end(), 0);
    Logic best = Compiler(inputs, columns, order).compile(whole);
    for (bool improved = true; std::exchange(improved, false);) {
        for (std::size_t pair = 0; pair < order.size() * order.size(); ++pair) {
            if (pair / order.size() >= pair % order.size()) continue;
            std::vector<std::size_t> swapped = order;
            std::swap(swapped[pair / order.size()], swapped[pair % order.size()]);
            Logic tried = Compiler(inputs, columns, swapped).compile(whole);
            if (tried.operations >= best.operations) continue;
            best = std::move(tried);
            order = swapped;
            improved = true;
        }
    }
    best.glsl = fmt::format("uint {}(uint {}) {{\n{}}}\n", name, fmt::join(inputs, ", uint "), best.glsl);
    return best;
}

}  // namespace chromalife::gpu
