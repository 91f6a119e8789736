#include "platform/memory.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"

namespace chromalife {

std::optional<std::uint64_t> memoryLimitFromEnvironment() {
    const char* text = std::getenv("CHROMALIFE_MEMORY_MB");
    if (text == nullptr) return std::nullopt;
    const auto megabytes = parseInteger<std::uint32_t>(text);
    if (!megabytes || *megabytes == 0) {
        throw InputError(fmt::format("CHROMALIFE_MEMORY_MB is {}, not a whole number from 1 to {}", inQuotes(text),
                                     withCommas(UINT32_MAX)));
    }
    return std::uint64_t{*megabytes} * 1'000'000;
}

std::uint64_t hostMemoryBudget() {
    static const std::uint64_t budget = memoryLimitFromEnvironment().value_or(platform::physicalMemoryBytes() / 2);
    return budget;
}

std::string describeBytes(std::uint64_t bytes) {
    const auto amount = static_cast<double>(bytes);
    if (amount >= 1e9) return fmt::format("{:.1f} GB", amount / 1e9);
    return amount >= 1e6 ? fmt::format("{:.0f} MB", amount / 1e6) : fmt::format("{:.0f} kB", amount / 1e3);
}

}  // namespace chromalife
