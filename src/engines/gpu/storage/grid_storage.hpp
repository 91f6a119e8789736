#pragma once

#include <optional>

#include "gpu/storage/storage.hpp"

namespace chromalife::gpu {

/// A grid as one picture of bits: see shaders/storage/dense.glsl. Of a tube it holds the stretch where life is, as a
/// finite grid whose ends life is never allowed to reach.
class GridStorage final : public Storage {
public:
    static constexpr Size kBlockSize{128, kBlockRows};

    /// Throws MachineError, saying what would fit, if the device has no room for it.
    GridStorage(const std::shared_ptr<JobRunner>& jobs, const StorageNeeds& needs, const Grid& grid);

    GridStorage clone() const;
    /// An empty one, of the same place, for other needs.
    GridStorage emptyFor(const StorageNeeds& needs) const { return {jobs_, needs, grid_, held_}; }

    std::uint64_t cellsHeld() const override { return static_cast<std::uint64_t>(held_.size().area()); }
    Selection select(const Rect& area, Order /*order*/) const override { return selectSpaced(area, kBlockSize); }
    void makeRoomForSoup(const Rect& area) override { include(area); }
    void load(const CellMap& cells) override;

    const Rect& held() const { return held_; }
    bool wraps() const { return grid_.edges == Edges::Wrap && !grid_.twisted(); }
    /// With blocks of another size, as some stepping kernels take them.
    Selection selectSpaced(const Rect& area, Size spacing) const;

    /// Makes sure that life can travel so many cells without meeting an end of a tube. Returns false if it would have
    /// to wait for the GPU for longer than `seconds`.
    bool secure(int cells, double seconds);
    /// Notes that life may have travelled so far.
    void noteTravel(int cells);

private:
    GridStorage(const std::shared_ptr<JobRunner>& jobs, const StorageNeeds& needs, const Grid& grid, const Rect& held);

    void makeRoom(const CellMap& cells) override;
    std::vector<Rect> blocksHolding(const CellMap& cells) const override;
    void store(const std::vector<Rect>& blocks, const CellMap& cells) override;

    /// The value of SEAM in the shader.
    int seamKind() const;
    void bindGrid(gl::Program& program) const;
    Pending<Census> requestCensus() const { return jobs_->census(select(kWholePlane, Order::Any)); }
    /// Moves the stretch of a tube if it must, to hold `area` as well as all life.
    void include(const Rect& area);
    void moveTo(const Rect& held);
    /// How far `life` is from the nearer end of the stretch.
    int clearanceOf(const Rect& life) const;

    /// Of a tube.
    struct Lookahead {
        int safeCells = 0;                      ///< That life may travel before its bounds must be known again.
        std::optional<Pending<Census>> census;  ///< Asked for before they run out.
        int travelSinceCensus = 0;
    };

    Grid grid_;
    Rect held_;
    Lookahead lookahead_;
};

/// The side of the largest square grid that the device has room for.
int largestSquare(const gl::Capabilities& device, const StorageNeeds& needs);

}  // namespace chromalife::gpu
