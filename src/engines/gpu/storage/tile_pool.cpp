#include "gpu/storage/tile_pool.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace chromalife::gpu {
namespace {

constexpr int kTileSide = CellMap::kTileSide;

constexpr Point towards(int direction) {
    return {direction % 3 - 1, direction / 3 - 1};
}

constexpr int opposite(int direction) {
    return 8 - direction;
}

/// For a bit of a Mask, and the other way round.
constexpr Point stepOf(int bit) {
    return {bit % 5 - 2, bit / 5 - 2};
}

constexpr int bitOf(Point step) {
    return 5 * step.y + step.x + 12;
}

std::uint32_t reachOf(TileExtent extent, int margin) {
    if (extent == 0) return 0;
    const auto edge = [&](unsigned byte) { return static_cast<int>(extent >> 8 * byte & 0xffU); };
    const Rect near = Rect::fromEdges(edge(0), edge(1), edge(2), edge(3)).grown(margin);
    std::uint32_t reach = 0;
    forEachCellOf(latticeCover(near, CellMap::kTileSize), [&](Point step) { reach |= 1U << bitOf(step); });
    return reach;
}

}  // namespace

TileExtent extentOf(const Rect& withinTile) {
    if (withinTile.empty()) return 0;
    return static_cast<TileExtent>(withinTile.left | withinTile.top << 8 | withinTile.right() << 16 |
                                   withinTile.bottom() << 24);
}

TileExtent extentOf(const CellMap::Rows& rows) {
    Rect bounds;
    for (int y = 0; y < kTileSide; ++y) {
        bounds =
            bounds.united(Rect::fromEdges(std::countr_zero(rows[y]), y, kTileSide - std::countl_zero(rows[y]), y + 1));
    }
    return extentOf(bounds);
}

int TilePool::slotOf(Point position) const {
    const auto found = slotAt_.find(position);
    return found == slotAt_.end() ? kEmptySlot : found->second;
}

std::vector<int> TilePool::slotsTouching(const Rect& area) const {
    const Rect positions = latticeCover(area, CellMap::kTileSize);
    std::vector<int> slots;
    if (static_cast<std::size_t>(positions.size().area()) < slotAt_.size()) {
        forEachCellOf(positions, [&](Point position) { slots.push_back(slotOf(position)); });
        std::erase(slots, kEmptySlot);
        return slots;
    }
    for (int slot = 1; slot < slotsNeeded(); ++slot) {
        if (exists(slot) && positions.contains(CellMap::tileOf(placed(slot).origin))) slots.push_back(slot);
    }
    return slots;
}

int TilePool::slotBeside(int slot, Point step) const {
    if (Rect{-1, -1, 3, 3}.contains(step)) return placed(slot).slots[3 * step.y + step.x + 4];
    return slotOf(CellMap::tileOf(placed(slot).origin) + step);
}

void TilePool::link(int slot, int direction, int neighbour) {
    if (slot == kEmptySlot) return;
    tiles_[slot].placed.slots[direction] = neighbour;
    changed_.push_back(slot);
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
    tiles_[slot].placed.origin = position * kTileSide;
    for (int direction = 0; direction < 9; ++direction) {
        const int neighbour = tiles_[slot].placed.slots[direction] = slotOf(position + towards(direction));
        link(neighbour, opposite(direction), slot);
    }
    stirred_.push_back(slot);
    return slot;
}

void TilePool::release(int slot) {
    const Placed old = placed(slot);
    for (int direction = 0; direction < 9; ++direction) link(old.slots[direction], opposite(direction), kEmptySlot);
    slotAt_.erase(CellMap::tileOf(old.origin));
    tiles_[slot] = {};
    freeSlots_.push_back(slot);
}

void TilePool::setExtent(int slot, TileExtent extent) {
    const TileExtent before = std::exchange(tiles_[slot].extent, extent);
    if (before == extent) return;
    occupied_ += (extent != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
    stirred_.push_back(slot);
}

void TilePool::setExtents(std::span<const TileExtent> bySlot) {
    for (int slot = 1; slot < std::ssize(bySlot); ++slot) setExtent(slot, bySlot[slot]);
}

bool TilePool::withinReach(int slot) const {
    bool reached = false;
    forEachCellOf(Rect{0, 0, 1, 1}.grown(margin_ > kTileSide ? 2 : 1), [&](Point step) {
        reached = reached || (tiles_[slotBeside(slot, step)].reach >> bitOf(-step) & 1U) != 0;
    });
    return reached;
}

void TilePool::updateReach(int slot, std::vector<int>& abandoned) {
    Tile& tile = tiles_[slot];
    const Mask reach = reachOf(tile.extent, margin_);
    if ((reach & ~tile.reach) != 0) reaching_.push_back(slot);
    forEachBit(tile.reach & ~reach, [&](int bit) { abandoned.push_back(slotBeside(slot, stepOf(bit))); });
    if (reach == 0) abandoned.push_back(slot);
    tile.reach = reach;
}

std::vector<Point> TilePool::reconsider(int margin) {
    if (std::exchange(margin_, margin) != margin) {
        stirred_.resize(tiles_.size());
        std::iota(stirred_.begin(), stirred_.end(), 0);
    }
    std::vector<int> abandoned;
    for (const int slot : std::exchange(stirred_, {})) updateReach(slot, abandoned);
    for (const int slot : abandoned) {
        if (exists(slot) && !withinReach(slot)) release(slot);
    }

    // A slot stays on the list until what it lacks has been made, for which there may be no room.
    std::vector<Point> missing;
    std::erase_if(reaching_, [&](int slot) {
        const std::size_t before = missing.size();
        forEachBit(tiles_[slot].reach, [&](int bit) {
            if (slotBeside(slot, stepOf(bit)) == kEmptySlot)
                missing.push_back(CellMap::tileOf(placed(slot).origin) + stepOf(bit));
        });
        return missing.size() == before;
    });
    std::sort(missing.begin(), missing.end());
    missing.erase(std::unique(missing.begin(), missing.end()), missing.end());
    return missing;
}

std::vector<int> TilePool::takeChangedSlots() {
    return std::exchange(changed_, {});
}

}  // namespace chromalife::gpu
