#include "gl/texel_list.hpp"

#include <algorithm>
#include <bit>

namespace chromalife::gl {
namespace {

/// Its height is always a power of two, or llvmpipe would generate a shader's code again when the list grows.
Texture textureHolding(std::size_t items) {
    const auto rows = static_cast<unsigned>(ceilDiv(static_cast<int>(items), TexelList::kAcross));
    return Texture::flat(kRgba32ui, {TexelList::kAcross, static_cast<int>(std::bit_ceil(rows))});
}

}  // namespace

TexelList::TexelList(std::span<const glm::ivec4> items) : texture_(textureHolding(items.size())) {
    update(0, items);
}

void TexelList::assign(std::span<const glm::ivec4> items) {
    if (std::ssize(items) > texture_.size().area()) texture_ = textureHolding(items.size());
    update(0, items);
}

void TexelList::update(int first, std::span<const glm::ivec4> items) {
    // At most three rectangles: the end of a row, whole rows, and the start of a row.
    while (!items.empty()) {
        const auto left = static_cast<int>(items.size());
        const int column = first % kAcross;
        const int width = std::min(left, kAcross - column);
        const int rows = width == kAcross ? left / kAcross : 1;
        texture_.upload({column, first / kAcross, width, rows}, 0, items.data());
        first += width * rows;
        items = items.subspan(static_cast<std::size_t>(width) * rows);
    }
}

}  // namespace chromalife::gl
