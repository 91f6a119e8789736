#pragma once

#include "gpu/gpu_engine.hpp"
#include "gpu/tile_pool.hpp"

namespace chromalife::gpu {

/// The infinite plane, as a pool of tiles in an atlas: see TilePool and shaders/storage/plane.glsl.
class PlaneEngine final : public GpuEngine {
public:
    PlaneEngine(gl::Device& device, Stage stage, const Laws& laws, std::uint64_t generation);

    std::unique_ptr<Engine> clone() const override;
    std::uint64_t cellsHeld() const override { return pool_.tileCount() * CellMap::kTileSize.area(); }
    void load(const CellMap& cells) override;
    void step(std::uint64_t generations) override;
    int stride() const override;
    std::string kernelName() const override;

    std::size_t tileCount() const { return pool_.tileCount(); }
    /// How many tiles the last round stepped; the others slept.
    std::size_t awakeCount() const { return round_.size(); }

private:
    gl::Variant storageVariant() const override;
    int select(const Rect& area) override;
    Point originOfSelected(int index) const override { return pool_.placed(selection_[index]).origin; }
    std::pair<int, int> selectedOnRows(int top, int bottom) const override;
    void bindStorage(gl::Program& program) override;
    void makeRoom(const Rect& area) override;
    void makeRoom(const CellMap& cells) override;
    std::vector<Rect> blocksHolding(const CellMap& cells) const override;
    void store(const std::vector<Rect>& blocks, const CellMap& cells) override;
    void rebuild(const Laws& laws) override;
    void lawsChanged() override { stridesInARow_ = 0; }
    void requireColourPlanes(int count) const override;

    /// How far life can travel in a round.
    int margin() const { return std::max(TilePool::kMargin, laws_.rule.radius()); }
    void upload(const CellMap::Tile& tile, int slot);
    void selectSlots(const std::vector<int>& slots);
    /// Enlarges the atlas if it has fewer slots than this.
    void reserveSlots(std::int64_t slots);
    void beginRound(int generationsAtOnce);
    /// Whether the stepping kernel writes reports_ as it goes. If not, they are gathered after each round.
    bool kernelReports() const { return stage_ == Stage::Compute && rule_->singleStep.kernel == LifeKernel::Stream; }
    std::vector<std::uint32_t> gatherReports();
    void endRound();
    void runKernel(Job job, int generations);
    void runLife(int generations);

    TilePool pool_;
    int capacity_;                ///< Slots in the atlas.
    std::vector<int> selection_;  ///< Slots.
    bool selectionSorted_ = false;
    gl::Buffer selectionBuffer_;
    gl::Texture selectionTexture_;
    gl::Buffer reports_;

    std::vector<int> round_;       ///< The slots that the present round steps.
    bool roundSelected_ = false;   ///< Whether the selection is still those.
    int roundLeft_ = 0;            ///< Generations that the round may still take; 0 between rounds.
    bool reportsWaiting_ = false;  ///< Whether the round has stepped any tiles.
    bool kernelReported_ = false;  ///< Whether reports_ has their reports.
    int stridesInARow_ = 0;        ///< Whole-round dispatches since anything else changed the cells. Sleep needs two.
};

}  // namespace chromalife::gpu
