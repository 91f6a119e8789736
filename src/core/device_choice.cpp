#include "core/device_choice.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "core/advice.hpp"
#include "core/text.hpp"

namespace chromalife {

std::size_t matchDevice(std::span<const DeviceLabel> devices, std::string_view wanted, const DeviceKind& kind) {
    if (devices.empty()) throw MachineError(kind.lack);
    const auto those = [&](const auto& fits) {
        std::vector<std::size_t> indices;
        for (std::size_t index = 0; index < devices.size(); ++index)
            if (fits(devices[index])) indices.push_back(index);
        return indices;
    };
    const auto titlesOf = [&](const std::vector<std::size_t>& indices) {
        std::string titles;
        for (const std::size_t index : indices) titles += (titles.empty() ? "" : ", ") + inQuotes(devices[index].title);
        return titles;
    };

    const auto named = those([&](const DeviceLabel& device) { return device.name == wanted; });
    if (!named.empty()) return named.front();
    const auto number = parseInteger<std::size_t>(wanted);
    if (number && *number < devices.size()) return *number;

    const std::string lower = lowerCase(wanted);
    const auto hasPart = [&](std::string_view text) { return lowerCase(text).find(lower) != std::string::npos; };
    auto fitting = those([&](const DeviceLabel& device) { return lowerCase(device.title) == lower; });
    if (fitting.empty() && !number && !wanted.empty())
        fitting = those([&](const DeviceLabel& device) { return hasPart(device.name) || hasPart(device.title); });
    if (fitting.size() == 1) return fitting.front();

    throw AdvisedError(
        fitting.empty() ? fmt::format("there is no {} {} among {}", kind.noun, inQuotes(wanted),
                                      titlesOf(those([](const DeviceLabel& /*device*/) { return true; })))
                        : fmt::format("{} fits more than one {}: {}", inQuotes(wanted), kind.noun, titlesOf(fitting)),
        fmt::format("see 'chromalife list {}'", kind.topic));
}

}  // namespace chromalife
