#include "sound/devices.hpp"

#include <fmt/format.h>

#include <array>

#include "core/advice.hpp"
#include "core/text.hpp"
#include "sound/backend.hpp"

namespace chromalife::sound {
namespace {

constexpr const char* kAdvice = "see 'chromalife list audio'";

const Device* usualOf(std::span<const Device> devices, bool monitor) {
    const Device* usual = nullptr;
    for (const Device& device : devices)
        if (device.monitor == monitor && (usual == nullptr || device.isDefault)) usual = &device;
    return usual;
}

struct Word {
    std::string_view word;
    const Device* (*find)(std::span<const Device> devices);
    const char* lack;
};

constexpr auto kWords = std::to_array<Word>({
    {"microphone", [](std::span<const Device> devices) { return usualOf(devices, false); }, "there is no microphone"},
    {kSystemOutput, [](std::span<const Device> devices) { return usualOf(devices, true); },
     "no device here carries the system's output"},
    {"default",
     [](std::span<const Device> devices) {
         const Device* microphone = usualOf(devices, false);
         return microphone != nullptr ? microphone : usualOf(devices, true);
     },
     "there is no sound device to listen to"},
});

Device chooseByPart(std::span<const Device> devices, std::string_view wanted) {
    const std::string part = lowerCase(wanted);
    const Device* found = nullptr;
    std::vector<std::string> titles;
    for (const Device& device : devices) {
        if (part.empty() || lowerCase(device.name + '\n' + device.title).find(part) == std::string::npos) continue;
        found = &device;
        titles.push_back(inQuotes(device.title));
    }
    if (found == nullptr)
        throw AdvisedError(fmt::format("there is no sound file or device {}", inQuotes(wanted)), kAdvice);
    if (titles.size() > 1) {
        throw AdvisedError(
            fmt::format("{} fits more than one sound device: {}", inQuotes(wanted), fmt::join(titles, ", ")), kAdvice);
    }
    return *found;
}

}  // namespace

std::vector<Device> listDevices() {
    std::vector<Device> devices = findBackend()->devices();
    if (devices.empty()) throw MachineError(kWords.back().lack);
    return devices;
}

Device chooseDevice(std::span<const Device> devices, std::string_view wanted) {
    // JACK calls its sound card "system", so a name comes before a word.
    for (const Device& device : devices)
        if (device.name == wanted) return device;
    for (const Word& word : kWords) {
        if (word.word != lowerCase(wanted)) continue;
        if (const Device* device = word.find(devices)) return *device;
        throw MachineError(word.lack);
    }
    if (const auto number = parseInteger<std::size_t>(wanted)) {
        if (*number >= 1 && *number <= devices.size()) return devices[*number - 1];
        throw AdvisedError(fmt::format("there is no sound device number {}", *number), kAdvice);
    }
    for (const Device& device : devices)
        if (lowerCase(device.title) == lowerCase(wanted)) return device;
    return chooseByPart(devices, wanted);
}

std::vector<std::vector<std::string>> describeDevices() {
    const std::vector<Device> devices = listDevices();
    std::vector<std::vector<std::string>> rows;
    const auto add = [&](std::string_view name, const Device& device) {
        rows.push_back({std::string(name), std::to_string(&device - devices.data() + 1), device.title});
    };
    for (const Device& device : devices) add(device.name, device);
    for (const Word& word : kWords)
        if (const Device* device = word.find(devices)) add(word.word, *device);
    return rows;
}

}  // namespace chromalife::sound
