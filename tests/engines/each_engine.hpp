#pragma once

#include "engines/on_gpu.hpp"
#include "reference/reference_engine.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {

/// A test that runs once on each engine, named by the parameter. The reference needs no OpenGL.
class EachEngine : public GlTest, public ::testing::WithParamInterface<std::string> {
public:
    static auto names() { return ::testing::Values("compute", "fragment", "reference"); }
    static std::string nameOfTest(const ::testing::TestParamInfo<std::string>& test) { return test.param; }

protected:
    void SetUp() override {
        if (onGpu()) GlTest::SetUp();
    }
    bool computes() const override { return GetParam() == "compute"; }

    static bool onGpu() { return GetParam() != "reference"; }

    static std::unique_ptr<Engine> make(const Grid& grid, const Laws& laws, std::uint64_t generation = 0) {
        const gpu::Stage stage = GetParam() == "compute" ? gpu::Stage::Compute : gpu::Stage::Fragment;
        if (onGpu()) return gpuEngine(device(), stage, grid, laws, generation);
        return reference::makeEngine(grid, laws, generation);
    }

    static std::unique_ptr<Engine> loaded(const CellMap& cells, const Grid& grid, const Laws& laws = {}) {
        std::unique_ptr<Engine> engine = make(grid, laws);
        engine->load(cells);
        return engine;
    }

    static std::unique_ptr<Engine> sown(const Grid& grid, const Laws& laws, const Soup& soup) {
        std::unique_ptr<Engine> engine = make(grid, laws);
        engine->sow(soup);
        return engine;
    }

    /// Takes the engine on by so many generations, and reads all of it.
    static CellMap after(std::uint64_t generations, const std::unique_ptr<Engine>& engine,
                         Detail detail = Detail::Cells) {
        engine->step(generations);
        return engine->read(kWholePlane, detail);
    }
};

}  // namespace chromalife::testing
