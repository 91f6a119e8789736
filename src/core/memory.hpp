#pragma once

#include <cstdint>
#include <string>

namespace chromalife {

/// The most main memory that one world may take: half of what the machine has. Operating systems grant more than
/// they have and kill the process later, so waiting for an allocation to fail is no guard.
std::uint64_t hostMemoryBudget();

/// Such as "1.5 GB".
std::string describeBytes(std::uint64_t bytes);

}  // namespace chromalife
