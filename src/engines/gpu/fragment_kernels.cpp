#include "gpu/fragment_kernels.hpp"

#include <bit>

namespace chromalife::gpu {
namespace {

constexpr int kResultsAcross = 256;
constexpr int kMostResultRows = 1024;  // What OpenGL 3.3 promises.

gl::Variant quadVariant(bool inWorld) {
    return {.numbers = {{"IN_WORLD", inWorld}}, .files = {{"VERTEX", "jobs/blocks.vert"}}};
}

/// Binds a framebuffer for as long as it lives. One that was kept would keep its textures' memory from being freed.
struct Target {
    gl::KeptFramebuffers kept;
    gl::Framebuffer framebuffer;
};

}  // namespace

void FragmentKernels::drawBlocks(gl::Program& program, const Job& job, int first, int end) {
    for (const int atOnce = blocksAtOnce(job); first < end; first += atOnce) {
        program.set("uFirstBlock", first);
        device_.drawQuads(std::min(atOnce, end - first));
        if (end - first > atOnce) glFlush();
    }
}

void FragmentKernels::drawPages(std::string_view file, const Job& job, const PagedTexture& target, int texelWidth) {
    gl::Program& program = begin(file, job, quadVariant(false));
    program.set("uScale", Point{std::countr_zero(static_cast<unsigned>(texelWidth)), 0});
    const PageLayout& layout = target.layout();
    Target bound;
    for (int layer = 0; layer < layout.layers(); ++layer) {
        const int page = layer / layout.planes;
        const Point corner{page % layout.pagesAcross * layout.page.width * texelWidth,
                           page / layout.pagesAcross * layout.page.height};
        bound.framebuffer.drawTo(target.texture(), layer);
        program.set("uPage", Rect{corner.x, corner.y, layout.page.width, layout.page.height})
            .set("uPlane", layer % layout.planes);
        const auto [first, end] = job.blocksOnRows(corner.y, corner.y + layout.page.height);
        drawBlocks(program, job, first, std::min(end, job.blocks));
    }
}

void FragmentKernels::writeRows(const Job& job, const PagedTexture& cells) {
    drawPages("jobs/rows.frag", job, cells, job.blockWidth);
}

void FragmentKernels::writeColours(const Job& job, const PagedTexture& colours) {
    drawPages("jobs/colours.frag", job, colours, 1);
}

std::vector<Result> FragmentKernels::gather(const Job& job, int first, int end, int items) {
    std::vector<Result> results;
    const int atOnce = std::min(blocksAtOnce(job), kResultsAcross * kMostResultRows / items);
    Target bound;
    for (; first < end; first += atOnce) {
        const int blocks = std::min(atOnce, end - first);
        const Size size{std::min(blocks * items, kResultsAcross), ceilDiv(blocks * items, kResultsAcross)};
        if (!results_ || results_->size().height < size.height) {
            results_ = gl::Texture::flat(gl::kRgba32ui, {kResultsAcross, size.height});
        }
        bound.framebuffer.drawTo({&*results_});
        glViewport(0, 0, size.width, size.height);
        begin("jobs/gather.frag", job, {.numbers = {{"ITEMS", items}, {"RESULTS_ACROSS", kResultsAcross}}})
            .set("uFirstBlock", first)
            .set("uEndBlock", first + blocks);
        device_.drawCover();
        const std::size_t before = results.size();
        results.resize(before + static_cast<std::size_t>(size.area()));
        glReadPixels(0, 0, size.width, size.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, &results[before]);
        results.resize(before + static_cast<std::size_t>(blocks) * items);
    }
    return results;
}

std::optional<Census> FragmentKernels::census(const Job& job, bool /*waits*/) {
    Census total;
    int block = 0;
    for (const Result& found : gather(job, 0, job.blocks, 1)) {
        const auto half = [&](int word, unsigned shift) { return static_cast<int>(found[word] >> shift & 0xffffU); };
        const Rect bounds =
            Rect::fromEdges(half(1, 0), half(2, 0), half(1, 16) + 1, half(2, 16) + 1).moved(job.originOf(block++));
        total.population += found[0];
        if (found[0] > 0) total.bounds = total.bounds.united(bounds);
    }
    return total;
}

}  // namespace chromalife::gpu
