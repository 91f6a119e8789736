#pragma once

#include "gpu/compute_engine.hpp"
#include "gpu/tile_pool.hpp"

namespace chromalife::gpu {

/// The infinite plane, as a pool of tiles in an atlas: see TilePool and shaders/storage/plane.glsl.
class PlaneEngine final : public ComputeEngine {
public:
    PlaneEngine(gl::Device& device, const Laws& laws, std::uint64_t generation);

    std::unique_ptr<Engine> clone() const override;
    std::uint64_t cellsHeld() const override { return pool_.tileCount() * CellMap::kTileSize.area(); }
    void load(const CellMap& cells) override;
    void step(std::uint64_t generations) override;
    int stride() const override { return laws_.colour.storesColour() ? 1 : TilePool::kMargin; }

    std::size_t tileCount() const { return pool_.tileCount(); }
    /// How many tiles the last round stepped; the others slept.
    std::size_t awakeCount() const { return round_.size(); }

private:
    gl::Variant storageVariant() const override;
    int select(const Rect& area) override;
    Point originOfSelected(int index) const override { return selection_[index].origin; }
    void bindStorage(gl::Program& program) override;
    void makeRoom(const Rect& area) override;
    Point homeOf(Point cell) const override;
    void cellsChanged(const Rect& /*area*/) override { stridesInARow_ = 0; }
    void lawsChanged() override { stridesInARow_ = 0; }
    void requireColourPlanes(int count) const override;

    void selectSlots(const std::vector<int>& slots);
    /// Enlarges the atlas if it has fewer slots than this.
    void reserveSlots(std::int64_t slots);
    /// Moves into a smaller atlas if most of this one is unused.
    void shrinkIfSparse();
    void beginRound(int generationsAtOnce);
    void endRound();
    void runLife(int generations);

    TilePool pool_;
    int capacity_;  ///< Slots in the atlas.
    std::vector<TilePool::Placed> selection_;
    gl::Buffer selectionBuffer_;
    gl::Buffer reports_;

    std::vector<int> round_;      ///< The slots that the present round steps.
    bool roundSelected_ = false;  ///< Whether the selection is still those.
    int roundLeft_ = 0;           ///< Generations that the round may still take; 0 between rounds.
    bool reportsWaiting_ = false;
    int stridesInARow_ = 0;  ///< Whole-round dispatches since anything else changed the cells. Sleep needs two.
};

}  // namespace chromalife::gpu
