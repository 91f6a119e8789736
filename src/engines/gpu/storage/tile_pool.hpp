#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/cell_map.hpp"

namespace chromalife::gpu {

/// The bounds of the cells within a tile, as shaders/life/extent.glsl packs them. 0 is an empty tile.
using TileExtent = std::uint32_t;

TileExtent extentOf(const Rect& withinTile);
TileExtent extentOf(const CellMap::Rows& rows);

/// Decides which tiles of the infinite plane exist, and in which slots of the atlas. No GL.
///
/// A tile *reaches* those of the 5x5 tiles around it that lie within a margin of its extent. A tile exists for as long
/// as some tile reaches it, itself included; so life can travel that margin before the extents must be known again.
class TilePool {
public:
    static constexpr int kEmptySlot = 0;  ///< Never given out; it stands for every tile that does not exist.

    struct Placed {
        Point origin;
        /// Of the 3x3 tiles around it, in reading order. A free slot has only zeros.
        std::array<int, 9> slots{};
    };

    TilePool() : tiles_(1) {}

    std::size_t tileCount() const { return slotAt_.size(); }
    /// Those whose extent is not empty.
    std::int64_t occupiedCount() const { return occupied_; }
    /// One more than the highest slot that has been given out.
    int slotsNeeded() const { return static_cast<int>(tiles_.size()); }
    /// The same once so many more tiles have been made.
    std::int64_t slotsNeededWith(std::int64_t more) const {
        return slotsNeeded() + std::max<std::int64_t>(more - std::ssize(freeSlots_), 0);
    }
    /// `position` is in tiles.
    int slotOf(Point position) const;
    const Placed& placed(int slot) const { return tiles_[slot].placed; }
    /// The slots of the tiles that touch `area`, in no order.
    std::vector<int> slotsTouching(const Rect& area) const;

    /// Returns the tile's slot. A new one's cells are already dead.
    int make(Point position);
    TileExtent extent(int slot) const { return tiles_[slot].extent; }
    void setExtent(int slot, TileExtent extent);
    /// Takes one for each slot. Those that have been given out since it was counted are empty.
    void setExtents(std::span<const TileExtent> bySlot);

    /// Frees the tiles that none reaches with this margin, of at most two tiles' sides, and returns the positions of
    /// those that are reached and missing. The extents must cover both cell textures, so that a freed slot is dead in
    /// both.
    std::vector<Point> reconsider(int margin);
    /// The slots whose Placed has changed since the last call, in no order.
    std::vector<int> takeChangedSlots();

private:
    /// A bit for each of the 5x5 tiles around one, in reading order.
    using Mask = std::uint32_t;

    struct Tile {
        Placed placed;
        TileExtent extent = 0;
        Mask reach = 0;
    };

    bool exists(int slot) const { return placed(slot).slots[4] != kEmptySlot; }
    /// Of one of the 5x5 tiles around it.
    int slotBeside(int slot, Point step) const;
    void link(int slot, int direction, int neighbour);
    void release(int slot);
    bool withinReach(int slot) const;
    void updateReach(int slot, std::vector<int>& abandoned);

    std::vector<Tile> tiles_;  ///< By slot.
    std::unordered_map<Point, int, PointHash> slotAt_;
    std::vector<int> freeSlots_;
    std::int64_t occupied_ = 0;
    int margin_ = 0;             ///< For which the reaches were worked out.
    std::vector<int> stirred_;   ///< Slots that are new, or have a new extent, since then.
    std::vector<int> reaching_;  ///< Slots that may reach a tile that is missing.
    std::vector<int> changed_;
};

}  // namespace chromalife::gpu
