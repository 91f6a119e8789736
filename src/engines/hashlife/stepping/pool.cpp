#include "hashlife/stepping/pool.hpp"

#include <bit>
#include <cstring>

namespace chromalife::hashlife {

bool Pool::take(Run& run) {
    if (size() == capacity_) return false;
    const Id first = taken_.fetch_add(runLength_, std::memory_order_relaxed);
    if (first >= capacity_) return false;
    run = {first, std::min(first + runLength_, capacity_)};
    return true;
}

void Pool::abandon(Run& run) {
    std::memset(static_cast<std::byte*>(records()) + run.next * recordBytes_, 0, (run.end - run.next) * recordBytes_);
    run = {};
}

void Pool::resize(Id capacity) {
    taken_ = size();
    // The old table goes first, so that there are never two.
    table_.release();
    records_.resize(capacity * recordBytes_);
    capacity_ = capacity;
    slotCount_ = capacity * kSlotsPerRecord;
    table_.resize(slotCount_ * sizeof(Slot));
    idMask_ = std::bit_ceil(capacity) - 1;
    // Long runs keep the threads apart, but those that are unfinished when the pool fills are wasted.
    constexpr Id kLongestRun = 1024;
    constexpr Id kRunsPerThread = 64;
    runLength_ = std::clamp<Id>(capacity / (kRunsPerThread * threads_), 1, kLongestRun);
}

}  // namespace chromalife::hashlife
