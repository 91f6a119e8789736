#pragma once

#include <span>
#include <string_view>

#include "core/rules/marks/surroundings.hpp"
#include "core/rules/marks/watches.hpp"
#include "core/rules/tables/rule_table.hpp"

namespace chromalife::marks {

struct NamedState {
    std::string_view name;
    StateLegend::Srgb colour;
};

/// One kind of marks. Its behaviour is stated twice, with no logic shared, so that each statement checks the other.
struct Kind {
    std::string_view suffix;
    std::string_view description;
    std::span<const NamedState> states;
    /// For people and the reference engine.
    std::uint8_t (*next)(const Surroundings& around);
    /// For the tree.
    WatchOf watchOf;
};

extern const Kind kHistory;
extern const Kind kSuper;
extern const Kind kInvestigator;

}  // namespace chromalife::marks
