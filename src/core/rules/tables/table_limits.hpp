// The bounds of a .rule file, beside RuleTree::kMostBranches. Any of them is met within two seconds and 500 MB.
#pragma once

#include <cstddef>

namespace chromalife::tables {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A fuzzer should reach the limits, and not spend its time within them.
inline constexpr std::size_t kThousand = 4;
#else
inline constexpr std::size_t kThousand = 1000;
#endif

inline constexpr std::size_t kMaxRuleNameBytes = 200;
/// Icons count.
inline constexpr std::size_t kMaxRuleFileBytes = 16'000 * kThousand;
inline constexpr std::size_t kMaxVariables = 20 * kThousand;
inline constexpr std::size_t kMaxTransitions = 100 * kThousand;
/// A transition has one case for each choice of values for its bound variables. Symmetries add none.
inline constexpr std::size_t kMaxCases = 500 * kThousand;
/// The work of compiling. A step is about what it takes to read or write one run of a DraftDiagram.
inline constexpr std::size_t kMaxCompileSteps = 100'000 * kThousand;

// Longer text is cut short in the RuleTable, and stays whole in its `text`.
inline constexpr std::size_t kMaxDescriptionBytes = 600;
inline constexpr std::size_t kMaxStateNameBytes = 80;

}  // namespace chromalife::tables
