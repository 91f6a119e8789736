#pragma once

#include "gpu/kernels.hpp"

namespace chromalife::gpu {

/// Runs jobs in OpenGL 3.3, by drawing a quad for each block into a framebuffer.
class FragmentKernels final : public Kernels {
public:
    using Kernels::Kernels;

    void writeRows(const Job& job, const PagedTexture& cells) override;
    void writeColours(const Job& job, const PagedTexture& colours) override;
    std::vector<Result> gather(const Job& job, int first, int end, int items) override;
    /// Always waits.
    std::optional<Census> census(const Job& job, bool waits) override;

private:
    /// `texelWidth` is in cells.
    void drawPages(std::string_view file, const Job& job, const PagedTexture& target, int texelWidth);
    void drawBlocks(gl::Program& program, const Job& job, int first, int end);

    std::optional<gl::Texture> results_;
};

}  // namespace chromalife::gpu
