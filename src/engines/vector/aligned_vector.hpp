#pragma once

#include <new>
#include <vector>

namespace chromalife::simd {

inline constexpr std::size_t kCacheLineBytes = 64;

template <typename Item>
struct CacheLineAllocator {
    using value_type = Item;

    CacheLineAllocator() = default;
    template <typename Other>
    CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) {
        return static_cast<Item*>(::operator new (count * sizeof(Item), std::align_val_t{kCacheLineBytes}));
    }
    void deallocate(Item* items, std::size_t /*count*/) {
        ::operator delete (items, std::align_val_t{kCacheLineBytes});
    }

    friend bool operator==(CacheLineAllocator, CacheLineAllocator) = default;
};

/// Starts at the start of a cache line.
template <typename Item>
using AlignedVector = std::vector<Item, CacheLineAllocator<Item>>;

}  // namespace chromalife::simd
