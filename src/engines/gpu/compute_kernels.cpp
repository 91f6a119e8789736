#include "gpu/compute_kernels.hpp"

#include <limits>

namespace chromalife::gpu {
namespace {

constexpr int kMostGroups = 65535;

/// As in shaders/world/census.comp.
struct CensusTotals {
    std::uint32_t populationLow = 0;
    std::uint32_t populationHigh = 0;
    int left = std::numeric_limits<int>::max();
    int top = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    int bottom = std::numeric_limits<int>::min();
};

}  // namespace

void ComputeKernels::dispatch(gl::Program& program, const Job& job, int first, int end, const Launch& launch) {
    const int atOnce = std::min(blocksAtOnce(job), kMostGroups * launch.threadsPerGroup / launch.threadsPerBlock);
    for (; first < end; first += atOnce) {
        const int blocks = std::min(atOnce, end - first);
        program.set("uFirstBlock", first).set("uEndBlock", first + blocks);
        glDispatchCompute(static_cast<GLuint>(ceilDiv(blocks * launch.threadsPerBlock, launch.threadsPerGroup)), 1, 1);
        if (first + blocks < end) glFlush();  // Or the driver may hand them all to the GPU as one.
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

void ComputeKernels::run(std::string_view file, const Job& job, const Launch& launch) {
    dispatch(begin(file, job), job, 0, job.blocks, launch);
}

void ComputeKernels::writeRows(const Job& job, const PagedTexture& cells) {
    cells.texture().bindImage(0, GL_WRITE_ONLY);
    run("jobs/rows.comp", job, {});
}

void ComputeKernels::writeColours(const Job& job, const PagedTexture& colours) {
    colours.texture().bindImage(1, GL_WRITE_ONLY);
    run("jobs/colours.comp", job, {});
}

void ComputeKernels::inherit(const Job& job, const PagedTexture& colours) {
    colours.texture().bindImage(1, GL_WRITE_ONLY);
    run("colour/inherit.comp", job, {});
}

std::vector<Result> ComputeKernels::gather(const Job& job, int first, int end, int items) {
    std::vector<Result> results(static_cast<std::size_t>(end - first) * items);
    if (results.empty()) return results;
    gl::Program& program = begin("jobs/gather.comp", job, {.numbers = {{"ITEMS", items}}}).set("uFirstGathered", first);
    results_.expect(std::span(results).size_bytes());
    results_.bind(1);
    dispatch(program, job, first, end, {.threadsPerBlock = items});
    publish();
    results_.read(std::span(results));
    return results;
}

std::optional<Census> ComputeKernels::census(const Job& job, bool waits) {
    CensusTotals totals;
    if (waits || !censusDone_) {
        censusTotals_.expect(sizeof totals, &totals);
        censusTotals_.bind(1);
        run("world/census.comp", job, {.threadsPerBlock = 1});
        publish();
        censusDone_.emplace();
    }
    if (!waits && counting()) return std::nullopt;
    censusTotals_.read(std::span(&totals, 1));
    censusDone_.reset();
    const std::uint64_t population = std::uint64_t{totals.populationHigh} << 32U | totals.populationLow;
    if (population == 0) return Census{};
    return Census{population, Rect::fromEdges(totals.left, totals.top, totals.right + 1, totals.bottom + 1)};
}

}  // namespace chromalife::gpu
