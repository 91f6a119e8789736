#include "platform/graphics_cards.hpp"

#include <algorithm>
#include <fstream>

#ifdef _WIN32
// On a laptop with two GPUs, the drivers of NVIDIA and AMD give the discrete one to a program whose .exe exports these.
// The linker takes them from this library only because the program calls the functions below.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) unsigned long AmdPowerXpressRequestHighPerformance = 1;
}
// NOLINTEND(readability-identifier-naming)
#endif

namespace chromalife::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kNvidia = "10de";
constexpr std::string_view kAmd = "1002";
constexpr std::string_view kIntel = "8086";

/// Without any "0x". Empty if there is no such file.
std::string numberIn(const fs::path& file) {
    std::string word;
    std::ifstream(file) >> word;
    return word.starts_with("0x") ? word.substr(2) : word;
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::error_code missing;
    return {fs::directory_iterator(folder, missing), fs::directory_iterator()};
}

/// amdgpu gives only an APU a second voltage, that of the north bridge.
bool isApu(const fs::path& device) {
    const std::vector<fs::path> monitors = entriesOf(device / "hwmon");
    return std::any_of(monitors.begin(), monitors.end(), [](const fs::path& monitor) {
        std::error_code ignored;
        return fs::exists(monitor / "in1_input", ignored);
    });
}

bool isDiscrete(const fs::path& device, std::string_view vendor) {
    if (vendor == kNvidia) return true;
    // A card sits behind a bridge. Intel's integrated GPUs, and AMD's older ones, are on the root bus.
    if (device.filename().string().starts_with("0000:00:")) return false;
    return vendor == kIntel || (vendor == kAmd && !isApu(device));
}

}  // namespace

GraphicsCard graphicsCardAt(const fs::path& node, const fs::path& drmClass) {
    std::error_code missing;
    const fs::path device = fs::canonical(drmClass / node.filename() / "device", missing);
    if (missing || fs::read_symlink(device / "subsystem", missing).filename() != "pci") return {};
    const std::string vendor = numberIn(device / "vendor");
    return {.pciAddress = device.filename().string(),
            .pciId = vendor + ':' + numberIn(device / "device"),
            .discrete = isDiscrete(device, vendor),
            .primary = numberIn(device / "boot_vga") == "1"};
}

std::vector<GraphicsCard> graphicsCards(const fs::path& drmClass) {
    std::vector<GraphicsCard> cards;
    for (const fs::path& node : entriesOf(drmClass)) {
        if (node.filename().string().starts_with("renderD")) cards.push_back(graphicsCardAt(node, drmClass));
    }
    return cards;
}

}  // namespace chromalife::platform
