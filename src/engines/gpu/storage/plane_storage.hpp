#pragma once

#include "gpu/storage/extent_feed.hpp"
#include "gpu/storage/storage.hpp"
#include "gpu/storage/tile_directory.hpp"

namespace chromalife::gpu {

/// The infinite plane, as a pool of tiles in an atlas: see TilePool and shaders/storage/plane.glsl.
///
/// Tiles are made ahead of life, by a margin, from reports of their extents. The margin is wide enough for the GPU to
/// go on stepping while a report is on its way and the CPU plans from it, so that neither waits. Where memory is short,
/// or the plane ends, it narrows to what the next few generations need, and the two take turns.
class PlaneStorage final : public Storage {
public:
    /// The furthest that life may travel between two calls of secure(), unless the rule's radius is more.
    static constexpr int kLongestLeg = 6;

    PlaneStorage(std::shared_ptr<JobRunner> jobs, const StorageNeeds& needs);

    PlaneStorage clone() const;
    /// Throws MachineError at once if the tiles that are occupied now would not fit.
    PlaneStorage emptyFor(const StorageNeeds& needs) const;

    /// Of the tiles that were occupied at the last report or edit.
    std::uint64_t cellsHeld() const override { return pool_.occupiedCount() * CellMap::kTileSize.area(); }
    Selection select(const Rect& area, Order order) const override;
    bool adapt(const StorageNeeds& needs) override;
    void makeRoomForSoup(const Rect& area) override;
    void load(const CellMap& cells) override;

    const TilePool& pool() const { return pool_; }
    /// Slots in the atlas.
    int capacity() const { return capacity_; }
    /// Differs whenever tiles have come or gone.
    std::uint64_t plans() const { return plans_; }
    /// The parts of a Selection, for a shader whose tiles are chosen by that file of shaders/storage.
    gl::Variant variantWith(std::string selection) const;
    void bind(gl::Program& program) const;

    /// Makes the tiles that life can reach within so many cells, or within margin() if that is less, and frees those
    /// that it has left. Returns false if it would have to wait for the GPU for longer than `seconds`.
    bool secure(int cells, double seconds);
    int margin() const;
    /// The stepper tells it of time, and gives it reports.
    ExtentFeed& feed() { return feed_; }
    const ExtentFeed& feed() const { return feed_; }
    /// Goes through every tile for a report.
    ExtentFeed::Report survey() const;

private:
    enum class Margin { Wide, Narrow, Least };

    PlaneStorage(std::shared_ptr<JobRunner> jobs, const StorageNeeds& needs, int capacity);

    void makeRoom(const CellMap& cells) override;
    std::vector<Rect> blocksHolding(const CellMap& cells) const override;
    void store(const std::vector<Rect>& blocks, const CellMap& cells) override;

    Selection selectSlots(std::span<const int> slots) const;
    void uploadCells(const CellMap::Tile& tile, Point position, PagedTexture& cells) const;
    [[noreturn]] void refuse(std::int64_t slots, const StorageNeeds& needs) const;
    /// Enlarges the atlas if it has fewer slots than this. Returns false if there is no room.
    bool reserveSlots(std::int64_t slots);
    void requireSlots(std::int64_t slots);
    /// Makes and frees tiles by the extents as they are known. Returns false, having narrowed the margin, if there is
    /// no room for this one; and throws if it was the least.
    bool plan();
    /// For a world that is being opened, so that one which could not take a step in its colour mode is told so now.
    void planFirst();
    /// Moves into an atlas that is no larger than the tiles need.
    void shrink();

    TilePool pool_;
    TileDirectory directory_;
    ExtentFeed feed_;
    mutable std::shared_ptr<gl::TexelList> lastList_;
    int capacity_;
    Margin margin_ = Margin::Wide;
    std::uint64_t plans_ = 0;
};

}  // namespace chromalife::gpu
