#include "gl/gpu_choice.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/text.hpp"

namespace chromalife::gl {
namespace {

/// Nothing if it is not set. The words for "off" are Mesa's.
std::optional<bool> switchIn(const char* variable) {
    const char* value = std::getenv(variable);
    if (value == nullptr) return std::nullopt;
    const std::string word = lowerCase(value);
    return word != "0" && word != "n" && word != "no" && word != "f" && word != "false";
}

template <typename Test>
std::optional<std::size_t> firstThat(std::span<const Gpu> gpus, Test passes) {
    const auto found = std::find_if(gpus.begin(), gpus.end(), passes);
    if (found == gpus.end()) return std::nullopt;
    return static_cast<std::size_t>(found - gpus.begin());
}

/// The card as DRI_PRIME names it: "pci-0000_01_00_0".
std::string primeTagOf(const platform::GraphicsCard& card) {
    std::string tag = "pci-" + card.pciAddress;
    std::replace_if(
        tag.begin(), tag.end(), [](char letter) { return letter == ':' || letter == '.'; }, '_');
    return tag;
}

/// DRI_PRIME is a tag, a PCI id, or N for the Nth GPU that is not the desktop's; a "!" may follow.
std::optional<std::size_t> namedByDriPrime(std::span<const Gpu> gpus, std::string_view value) {
    if (value.ends_with('!')) value.remove_suffix(1);
    const std::string name = lowerCase(value);
    std::vector<std::size_t> others;
    for (std::size_t i = 0; i < gpus.size(); ++i) {
        const platform::GraphicsCard& card = gpus[i].card;
        if (!card.pciAddress.empty() && (name == primeTagOf(card) || name == card.pciId)) return i;
        if (!card.primary && !gpus[i].software) others.push_back(i);
    }
    const std::size_t number = parseInteger<std::size_t>(name).value_or(0);
    if (number == 0 || others.empty()) return std::nullopt;
    // Mesa takes the last for a number that is too large.
    return others[std::min(number, others.size()) - 1];
}

}  // namespace

GpuWishes GpuWishes::fromEnvironment() {
    const char* driPrime = std::getenv("DRI_PRIME");
    return {.software = switchIn("LIBGL_ALWAYS_SOFTWARE").value_or(false),
            .nvidiaOffload = switchIn("__NV_PRIME_RENDER_OFFLOAD"),
            .driPrime = driPrime != nullptr ? std::optional<std::string>(driPrime) : std::nullopt,
            .namesGlxVendor = std::getenv("__GLX_VENDOR_LIBRARY_NAME") != nullptr};
}

std::vector<Gpu> rankGpus(std::vector<Gpu> gpus, const GpuWishes& wishes) {
    const auto isHardware = [](const Gpu& gpu) { return !gpu.software; };
    if (wishes.software && !std::all_of(gpus.begin(), gpus.end(), isHardware)) std::erase_if(gpus, isHardware);

    const auto keyOf = [](const Gpu& gpu) {
        const platform::GraphicsCard& card = gpu.card;
        return std::tuple(gpu.software, !card.discrete, !card.primary, card.pciAddress, !gpu.nvidiaDriver);
    };
    std::stable_sort(gpus.begin(), gpus.end(), [&](const Gpu& a, const Gpu& b) { return keyOf(a) < keyOf(b); });
    // Mesa offers every card, even one that NVIDIA's driver holds and that it cannot open.
    const auto sameCard = [](const Gpu& a, const Gpu& b) {
        return !a.card.pciAddress.empty() && a.card.pciAddress == b.card.pciAddress;
    };
    gpus.erase(std::unique(gpus.begin(), gpus.end(), sameCard), gpus.end());
    return gpus;
}

std::size_t defaultGpu(std::span<const Gpu> ranked, const GpuWishes& wishes) {
    if (!wishes.nvidiaOffload.has_value() && !wishes.driPrime) return 0;
    std::optional<std::size_t> named;
    if (wishes.nvidiaOffload == true) named = firstThat(ranked, [](const Gpu& gpu) { return gpu.nvidiaDriver; });
    if (!named && wishes.driPrime) named = namedByDriPrime(ranked, *wishes.driPrime);
    // The drivers then leave a window on the desktop's GPU.
    if (!named) named = firstThat(ranked, [](const Gpu& gpu) { return gpu.card.primary; });
    return named.value_or(0);
}

bool windowNeedsOffload(std::span<const platform::GraphicsCard> cards, const GpuWishes& wishes) {
    const bool chosen = wishes.software || wishes.nvidiaOffload.has_value() || wishes.driPrime || wishes.namesGlxVendor;
    if (cards.size() < 2 || chosen) return false;
    return std::any_of(cards.begin(), cards.end(), [](const auto& card) { return card.discrete; }) &&
           std::none_of(cards.begin(), cards.end(), [](const auto& card) { return card.discrete && card.primary; });
}

std::vector<std::string> windowEnvironment(std::span<const Gpu> gpus, std::size_t index) {
    const Gpu& gpu = gpus[index];
    const auto hardware = std::count_if(gpus.begin(), gpus.end(), [](const Gpu& each) { return !each.software; });
    if (hardware < (gpu.software ? 1 : 2)) return {};
    if (gpu.nvidiaDriver) return {"__NV_PRIME_RENDER_OFFLOAD=1", "__GLX_VENDOR_LIBRARY_NAME=nvidia", "DRI_PRIME"};

    std::vector<std::string> changes{"__NV_PRIME_RENDER_OFFLOAD", "__GLX_VENDOR_LIBRARY_NAME=mesa"};
    if (gpu.software) {
        changes.emplace_back("LIBGL_ALWAYS_SOFTWARE=1");
    } else {
        changes.push_back(gpu.card.pciAddress.empty() ? "DRI_PRIME" : "DRI_PRIME=" + primeTagOf(gpu.card));
    }
    return changes;
}

}  // namespace chromalife::gl
