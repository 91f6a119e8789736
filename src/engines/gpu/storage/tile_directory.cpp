#include "gpu/storage/tile_directory.hpp"

#include <algorithm>

namespace chromalife::gpu {
namespace {

using Entry = std::array<int, 12>;

/// Some drivers wait for the GPU before they change a part of a buffer, so a small one is always replaced whole.
constexpr int kMostSlotsReplaced = 2048;
/// Changes this close together are sent as one.
constexpr int kLongestGap = 64;

std::vector<Entry> entriesOf(const TilePool& pool, int first, int end) {
    std::vector<Entry> entries(static_cast<std::size_t>(end - first));
    for (int slot = first; slot < std::min(end, pool.slotsNeeded()); ++slot) {
        const auto& [origin, around] = pool.placed(slot);
        entries[slot - first] = {around[0], around[1], around[2], origin.x,  around[3], around[4],
                                 around[5], origin.y,  around[6], around[7], around[8], 0};
    }
    return entries;
}

}  // namespace

TileDirectory::TileDirectory()
    : buffer_(gl::Buffer::Use::Upload, sizeof(Entry)), texture_(gl::Texture::over(buffer_)) {}

void TileDirectory::replace(const TilePool& pool, int capacity) {
    buffer_.replace(capacity * sizeof(Entry), entriesOf(pool, 0, capacity).data());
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
        buffer_.update<Entry>(static_cast<std::size_t>(*first), entriesOf(pool, *first, *last + 1));
        first = last + 1;
    }
    return !changed.empty();
}

}  // namespace chromalife::gpu
