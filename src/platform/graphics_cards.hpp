#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace chromalife::platform {

/// A GPU as Linux describes it. Reading this loads no driver, and wakes no GPU that sleeps.
struct GraphicsCard {
    std::string pciAddress;  ///< "0000:01:00.0"; empty if it is not on PCI, or not known.
    std::string pciId;       ///< Vendor and device: "10de:2520".
    bool discrete = false;   ///< It has memory of its own.
    bool primary = false;    ///< The machine started on it, so the desktop most likely runs there.
};

inline constexpr const char* kDrmClassFolder = "/sys/class/drm";

/// The card behind a node such as /dev/dri/card1 or /dev/dri/renderD128.
GraphicsCard graphicsCardAt(const std::filesystem::path& node, const std::filesystem::path& drmClass = kDrmClassFolder);

/// Those that can render, in no order. There are none on other systems than Linux.
std::vector<GraphicsCard> graphicsCards(const std::filesystem::path& drmClass = kDrmClassFolder);

}  // namespace chromalife::platform
