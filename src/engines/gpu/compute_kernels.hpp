#pragma once

#include "gl/buffer.hpp"
#include "gpu/kernels.hpp"

namespace chromalife::gpu {

/// Runs jobs in compute shaders, and the kernels that exist only as such.
class ComputeKernels final : public Kernels {
public:
    /// How a kernel's threads divide among the blocks.
    struct Launch {
        int threadsPerBlock = kBlockRows;
        int threadsPerGroup = 64;
    };

    using Kernels::Kernels;

    void writeRows(const Job& job, const PagedTexture& cells) override;
    void writeColours(const Job& job, const PagedTexture& colours) override;
    std::vector<Result> gather(const Job& job, int first, int end, int items) override;
    void inherit(const Job& job, const PagedTexture& colours) override;
    std::optional<Census> census(const Job& job, bool waits) override;
    bool counting() const override { return censusDone_ && !censusDone_->reached(); }
    void publish() override { glMemoryBarrier(GL_ALL_BARRIER_BITS); }

    /// Runs a kernel over all of a job's blocks. The caller binds its images and buffers.
    void run(std::string_view file, const Job& job, const Launch& launch);

private:
    void dispatch(gl::Program& program, const Job& job, int first, int end, const Launch& launch);

    gl::Buffer results_;
    gl::Buffer censusTotals_;
    std::optional<gl::Fence> censusDone_;
};

}  // namespace chromalife::gpu
