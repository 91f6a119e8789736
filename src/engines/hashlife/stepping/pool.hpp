#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "platform/pages.hpp"

namespace chromalife::hashlife {

/// A record's place in its Pool. 0 is the empty square of every level, and is all zeros.
using Id = std::uint32_t;
/// No record: a result that is not known yet, or for which there was no room.
inline constexpr Id kNoId = ~Id{0};

/// Records of one size, each stored once: an array of them, and a hash table of their Ids with linear probing.
///
/// Any number of threads may intern() at once, and none ever waits for another. That rests on three invariants:
///  - A thread writes a new record in a run of the array that is its alone, and only then puts the Id in the table,
///  with
///    release order. So whoever has an Id can read its record.
///  - A slot changes once, from 0, by compare-and-swap. So two threads with equal records meet at the same slot, where
///    the loser takes the winner's Id and keeps its own place for the next record.
///  - The table is never more than half full, so every search ends.
///
/// Whatever moves records or changes the capacity needs the pool to itself.
class Pool {
public:
    /// The Ids that one thread may give to new records.
    struct Run {
        Id next = 0;
        Id end = 0;
    };

    static constexpr Id kLeastCapacity = 16;
    static constexpr Id kMostCapacity = Id{1} << 30U;

    /// It has no room until resize().
    Pool(std::size_t recordBytes, int threads) : recordBytes_(recordBytes), threads_(threads) {}

    /// With its share of the table.
    std::size_t bytesPerRecord() const { return recordBytes_ + kSlotsPerRecord * sizeof(Slot); }
    Id capacity() const { return capacity_; }
    /// The Ids below this are taken.
    Id size() const { return std::min(taken_.load(std::memory_order_relaxed), capacity_); }
    void* records() const { return records_.data(); }

    void prefetchSlot(std::uint64_t hash) const { platform::prefetch(&slots()[homeOf(hash)]); }
    /// Reads the first two slots of the search, and fetches the record that is likely to match.
    void prefetchRecord(std::uint64_t hash) const {
        const auto candidate = [&](Id at) {
            return std::atomic_ref(slots()[at]).load(std::memory_order_relaxed) ^ checkOf(hash);
        };
        const Id home = homeOf(hash);
        const Id id = std::min(candidate(home), candidate(after(home)));
        const std::byte* record = static_cast<std::byte*>(records()) + (id & -Id{id < capacity_}) * recordBytes_;
        platform::prefetch(record);
        platform::prefetch(record + recordBytes_ - 1);
    }

    /// The Id for which matches(id) is true. Failing that it calls write(id) with a new one, or gives kNoId if the pool
    /// is full.
    template <typename Matches, typename Write>
    Id intern(std::uint64_t hash, Run& run, Matches matches, Write write) {
        const Slot check = checkOf(hash);
        for (Id at = homeOf(hash);; at = after(at)) {
            const std::atomic_ref slot(slots()[at]);
            Slot found = slot.load(std::memory_order_acquire);
            if (found == 0) {
                if (run.next == run.end && !take(run)) return kNoId;
                write(run.next);
                if (slot.compare_exchange_strong(found, check | run.next, std::memory_order_acq_rel)) return run.next++;
            }
            if (const Id id = found ^ check; id <= idMask_ && matches(id)) return id;
        }
    }

    /// Ends a run. What is left of it becomes records of zeros, which stand for nothing.
    void abandon(Run& run);
    /// Forgets the records from `size` on.
    void truncate(Id size) { taken_ = size; }
    /// The capacity is at least size(). The table is left empty, and the caller must enter() every record again. Throws
    /// std::bad_alloc, after which only another resize() may follow.
    void resize(Id capacity);
    /// Puts in the table a record that is not there. Threads may do this at once.
    void enter(std::uint64_t hash, Id id) {
        for (Id at = homeOf(hash);; at = after(at)) {
            const std::atomic_ref slot(slots()[at]);
            Slot found = slot.load(std::memory_order_relaxed);
            if (found == 0 && slot.compare_exchange_strong(found, checkOf(hash) | id, std::memory_order_relaxed))
                return;
        }
    }

private:
    /// An Id, and in the bits that it leaves free a part of the hash, so that few records are read in vain. 0 is free.
    using Slot = std::uint32_t;
    static constexpr Id kSlotsPerRecord = 2;

    Slot* slots() const { return static_cast<Slot*>(table_.data()); }
    Id homeOf(std::uint64_t hash) const { return static_cast<Id>((hash >> 32U) * slotCount_ >> 32U); }
    Id after(Id at) const { return at + 1 == slotCount_ ? 0 : at + 1; }
    Slot checkOf(std::uint64_t hash) const { return static_cast<Slot>(hash) & ~idMask_; }
    bool take(Run& run);

    platform::Pages records_;
    platform::Pages table_;
    std::size_t recordBytes_;
    int threads_;
    Id capacity_ = 1;
    Id slotCount_ = 0;
    Id idMask_ = 0;
    Id runLength_ = 1;
    /// On a cache line of its own, since all the above is only read.
    alignas(platform::kCacheLine) std::atomic<Id> taken_ = 1;
};

}  // namespace chromalife::hashlife
