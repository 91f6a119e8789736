#include "gpu/jobs/fragment_jobs.hpp"

#include "gl/buffer.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kResultsAcross = 256;
constexpr int kMostResultRows = 1024;  // What OpenGL 3.3 promises.

/// Adds up what shaders/world/census.glsl found in each block.
Census sumOfBlocks(const std::vector<Result>& blocks, const std::function<Point(int)>& originOf) {
    Census total;
    int block = 0;
    for (const Result& found : blocks) {
        const auto half = [&](int word, unsigned shift) { return static_cast<int>(found[word] >> shift & 0xffffU); };
        const Rect bounds =
            Rect::fromEdges(half(1, 0), half(2, 0), half(1, 16) + 1, half(2, 16) + 1).moved(originOf(block++));
        total.population += found[0];
        if (found[0] > 0) total.bounds = total.bounds.united(bounds);
    }
    return total;
}

}  // namespace

void drawPages(gl::Device& device, gl::Program& program, PagedTexture& target, int texelWidth, double weight) {
    const PageLayout& layout = target.layout();
    const Size page = layout.page;
    const double cellsAtOnce = 128.0 * kBlockRows * blocksAtOnce(device.capabilities(), weight);
    const int rowsAtOnce = static_cast<int>(std::clamp<double>(cellsAtOnce / page.width / texelWidth, 1, page.height));
    for (int layer = 0; layer < layout.layers(); ++layer) {
        const int number = layer / layout.planes;
        const Point corner{number % layout.pagesAcross * page.width, number / layout.pagesAcross * page.height};
        target.drawTo(layer);
        program.set("uPageCorner", corner).set("uPlane", layer % layout.planes);
        for (int top = 0; top < page.height; top += rowsAtOnce) {
            if (top > 0) glFlush();  // Or the driver may hand them all to the GPU as one.
            glViewport(0, top, page.width, std::min(rowsAtOnce, page.height - top));
            device.drawCover();
        }
    }
}

void FragmentJobs::writeRows(const Job& job, PagedTexture& cells) {
    const gl::KeptFramebuffers kept;
    drawPages(device_, job.begin(device_, "jobs/rows.frag", writingVariant(cells)), cells, job.on.blockWidth,
              job.weight);
}

void FragmentJobs::writeColours(const Job& job, PagedTexture& colours) {
    const gl::KeptFramebuffers kept;
    drawPages(device_, job.begin(device_, "jobs/colours.frag"), colours, 1, job.weight);
}

Pending<std::vector<Result>> FragmentJobs::gather(const Job& job, int first, int end, int items) {
    const std::size_t count = static_cast<std::size_t>(end - first) * items;
    if (count == 0) return std::vector<Result>();
    const gl::KeptFramebuffers kept;
    gl::Program& program =
        job.begin(device_, "jobs/gather.frag", {.numbers = {{"RESULTS_ACROSS", kResultsAcross}}}).set("uItems", items);
    // Whole rows are read, so each draw's last spills into the place of the next, and at the end beyond all.
    gl::Buffer results(gl::Buffer::Use::Download, (count + kResultsAcross) * sizeof(Result));
    const int atOnce =
        std::min(blocksAtOnce(device_.capabilities(), job.weight), kResultsAcross * kMostResultRows / items);
    for (int block = first; block < end; block += atOnce) {
        const int blocks = std::min(atOnce, end - block);
        const Size size{std::min(blocks * items, kResultsAcross), ceilDiv(blocks * items, kResultsAcross)};
        if (!results_ || results_->size().height < size.height) {
            results_ = gl::Texture::flat(gl::kRgba32ui, {kResultsAcross, size.height});
        }
        framebuffer_.drawTo({&*results_});
        glViewport(0, 0, size.width, size.height);
        program.set("uFirstBlock", block).set("uEndBlock", block + blocks);
        device_.drawCover();
        const std::size_t offset = static_cast<std::size_t>(block - first) * items * sizeof(Result);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, results.id());
        glReadPixels(0, 0, size.width, size.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, reinterpret_cast<void*>(offset));
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }
    return gl::download<Result>(std::move(results), count);
}

Pending<Census> FragmentJobs::census(const Selection& selection) {
    return gather({selection, {.files = {{"JOB", "world/census.glsl"}}}, kBitsOnlyWeight}, 0, selection.blocks, 1)
        .then([originOf = selection.originOf](const std::vector<Result>& blocks) {
            return sumOfBlocks(blocks, originOf);
        });
}

}  // namespace chromalife::gpu
