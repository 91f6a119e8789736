#pragma once

#include <deque>
#include <optional>

#include "core/pending.hpp"
#include "gpu/storage/tile_pool.hpp"

namespace chromalife::gpu {

/// The reports of extents that are on their way from the GPU to a TilePool, and how old the pool's own are. Time is
/// counted in cells that life may have travelled.
class ExtentFeed {
public:
    /// The extents by slot. That of the empty slot is the number of tiles that were awake, or kUncounted.
    using Report = Pending<std::vector<TileExtent>>;
    static constexpr TileExtent kUncounted = ~0U;

    std::int64_t now() const { return now_; }
    void noteTravel(int cells) { now_ += cells; }
    /// Whether the pool's extents are at most so old.
    bool knows(int age) const { return knownAt_ && now_ - *knownAt_ <= age; }
    /// Whether it is time to ask for a report, if none may get older than `age`. Half of that passes between two, and
    /// the other half is left for the way.
    bool due(int age) const { return now_ - requestedAt_ >= age / 2; }

    /// Takes a report of the present moment.
    void expect(Report report) { expected_.push_back({requestedAt_ = now_, std::move(report)}); }
    bool expecting() const { return !expected_.empty(); }
    /// Gives the pool the oldest report, unless that takes longer than `seconds` to come.
    bool deliver(TilePool& pool, double seconds) {
        const Expected oldest = expected_.front();
        if (!oldest.report.ready(seconds)) return false;
        pool.setExtents(oldest.report.get());
        awake_ = oldest.report.get()[TilePool::kEmptySlot];
        knownAt_ = oldest.at;
        expected_.pop_front();
        return true;
    }
    /// After an edit, all that was reported is void.
    void forget() {
        knownAt_.reset();
        expected_.clear();
    }

    /// How many tiles were awake by the last report delivered, if that was made after `since`; else kUncounted.
    TileExtent awakeAfter(std::int64_t since) const { return knownAt_ > since ? awake_ : kUncounted; }

private:
    struct Expected {
        std::int64_t at;
        Report report;
    };

    std::int64_t now_ = 0;
    std::int64_t requestedAt_ = 0;
    std::optional<std::int64_t> knownAt_ = 0;
    std::deque<Expected> expected_;
    TileExtent awake_ = kUncounted;
};

}  // namespace chromalife::gpu
