#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/cell_map.hpp"

namespace chromalife::gpu {

/// Decides which tiles of the infinite plane exist, where they lie in the atlas, and which need stepping. No GL.
///
/// Time passes in rounds, in which nothing can travel further than a margin: kMargin generations, or fewer of a rule
/// that looks further. After a round each stepped tile reports which of the 3x3 tiles around it have its cells within
/// that: its *reach*. A tile exists for as long as it is within some tile's reach, its own included.
///
/// Tiles also sleep. When a round is one dispatch, its output overwrites the state of two rounds before. If that
/// changed nothing in a tile or within kMargin of it, then the tile's next state is again the one that it is about to
/// overwrite, so it can be skipped. That covers every period that divides 2 * kMargin: still lifes, blinkers, pulsars.
class TilePool {
public:
    static constexpr int kMargin = 6;
    static constexpr int kEmptySlot = 0;  ///< Never given out; it stands for every tile that does not exist.
    /// A bit for each of the 3x3 tiles around one, in reading order.
    using Mask = std::uint32_t;
    static constexpr Mask kAllAround = 0x1ff;

    struct Placed {
        Point origin;
        std::array<int, 9> slots{};
    };

    static Mask reachOf(const CellMap::Rows& rows, int margin);

    TilePool() : tiles_(1) {}

    std::size_t tileCount() const { return slotAt_.size(); }
    /// One more than the highest slot that has been given out.
    int slotsNeeded() const { return static_cast<int>(tiles_.size()); }
    /// The same once so many more tiles have been made.
    std::int64_t slotsNeededWith(std::int64_t more) const {
        return slotsNeeded() + std::max<std::int64_t>(more - std::ssize(freeSlots_), 0);
    }
    /// `position` is in tiles.
    int slotOf(Point position) const;
    const Placed& placed(int slot) const { return tiles_[slot].placed; }
    /// The slots of the tiles that touch `area`, in reading order.
    std::vector<int> slotsTouching(const Rect& area) const;

    /// Makes a tile into which life is being put, and returns its slot. A new slot's cells are already dead.
    int occupy(Point position, Mask reach);
    void wakeAll() { allAwake_ = true; }

    /// Makes the tiles that life may enter, frees those that it has left, and returns the slots to step.
    const std::vector<int>& planRound();
    /// Takes the reports of shaders/life/plane.comp, one for each slot of the plan.
    void endRound(std::span<const std::uint32_t> reports);

private:
    struct Tile {
        Placed placed;
        Mask reach = 0;
        Mask changes = 0;  ///< The tiles around whose margin it changed in the last round.
        bool planned = false;
    };

    int make(Point position);
    void release(int slot);
    bool withinReach(int slot) const;
    void makeTilesWithinReach();

    std::vector<Tile> tiles_;  ///< By slot.
    std::unordered_map<Point, int, PointHash> slotAt_;
    std::vector<int> freeSlots_;
    std::vector<int> grown_;      ///< Slots whose reach has gained a tile since the last plan.
    std::vector<int> abandoned_;  ///< Slots that have dropped out of some tile's reach since then.
    std::vector<int> plan_;
    bool allAwake_ = true;
};

}  // namespace chromalife::gpu
