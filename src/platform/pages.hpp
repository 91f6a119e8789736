#pragma once

#include <cstddef>

namespace chromalife::platform {

/// In bytes. What different threads write should lie this far apart.
inline constexpr std::size_t kCacheLine = 64;

/// Starts to fetch memory that will soon be read.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Memory straight from the system, for large tables that are read at random. It starts as zeros, counts against the
/// machine only once it is touched, and lies in huge pages where there are any, which saves most misses of the TLB.
class Pages {
public:
    Pages() = default;
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages() { release(); }

    void* data() const { return data_; }
    /// Keeps the contents as far as both sizes reach, perhaps at another address. Throws std::bad_alloc, and is then as
    /// it was.
    void resize(std::size_t bytes);
    void release();

private:
    void* data_ = nullptr;
    std::size_t bytes_ = 0;
};

}  // namespace chromalife::platform
