#include "gl/texture_limits.hpp"

#include <algorithm>
#include <optional>

#include "core/search.hpp"
#include "gl/texture.hpp"

namespace chromalife::gl {
namespace {

/// Software drivers count more than the texels against their limit: a whole chain of mipmaps, which is largest for a
/// power of two, and the padding of rows, which at 257 is larger than in any large square. The lower answer holds.
constexpr int kProbeWidths[] = {256, 257};
constexpr TexelFormat kProbeFormat = kRgba32ui;

/// llvmpipe addresses a texture with signed 32-bit offsets, whatever its proxies say.
constexpr std::uint64_t kMostBytesInSoftware = (std::uint64_t{1} << 31U) - 1;

bool accepts(Size size, int layers) {
    glTexImage3D(GL_PROXY_TEXTURE_2D_ARRAY, 0, static_cast<GLint>(kProbeFormat.internal), size.width, size.height,
                 layers, 0, kProbeFormat.channels, kProbeFormat.type, nullptr);
    GLint width = 0;
    glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D_ARRAY, 0, GL_TEXTURE_WIDTH, &width);
    return width != 0;
}

/// The bytes of the largest texture of this width, or nothing if the proxies accept all or none.
std::optional<std::uint64_t> probe(int width, const Capabilities& device) {
    const int tallest = device.maxTextureSide;
    const int wholeLayers = largestPassing(device.maxLayers, [&](int layers) {
        return accepts({width, tallest}, layers);
    });
    if (wholeLayers == device.maxLayers) return std::nullopt;

    // One layer more, with fewer rows in each, comes within a row a layer of the limit.
    const int layers = wholeLayers + 1;
    const int rows = largestPassing(tallest, [&](int height) { return accepts({width, height}, layers); });
    const std::int64_t allRows = std::max(std::int64_t{rows} * layers, std::int64_t{tallest} * wholeLayers);
    if (allRows == 0) return std::nullopt;
    return static_cast<std::uint64_t>(allRows * width * kProbeFormat.bytes);
}

}  // namespace

std::uint64_t queryMaxTextureBytes(const Capabilities& device) {
    std::uint64_t most = device.software ? kMostBytesInSoftware : device.memoryBudget;
    for (const int width : kProbeWidths) most = std::min(most, probe(width, device).value_or(most));
    return most;
}

}  // namespace chromalife::gl
