#include "render/exposure.hpp"

#include <cmath>

namespace chromalife::render {

const gl::Texture& Exposure::meter(Passes& passes, const gl::Texture& samples, const SampleGrid& grid) {
    const gl::Texture* source = &samples;
    int side = 64;
    for (int stage = 0; stage < std::ssize(stages_); ++stage, side /= 8) {
        const gl::Texture& target = ensure(stages_[stage], gl::kRgba32f, {side, side});
        passes.begin("draw/exposure.glsl", {.numbers = {{"STAGE", stage}}})
            .set("uSource", *source)
            .set("uCount", grid.count)
            .set("uCellsPerSample", std::ldexp(1.0F, 2 * grid.level));
        passes.fill({&target});
        source = &target;
    }
    return *source;
}

}  // namespace chromalife::render
