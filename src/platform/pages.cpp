#include "platform/pages.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace chromalife::platform {

#ifdef __linux__

void Pages::resize(std::size_t bytes) {
    // Linux aligns a mapping for huge pages only if it is a whole number of them.
    constexpr std::size_t kHugePage = std::size_t{2} << 20U;
    const bool huge = bytes >= kHugePage;
    if (huge) bytes = (bytes + kHugePage - 1) / kHugePage * kHugePage;
    void* data = data_ == nullptr ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                                  : mremap(data_, bytes_, bytes, MREMAP_MAYMOVE);
    if (data == MAP_FAILED) throw std::bad_alloc();
    if (huge) madvise(data, bytes, MADV_HUGEPAGE);
    data_ = data;
    bytes_ = bytes;
}

void Pages::release() {
    if (data_ != nullptr) munmap(data_, bytes_);
    data_ = nullptr;
    bytes_ = 0;
}

#else

void Pages::resize(std::size_t bytes) {
    void* data = std::calloc(bytes, 1);
    if (data == nullptr) throw std::bad_alloc();
    if (data_ != nullptr) std::memcpy(data, data_, std::min(bytes, bytes_));
    std::free(data_);
    data_ = data;
    bytes_ = bytes;
}

void Pages::release() {
    std::free(data_);
    data_ = nullptr;
    bytes_ = 0;
}

#endif

}  // namespace chromalife::platform
