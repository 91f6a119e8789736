#pragma once

#include <memory>

#include "core/rules/tables/rule_table.hpp"

namespace chromalife {

/// The family of the rules that a RuleTable gives.
struct TableRule {
    std::shared_ptr<const RuleTable> table;

    /// As BlockRule::mask().
    unsigned mask() const { return BlockRule{table->neighbourhood}.mask(); }
    /// Whether empty space comes to life.
    bool fillsEmptySpace() const { return table->tree.next({}) != 0; }

    // What every family offers: see Rule.
    static int radius() { return 1; }
    bool covers(Point offset) const { return (mask() & BlockRule::bitOf(offset)) != 0; }
    static bool alternates() { return false; }
    bool livesNext(std::uint64_t /*generation*/, const std::function<bool(Point)>& aliveAt) const {
        return nextState([&](Point offset) { return aliveAt(offset) ? 1 : 0; }) == 1;
    }

    /// For one cell, given the states at offsets from it.
    int nextState(const std::function<int(Point)>& stateAt) const {
        StateBlock block{};
        forEachCellOf(Rect{-1, -1, 3, 3}, [&](Point offset) {
            block[3 * offset.y + offset.x + kMiddleOfBlock] = static_cast<std::uint8_t>(stateAt(offset));
        });
        return table->tree.next(block);
    }

    friend bool operator==(const TableRule& a, const TableRule& b) {
        return a.table == b.table || (a.table->name == b.table->name && a.table->text == b.table->text);
    }
};

}  // namespace chromalife
