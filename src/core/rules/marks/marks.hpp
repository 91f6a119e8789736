#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/tables/rule_table.hpp"

namespace chromalife {

/// The sets of further states that a suffix adds to a two-state rule, as in "LifeHistory". They are numbered as in
/// Golly.
enum class Marks { History, Super, Investigator };
inline constexpr std::array kAllMarks{Marks::History, Marks::Super, Marks::Investigator};

std::string_view suffixOf(Marks marks);

struct MarkedText {
    std::string_view stem;
    Marks marks;
};
/// Splits "LifeHistory", in any case. Nothing unless a suffix follows a stem.
std::optional<MarkedText> splitMarks(std::string_view rule);

/// `base` must not alternate. If it has B0, its inverse gets the marks: see BlockRule::storedTable.
/// Any thread may call this. The last few tables are kept, so asking again costs nothing.
std::shared_ptr<const RuleTable> markedTable(const BlockRule& base, Marks marks, std::string name);

}  // namespace chromalife
