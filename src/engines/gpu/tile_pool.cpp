#include "gpu/tile_pool.hpp"

#include <algorithm>
#include <utility>

#include "core/grid.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kTileSide = CellMap::kTileSide;
constexpr int kCentre = 4;

constexpr Point towards(int direction) {
    return {direction % 3 - 1, direction / 3 - 1};
}

constexpr int opposite(int direction) {
    return 8 - direction;
}

}  // namespace

TilePool::Mask TilePool::reachOf(const CellMap::Rows& rows, int margin) {
    Mask reach = 0;
    for (int y = 0; y < kTileSide; ++y) {
        const std::uint64_t row = rows[y];
        const Mask across = (row << (kTileSide - margin) != 0 ? 1U : 0U) | (row != 0 ? 2U : 0U) |
                            (row >> (kTileSide - margin) != 0 ? 4U : 0U);
        reach |= (y < margin ? across : 0) | across << 3U | (y >= kTileSide - margin ? across << 6U : 0);
    }
    return reach;
}

int TilePool::slotOf(Point position) const {
    const auto found = slotAt_.find(position);
    return found == slotAt_.end() ? kEmptySlot : found->second;
}

std::vector<int> TilePool::slotsTouching(const Rect& area) const {
    const Rect positions = latticeCover(area, CellMap::kTileSize);
    std::vector<int> slots;
    if (static_cast<std::size_t>(positions.size().area()) < slotAt_.size()) {
        for (int y = positions.top; y < positions.bottom(); ++y) {
            for (int x = positions.left; x < positions.right(); ++x) slots.push_back(slotOf({x, y}));
        }
        std::erase(slots, kEmptySlot);
        return slots;
    }
    for (const auto& [position, slot] : slotAt_) {
        if (positions.contains(position)) slots.push_back(slot);
    }
    std::sort(slots.begin(), slots.end(), [&](int a, int b) { return placed(a).origin < placed(b).origin; });
    return slots;
}

int TilePool::make(Point position) {
    if (const int existing = slotOf(position); existing != kEmptySlot) return existing;
    int slot = slotsNeeded();
    if (freeSlots_.empty()) {
        tiles_.emplace_back();
    } else {
        slot = freeSlots_.back();
        freeSlots_.pop_back();
    }
    slotAt_[position] = slot;
    Placed& placed = tiles_[slot].placed;
    placed.origin = position * kTileSide;
    for (int direction = 0; direction < 9; ++direction) {
        const int neighbour = placed.slots[direction] = slotOf(position + towards(direction));
        if (neighbour != kEmptySlot) tiles_[neighbour].placed.slots[opposite(direction)] = slot;
    }
    return slot;
}

void TilePool::release(int slot) {
    const Placed placed = tiles_[slot].placed;
    for (int direction = 0; direction < 9; ++direction) {
        tiles_[placed.slots[direction]].placed.slots[opposite(direction)] = kEmptySlot;
    }
    slotAt_.erase(CellMap::tileOf(placed.origin));
    freeSlots_.push_back(slot);
}

bool TilePool::withinReach(int slot) const {
    for (int direction = 0; direction < 9; ++direction) {
        if ((tiles_[placed(slot).slots[direction]].reach >> opposite(direction) & 1U) != 0) return true;
    }
    return false;
}

int TilePool::occupy(Point position, Mask reach) {
    const int slot = make(position);
    if ((reach & ~tiles_[slot].reach) != 0) grown_.push_back(slot);
    tiles_[slot].reach |= reach;
    wakeAll();
    return slot;
}

void TilePool::makeTilesWithinReach() {
    for (const int slot : grown_) {
        forEachBit(tiles_[slot].reach, [&](int direction) {
            if (placed(slot).slots[direction] != kEmptySlot) return;
            const Point position = CellMap::tileOf(placed(slot).origin) + towards(direction);
            requireOnPlane(position * kTileSide);
            make(position);
        });
    }
    grown_.clear();
}

const std::vector<int>& TilePool::planRound() {
    makeTilesWithinReach();

    // Waking comes before freeing, because a tile that has just emptied still disturbs its neighbours.
    std::vector<int> woken;
    const auto wake = [&](int slot) {
        if (slot != kEmptySlot && !std::exchange(tiles_[slot].planned, true)) woken.push_back(slot);
    };
    for (const int slot : plan_) {
        forEachBit(std::exchange(tiles_[slot].changes, 0), [&](int direction) { wake(placed(slot).slots[direction]); });
    }
    for (int slot = 1; allAwake_ && slot < slotsNeeded(); ++slot) wake(placed(slot).slots[kCentre]);
    allAwake_ = false;

    // Reach covers the cells before and after a step, so a tile that is out of all reach is dead in both textures.
    for (const int slot : abandoned_) {
        if (placed(slot).slots[kCentre] != kEmptySlot && !withinReach(slot)) release(slot);
    }
    abandoned_.clear();

    plan_.clear();
    for (const int slot : woken) {
        tiles_[slot].planned = false;
        if (placed(slot).slots[kCentre] != kEmptySlot) plan_.push_back(slot);
    }
    return plan_;
}

void TilePool::endRound(std::span<const std::uint32_t> reports) {
    for (std::size_t i = 0; i < plan_.size(); ++i) {
        Tile& tile = tiles_[plan_[i]];
        const Mask reach = reports[i] & kAllAround;
        if ((reach & ~tile.reach) != 0) grown_.push_back(plan_[i]);
        forEachBit(tile.reach & ~reach, [&](int direction) { abandoned_.push_back(tile.placed.slots[direction]); });
        tile.reach = reach;
        tile.changes = reports[i] >> 9U;
    }
}

}  // namespace chromalife::gpu
