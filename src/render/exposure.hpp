#pragma once

#include "core/samples.hpp"
#include "render/passes.hpp"

namespace chromalife::render {

/// Works out how much a sparse world that is seen from afar must be brightened to be legible. The answer stays on the
/// GPU: see shaders/draw/exposure.glsl.
class Exposure {
public:
    /// Nearer in, a sample that holds any cell at all is bright enough.
    static constexpr int kFirstLevel = 3;

    /// Returns one texel, whose first channel is the gain.
    const gl::Texture& meter(Passes& passes, const gl::Texture& samples, const SampleGrid& grid);

private:
    std::array<std::optional<gl::Texture>, 3> stages_;
};

}  // namespace chromalife::render
