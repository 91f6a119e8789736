#include "gpu/sampling.hpp"

#include "gpu/jobs/compute_jobs.hpp"

namespace chromalife::gpu {
namespace {

// As in shaders/world/sample.glsl and sample.comp.
constexpr int kPatchLevel = 6;
constexpr int kPatchesAcross = 256;
constexpr int kGroupThreads = 128;

/// A dispatch or a draw takes no more patches than OpenGL promises groups for, nor more cells than a GPU reads in some
/// milliseconds.
constexpr int kMostPatchesAtOnce = kMostGroups * kGroupThreads;
constexpr int kMostCellsAtOnce = kPatchesAcross * kPatchesAcross << 2 * kPatchLevel;

static_assert(kPatchLevel >= SampleGrid::kLastHalfFloatLevel, "half floats would lose what is blended into them");

/// Whether every sample has a block to write it. The plane and a tube have none where nothing lives.
bool blocksCover(const Grid& world, const SampleGrid& grid) {
    const Point last = grid.corner + Point{grid.count.width - 1, grid.count.height - 1} * (1 << grid.level);
    return world.finite() && world.rect().contains(grid.corner) && world.rect().contains(last);
}

}  // namespace

struct Sampler::Request {
    const Job& job;
    Weights weights;
    const SampleGrid& grid;
    const SampleTarget& target;
    bool inStrips;  ///< See shaders/world/sample.comp.

    bool addsPatches() const { return grid.level > kPatchLevel; }
    int patchesPerBlock() const { return job.on.blockWidth * kBlockRows >> 2 * std::min(grid.level, kPatchLevel); }
};

void Sampler::sample(const Job& job, const Grid& world, const Weights& weights, const SampleGrid& grid,
                     const SampleTarget& target) {
    const bool inStrips = stage_ == Stage::Compute && device_->capabilities().software && grid.level <= kPatchLevel;
    const Request request{job, weights, grid, target, inStrips};
    const gl::KeptFramebuffers kept;
    framebuffer_.drawTo({&target.texture()});
    if (inStrips || request.addsPatches() || !blocksCover(world, grid)) gl::clearBound(target.texture().format());

    const int atOnce =
        std::min(kMostPatchesAtOnce / request.patchesPerBlock(), kMostCellsAtOnce / (job.on.blockWidth * kBlockRows));
    for (int first = 0; first < job.on.blocks; first += atOnce) {
        const int end = std::min(first + atOnce, job.on.blocks);
        if (request.addsPatches()) {
            addPatches(request, first, end);
        } else if (stage_ == Stage::Compute) {
            dispatch(request, first, end, target.texture());
        } else {
            drawQuads(request, first, end);
        }
        if (end < job.on.blocks) glFlush();  // Or the driver may hand them all to the GPU as one.
    }
    framebuffer_.release();
}

gl::Program& Sampler::begin(std::string_view file, const Request& request, const gl::Variant& more) {
    gl::Program& program =
        request.job.begin(*device_, file, more.with({.numbers = {{"AS_LIGHT", request.grid.holdsLight()}}}));
    return program.set("uLevel", request.grid.level)
        .set("uSampleCorner", request.grid.corner)
        .set("uSampleCount", request.grid.count)
        .set("uStates", request.weights.states)
        .set("uFading", glm::vec2(request.weights.least, request.weights.span))
        .set("uPalette", request.target.palette());
}

void Sampler::dispatch(const Request& request, int first, int end, const gl::Texture& target) {
    begin("world/sample.comp", request, {.numbers = {{"STRIPS", request.inStrips}}})
        .set("uFirstBlock", first)
        .set("uEndBlock", end);
    target.bindImage(kSampleImageUnit, GL_WRITE_ONLY);
    const int threadsPerBlock = request.inStrips ? kBlockRows >> request.grid.level : request.patchesPerBlock();
    glDispatchCompute(static_cast<GLuint>(ceilDiv((end - first) * threadsPerBlock, kGroupThreads)), 1, 1);
    // The texture's next writer may be any of these.
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT |
                    GL_TEXTURE_UPDATE_BARRIER_BIT);
}

void Sampler::drawQuads(const Request& request, int first, int end) {
    begin("world/sample.frag", request, {.files = {{"VERTEX", "world/sample.vert"}}}).set("uFirstBlock", first);
    device_->drawQuads(end - first);
}

void Sampler::addPatches(const Request& request, int first, int end) {
    const bool summed = stage_ == Stage::Compute;
    if (summed) {
        if (!patches_) patches_ = gl::Texture::flat(gl::kRgba32f, {kPatchesAcross, kPatchesAcross});
        dispatch(request, first, end, *patches_);
    }
    gl::Program& program = begin("world/sample_patches.frag", request,
                                 {.numbers = {{"SUMMED", summed}}, .files = {{"VERTEX", "world/sample_patches.vert"}}});
    program.set("uFirstBlock", first);
    if (summed) program.set("uPatches", *patches_);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    device_->drawPoints((end - first) * request.patchesPerBlock());
    glDisable(GL_BLEND);
}

}  // namespace chromalife::gpu
