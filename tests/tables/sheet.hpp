// A small world for trying rule tables without an engine.
#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <vector>

#include "core/rules/tables/rule_table.hpp"

namespace chromalife::testing {

inline constexpr std::string_view kGollyRules = "/usr/share/golly/Rules/";
inline constexpr std::string_view kNeedsGolly = "the package golly is needed";

/// Rows of equal length on an empty plane, with . for state 0 and A to X for 1 to 24.
using Sheet = std::vector<std::string>;

char letterOf(int state);
Sheet randomSheet(std::mt19937& random, int side, const std::string& letters);
/// By the rule's tree, which must equal its definition at every cell. The result is cropped to its live cells.
Sheet stepped(Sheet sheet, const RuleTable& rule, int generations);
/// The same by bgolly, which finds the rule in `folder`.
Sheet steppedByGolly(const Sheet& sheet, const std::string& rule, const std::filesystem::path& folder, int generations);

std::string contentsOf(const std::filesystem::path& file);

}  // namespace chromalife::testing
