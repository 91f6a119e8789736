#pragma once

#include "gpu/jobs/job.hpp"

namespace chromalife::gpu {

/// Where compute shaders find the images that they write.
inline constexpr int kCellImageUnit = 0;
inline constexpr int kColourImageUnit = 1;
inline constexpr int kSampleImageUnit = 2;

/// The work groups that OpenGL promises to one dispatch.
inline constexpr int kMostGroups = 65535;

/// What the next dispatch needs in order to see the textures that the last one wrote.
inline constexpr GLbitfield kBetweenDispatches = GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;

/// How a kernel's threads divide among the blocks, and what a block costs: see Job::weight.
struct Launch {
    int threadsPerBlock = kBlockRows;
    int threadsPerGroup = 64;
    double weight = 1;
};

/// Runs the current program over the selected blocks from `first` to before `end`. What it writes is there for the next
/// dispatch; anything else must wait for publish().
void dispatchBlocks(const gl::Capabilities& device, gl::Program& program, int first, int end, const Launch& launch);

inline void publish() {
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

/// Runs jobs in compute shaders.
class ComputeJobs final : public JobRunner {
public:
    using JobRunner::JobRunner;

    Stage stage() const override { return Stage::Compute; }
    void writeRows(const Job& job, PagedTexture& cells) override;
    void writeColours(const Job& job, PagedTexture& colours) override;
    Pending<std::vector<Result>> gather(const Job& job, int first, int end, int items) override;
    Pending<Census> census(const Selection& selection) override;

private:
    void run(std::string_view file, const Job& job, int threadsPerBlock, const gl::Variant& more = {});
};

}  // namespace chromalife::gpu
