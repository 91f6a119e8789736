#pragma once

#include "engines/on_gpu.hpp"
#include "reference/reference_engine.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {

/// The same world on the GPU and in the reference.
class Pair {
public:
    Pair(gl::Device& device, const Grid& grid, const Laws& laws, gpu::Stage stage = gpu::Stage::Compute)
        : gpu(gpuEngine(device, stage, grid, laws)), cpu(reference::makeEngine(grid, laws)) {}

    template <typename Action>
    void both(Action action) {
        action(*gpu);
        action(*cpu);
    }
    void sow(Size size, double density = 0.45) {
        both([&](Engine& engine) { engine.sow({size, density}); });
    }
    void step(std::uint64_t generations) {
        both([&](Engine& engine) { engine.step(generations); });
    }
    ::testing::AssertionResult agree() const {
        const auto failure = [&] { return ::testing::AssertionFailure() << "at generation " << cpu->generation(); };
        if (gpu->generation() != cpu->generation()) return failure() << " the generations differ";
        if (gpu->read(kWholePlane, Detail::CellsAndColours) != cpu->read(kWholePlane, Detail::CellsAndColours)) {
            const bool sameCells = gpu->read(kWholePlane, Detail::Cells) == cpu->read(kWholePlane, Detail::Cells);
            return failure() << (sameCells ? " the colours differ" : " the cells differ");
        }
        if (gpu->census() != cpu->census()) return failure() << " the censuses differ";
        if (gpu->checksums() != cpu->checksums()) return failure() << " the checksums differ";
        return ::testing::AssertionSuccess();
    }

    std::unique_ptr<gpu::GpuEngine> gpu;
    std::unique_ptr<Engine> cpu;
};

/// A test that runs once on the compute engine and once on the fragment engine.
class EachStage : public GlTest, public ::testing::WithParamInterface<gpu::Stage> {
public:
    static auto stages() { return ::testing::Values(gpu::Stage::Compute, gpu::Stage::Fragment); }
    static std::string nameOfTest(const ::testing::TestParamInfo<gpu::Stage>& test) {
        return std::string(nameOf(test.param));
    }

protected:
    bool computes() const override { return GetParam() == gpu::Stage::Compute; }
};

}  // namespace chromalife::testing
