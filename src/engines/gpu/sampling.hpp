#pragma once

#include <optional>

#include "core/samples.hpp"
#include "gl/device.hpp"
#include "gpu/jobs/job.hpp"

namespace chromalife::gpu {

/// Reduces blocks of cells to the samples of a picture, in either stage, and never waits for the GPU.
///
/// A sample of up to 64x64 cells lies within one block, and is simply stored. A larger one is the sum of such patches,
/// which blending adds up: it is the only way to add floats from many threads that every OpenGL has.
class Sampler {
public:
    Sampler(gl::Device& device, Stage stage) : device_(&device), stage_(stage) {}

    /// `job` has the blocks of `world` that touch the grid's area, and all that shaders/world/shown_colour.glsl needs.
    /// The samples are then ready to be fetched. The bound framebuffers and the viewport are kept.
    void sample(const Job& job, const Grid& world, const Weights& weights, const SampleGrid& grid,
                const SampleTarget& target);

private:
    struct Request;

    gl::Program& begin(std::string_view file, const Request& request, const gl::Variant& more);
    void dispatch(const Request& request, int first, int end, const gl::Texture& target);
    void drawQuads(const Request& request, int first, int end);
    void addPatches(const Request& request, int first, int end);

    gl::Device* device_;
    Stage stage_;
    gl::Framebuffer framebuffer_;
    std::optional<gl::Texture> patches_;  ///< A batch of patches, summed by a compute shader and yet to be added.
};

}  // namespace chromalife::gpu
