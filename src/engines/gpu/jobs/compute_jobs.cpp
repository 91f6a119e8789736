#include "gpu/jobs/compute_jobs.hpp"

#include <limits>

#include "gl/buffer.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kResultsBinding = 1;

/// As in shaders/world/census.comp.
struct CensusTotals {
    std::uint32_t populationLow = 0;
    std::uint32_t populationHigh = 0;
    int left = std::numeric_limits<int>::max();
    int top = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    int bottom = std::numeric_limits<int>::min();
};

Census censusOf(const std::vector<CensusTotals>& results) {
    const CensusTotals& totals = results.front();
    const std::uint64_t population = std::uint64_t{totals.populationHigh} << 32U | totals.populationLow;
    if (population == 0) return {};
    return {population, Rect::fromEdges(totals.left, totals.top, totals.right + 1, totals.bottom + 1)};
}

}  // namespace

void dispatchBlocks(const gl::Capabilities& device, gl::Program& program, int first, int end, const Launch& launch) {
    const int affordable = blocksAtOnce(device, launch.weight);
    const int atOnce = std::min(affordable, kMostGroups * launch.threadsPerGroup / launch.threadsPerBlock);
    for (int unflushed = 0; first < end; first += atOnce) {
        const int blocks = std::min(atOnce, end - first);
        if (unflushed + blocks > affordable) {
            glFlush();  // Or the driver may hand them all to the GPU as one.
            unflushed = 0;
        }
        unflushed += blocks;
        program.set("uFirstBlock", first).set("uEndBlock", first + blocks);
        glDispatchCompute(static_cast<GLuint>(ceilDiv(blocks * launch.threadsPerBlock, launch.threadsPerGroup)), 1, 1);
    }
    glMemoryBarrier(kBetweenDispatches);
}

void ComputeJobs::run(std::string_view file, const Job& job, int threadsPerBlock, const gl::Variant& more) {
    dispatchBlocks(device_.capabilities(), job.begin(device_, file, more), 0, job.on.blocks,
                   {.threadsPerBlock = threadsPerBlock, .weight = job.weight});
    publish();
}

void ComputeJobs::writeRows(const Job& job, PagedTexture& cells) {
    cells.texture().bindImage(kCellImageUnit, GL_WRITE_ONLY);
    run("jobs/rows.comp", job, kBlockRows, writingVariant(cells));
}

void ComputeJobs::writeColours(const Job& job, PagedTexture& colours) {
    colours.texture().bindImage(kColourImageUnit, GL_WRITE_ONLY);
    run("jobs/colours.comp", job, kBlockRows);
}

Pending<std::vector<Result>> ComputeJobs::gather(const Job& job, int first, int end, int items) {
    const std::size_t count = static_cast<std::size_t>(end - first) * items;
    if (count == 0) return std::vector<Result>();
    gl::Program& program = job.begin(device_, "jobs/gather.comp");
    program.set("uItems", items).set("uFirstGathered", first);
    // Each result is written once, which the CPU's memory takes well enough.
    gl::Buffer results(gl::Buffer::Use::Download, count * sizeof(Result));
    results.bind(kResultsBinding);
    dispatchBlocks(device_.capabilities(), program, first, end, {.threadsPerBlock = items, .weight = job.weight});
    publish();
    return gl::download<Result>(std::move(results), count);
}

Pending<Census> ComputeJobs::census(const Selection& selection) {
    const CensusTotals none;
    const gl::Buffer totals(gl::Buffer::Use::Shaders, sizeof none, &none);
    totals.bind(kResultsBinding);
    run("world/census.comp", {.on = selection, .weight = kBitsOnlyWeight}, 1);
    return gl::downloadCopy<CensusTotals>(totals, 1).then(censusOf);
}

}  // namespace chromalife::gpu
