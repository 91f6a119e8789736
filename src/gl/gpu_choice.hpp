// Which GPU to use, and how to ask for it. Nothing here touches a driver.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/graphics_cards.hpp"

namespace chromalife::gl {

/// A device that EGL offers.
struct Gpu {
    platform::GraphicsCard card;
    bool software = false;
    bool nvidiaDriver = false;  ///< NVIDIA's own, as against one of Mesa's.
    void* display = nullptr;    ///< Its EGLDisplay.
    std::string renderer;       ///< As OpenGL names it; like the version, known only once it has been opened.
    std::string version;
};

/// What the user's environment asks of the drivers.
struct GpuWishes {
    bool software = false;              ///< LIBGL_ALWAYS_SOFTWARE.
    std::optional<bool> nvidiaOffload;  ///< __NV_PRIME_RENDER_OFFLOAD.
    std::optional<std::string> driPrime;
    bool namesGlxVendor = false;  ///< __GLX_VENDOR_LIBRARY_NAME.

    static GpuWishes fromEnvironment();
};

/// Strongest first: discrete, integrated, software; among equals the primary one, then by PCI address. A card that two
/// drivers offer comes once. A wish for software hides the others, as it does in Mesa.
std::vector<Gpu> rankGpus(std::vector<Gpu> gpus, const GpuWishes& wishes);

/// The index of the strongest, or else of the one on which the user's PRIME variables would put a window.
std::size_t defaultGpu(std::span<const Gpu> ranked, const GpuWishes& wishes);

/// Whether a window that is left to the desktop would miss the default GPU: the desktop runs on a weaker one, and the
/// user has not chosen for themselves.
bool windowNeedsOffload(std::span<const platform::GraphicsCard> cards, const GpuWishes& wishes);

/// The changes to the environment that send a window to one of the GPUs, for platform::changeEnvironment().
std::vector<std::string> windowEnvironment(std::span<const Gpu> gpus, std::size_t index);

}  // namespace chromalife::gl
