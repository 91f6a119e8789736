#pragma once

#include "gpu/compute_engine.hpp"

namespace chromalife::gpu {

/// A finite grid, as one picture of bits: see shaders/storage/dense.glsl.
class DenseEngine final : public ComputeEngine {
public:
    DenseEngine(gl::Device& device, const Grid& grid, const Laws& laws, std::uint64_t generation);

    std::unique_ptr<Engine> clone() const override;
    void load(const CellMap& cells) override;
    void step(std::uint64_t generations) override;
    int stride() const override { return laws_.colour.storesColour() ? 1 : tuning_.life.generations; }

private:
    gl::Variant storageVariant() const override;
    int select(const Rect& area) override;
    Point originOfSelected(int index) const override;
    void bindStorage(gl::Program& program) override;
    void makeRoom(const Rect& /*area*/) override {}
    Point homeOf(Point cell) const override { return cell - grid_.rect().corner(); }
    void cellsChanged(const Rect& area) override;
    void requireColourPlanes(int count) const override;

    /// As select(), but leaves the cells in whichever order they are in.
    int selectSpaced(const Rect& area, Size spacing);
    void setInterleaved(bool interleaved);
    void runLife(const LifeShape& shape);

    Rect selection_;  ///< In blocks.
    Size spacing_;
    bool interleaved_ = false;  ///< See shaders/storage/interleave.glsl.
};

/// The side of the largest square grid that the device has room for.
int largestSquare(const gl::Capabilities& device, int colourPlanes);

}  // namespace chromalife::gpu
