#include "gpu/storage/tile_directory.hpp"

#include <algorithm>

namespace chromalife::gpu {
namespace {

constexpr int kTexelsPerSlot = 3;

/// Each upload has a cost of its own, so a small directory is always sent whole.
constexpr int kMostSlotsReplaced = 2048;
/// Changes this close together are sent as one.
constexpr int kLongestGap = 64;

std::vector<glm::ivec4> entriesOf(const TilePool& pool, int first, int end) {
    std::vector<glm::ivec4> texels(static_cast<std::size_t>(end - first) * kTexelsPerSlot, glm::ivec4(0));
    auto texel = texels.begin();
    for (int slot = first; slot < std::min(end, pool.slotsNeeded()); ++slot) {
        const auto& [origin, around] = pool.placed(slot);
        *texel++ = {around[0], around[1], around[2], origin.x};
        *texel++ = {around[3], around[4], around[5], origin.y};
        *texel++ = {around[6], around[7], around[8], 0};
    }
    return texels;
}

}  // namespace

bool TileDirectory::fits(int capacity, const gl::Capabilities& device) {
    return ceilDiv(kTexelsPerSlot * capacity, gl::TexelList::kAcross) <= device.maxTextureSide;
}

void TileDirectory::replace(const TilePool& pool, int capacity) {
    list_.assign(entriesOf(pool, 0, capacity));
    capacity_ = capacity;
}

bool TileDirectory::update(TilePool& pool, int capacity) {
    std::vector<int> changed = pool.takeChangedSlots();
    if (capacity != capacity_ || (!changed.empty() && capacity <= kMostSlotsReplaced)) {
        replace(pool, capacity);
        return true;
    }
    std::ranges::sort(changed);
    for (auto first = changed.begin(); first != changed.end();) {
        auto last = std::adjacent_find(first, changed.end(), [](int a, int b) { return b - a > kLongestGap; });
        if (last == changed.end()) --last;
        list_.update(kTexelsPerSlot * *first, entriesOf(pool, *first, *last + 1));
        first = last + 1;
    }
    return !changed.empty();
}

}  // namespace chromalife::gpu
