#include "gl/texture_limits.hpp"

#include <algorithm>

#include "gl/texture.hpp"

namespace chromalife::gl {
namespace {

/// llvmpipe counts the padding of rows against its limit. This width is padded by about 1%, which is more than the
/// pages of a large square are, so the answer holds for those as well.
constexpr int kProbeWidth = 257;
constexpr TexelFormat kProbeFormat = kRgba32ui;

/// llvmpipe addresses a texture with signed 32-bit offsets, whatever its proxies say.
constexpr std::uint64_t kMostBytesInSoftware = (std::uint64_t{1} << 31U) - 1;

bool accepts(int rows, int layers) {
    glTexImage3D(GL_PROXY_TEXTURE_2D_ARRAY, 0, static_cast<GLint>(kProbeFormat.internal), kProbeWidth, rows, layers, 0,
                 kProbeFormat.channels, kProbeFormat.type, nullptr);
    GLint width = 0;
    glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D_ARRAY, 0, GL_TEXTURE_WIDTH, &width);
    return width != 0;
}

/// The largest number from 1 to `most` that passes, or 0. All below one that passes must pass too.
template <typename Test>
int largestPassing(int most, Test passes) {
    int least = 0;
    while (least < most) {
        const int middle = most - (most - least) / 2;
        if (passes(middle)) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return least;
}

}  // namespace

std::uint64_t queryMaxTextureBytes(const Capabilities& device) {
    const std::uint64_t ceiling = device.software ? kMostBytesInSoftware : device.memoryBudget;
    const int wholeLayers =
        largestPassing(device.maxLayers, [&](int layers) { return accepts(device.maxTextureSide, layers); });
    if (wholeLayers == device.maxLayers) return ceiling;

    // One layer more, with fewer rows in each, comes within a row a layer of the limit.
    const int layers = wholeLayers + 1;
    const int rows = largestPassing(device.maxTextureSide, [&](int height) { return accepts(height, layers); });
    const std::int64_t allRows =
        std::max(std::int64_t{rows} * layers, std::int64_t{device.maxTextureSide} * wholeLayers);
    // A driver that refuses even one row has no working proxies.
    if (allRows == 0) return ceiling;
    return std::min(ceiling, static_cast<std::uint64_t>(allRows) * kProbeWidth * kProbeFormat.bytes);
}

}  // namespace chromalife::gl
