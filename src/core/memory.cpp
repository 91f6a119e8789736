#include "core/memory.hpp"

#include <fmt/core.h>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace chromalife {
namespace {

std::uint64_t physicalMemory() {
#ifdef _WIN32
    MEMORYSTATUSEX status{sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
#else
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
#endif
}

}  // namespace

std::uint64_t hostMemoryBudget() {
    static const std::uint64_t budget = physicalMemory() / 2;
    return budget;
}

std::string describeBytes(std::uint64_t bytes) {
    const auto amount = static_cast<double>(bytes);
    if (amount >= 1e9) return fmt::format("{:.1f} GB", amount / 1e9);
    return amount >= 1e6 ? fmt::format("{:.0f} MB", amount / 1e6) : fmt::format("{:.0f} kB", amount / 1e3);
}

}  // namespace chromalife
