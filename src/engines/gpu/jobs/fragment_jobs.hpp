#pragma once

#include <optional>

#include "gpu/jobs/job.hpp"

namespace chromalife::gpu {

/// Draws the current program, which includes shaders/jobs/page.glsl, over every layer of a texture whose texels are so
/// many cells wide. It leaves another framebuffer bound. `weight` is as in Job.
void drawPages(gl::Device& device, gl::Program& program, PagedTexture& target, int texelWidth, double weight);

/// Runs jobs in OpenGL 3.3, by drawing into framebuffers.
class FragmentJobs final : public JobRunner {
public:
    using JobRunner::JobRunner;

    Stage stage() const override { return Stage::Fragment; }
    void writeRows(const Job& job, PagedTexture& cells) override;
    void writeColours(const Job& job, PagedTexture& colours) override;
    Pending<std::vector<Result>> gather(const Job& job, int first, int end, int items) override;
    Pending<Census> census(const Selection& selection) override;

private:
    gl::Framebuffer framebuffer_;
    std::optional<gl::Texture> results_;
};

}  // namespace chromalife::gpu
