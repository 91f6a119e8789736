#pragma once

#include "gpu/gpu_engine.hpp"

namespace chromalife::gpu {

/// A grid as one picture of bits: see shaders/storage/dense.glsl. Of a tube it holds the stretch where life is, as a
/// finite grid whose ends life is never allowed to reach.
class DenseEngine final : public GpuEngine {
public:
    static constexpr Size kBlockSize{128, kBlockRows};

    /// `held` is the stretch of a tube to begin with.
    DenseEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws, std::uint64_t generation,
                const std::optional<Rect>& held = std::nullopt);

    std::unique_ptr<Engine> clone() const override;
    std::uint64_t cellsHeld() const override { return static_cast<std::uint64_t>(held_.size().area()); }
    void load(const CellMap& cells) override;
    void step(std::uint64_t generations) override;
    int stride() const override { return shape().generations; }
    std::vector<Tuning> candidates() const override;
    std::string kernelName() const override;

private:
    gl::Variant storageVariant() const override;
    int select(const Rect& area) override;
    Point originOfSelected(int index) const override;
    std::pair<int, int> selectedOnRows(int top, int bottom) const override;
    void bindStorage(gl::Program& program) override;
    void makeRoom(const Rect& area) override;
    void makeRoom(const CellMap& cells) override;
    std::vector<Rect> blocksHolding(const CellMap& cells) const override;
    void store(const std::vector<Rect>& blocks, const CellMap& cells) override;
    void rebuild(const Laws& laws) override { moveTo(held_, laws); }
    void requireColourPlanes(int count) const override;

    bool wraps() const { return grid_.edges == Edges::Wrap && !grid_.twisted(); }
    /// The value of SEAM in the shader.
    int seamKind() const;
    /// As select(), but leaves the cells in whichever order they are in.
    int selectSpaced(const Rect& area, Size spacing);
    void moveTo(const Rect& held, const Laws& laws);
    /// Makes sure that the ends of a tube are far from life, and returns for how many generations they will stay so.
    std::uint64_t followLife();

    /// For stepping many generations.
    const LifeShape& shape() const;
    void setInterleaved(bool interleaved);
    void runKernel(const LifeShape& shape);
    void runLife(const LifeShape& shape);

    Rect held_;
    std::uint64_t safeGenerations_ = 0;  ///< Until a tube needs followLife() again.
    Rect selection_;                     ///< In blocks.
    Size spacing_;
    bool interleaved_ = false;  ///< See shaders/storage/interleave.glsl.
};

/// The side of the largest square grid that the device has room for.
int largestSquare(const gl::Capabilities& device, int colourPlanes, int cellPlanes = 1);

}  // namespace chromalife::gpu
