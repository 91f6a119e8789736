#pragma once

#include "gpu/stepping/stepper.hpp"
#include "gpu/storage/grid_storage.hpp"

namespace chromalife::gpu {

/// Steps all of a finite grid, or of the stretch of a tube, in every pass.
class GridStepper final : public Stepper {
public:
    GridStepper(GridStorage& storage, StepSetup setup)
        : Stepper(storage, std::move(setup)), storage_(storage), held_(storage.held()) {}

private:
    Pass makePass(const Kernel& kernel) override;
    bool prepare(int generations, double seconds) override;
    void beforePass(const Pass& pass) override;
    void afterPass(const Pass& pass) override;
    void conclude() override { setInterleaved(false); }

    /// With blocks of this size, which are strips of a thread each to some kernels.
    Coverage coverageBy(Size spacing) const;
    void addLife(Pass& pass, const Kernel& kernel) const;
    void setInterleaved(bool interleaved);

    GridStorage& storage_;
    Rect held_;                 ///< That the passes were made for.
    bool interleaved_ = false;  ///< Only within a step(): see shaders/storage/interleave.glsl.
};

}  // namespace chromalife::gpu
