#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace chromalife {

/// The limit on one world's memory that the environment variable CHROMALIFE_MEMORY_MB sets, in bytes.
std::optional<std::uint64_t> memoryLimitFromEnvironment();

/// The most main memory that one world may take: that limit, or half of what the machine has. Operating systems grant
/// more than they have and kill the process later, so waiting for an allocation to fail is no guard.
std::uint64_t hostMemoryBudget();

/// Such as "1.5 GB".
std::string describeBytes(std::uint64_t bytes);

}  // namespace chromalife
