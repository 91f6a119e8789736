#include "sound/devices.hpp"

#include <array>

#include "core/device_choice.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "sound/backend.hpp"

namespace chromalife::sound {
namespace {

constexpr DeviceKind kSoundDevice{"sound device", "audio", "there is no sound device to listen to"};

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
     kSoundDevice.lack},
});

}  // namespace

std::vector<Device> listDevices() {
    std::vector<Device> devices = findBackend()->devices();
    if (devices.empty()) throw MachineError(kSoundDevice.lack);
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
    std::vector<DeviceLabel> labels;
    for (const Device& device : devices) labels.push_back({device.name, device.title});
    return devices[matchDevice(labels, wanted, kSoundDevice)];
}

std::vector<std::vector<std::string>> describeDevices() {
    const std::vector<Device> devices = listDevices();
    std::vector<std::vector<std::string>> rows;
    const auto add = [&](std::string_view name, const Device& device) {
        rows.push_back({std::string(name), std::to_string(&device - devices.data()), device.title});
    };
    for (const Device& device : devices) add(device.name, device);
    for (const Word& word : kWords)
        if (const Device* device = word.find(devices)) add(word.word, *device);
    return rows;
}

}  // namespace chromalife::sound
