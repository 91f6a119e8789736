#include "gpu/dense_engine.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kLanes = 32;

/// Long strips waste the least on their ends, but a small grid needs short ones to keep the device busy. `overrun` is
/// the rows that a strip reads beyond each end.
int stripRows(Size size, int longest, int overrun, const gl::Capabilities& device) {
    const std::int64_t threadsWanted = device.software ? 128 : 32768;
    const std::int64_t columns = ceilDiv(size.width, DenseEngine::kBlockSize.width);
    int rows = longest;
    while (rows > 4 * overrun && columns * ceilDiv(size.height, rows) < threadsWanted) rows /= 2;
    return rows;
}

}  // namespace

const LifeShape& DenseEngine::shape() const {
    if (stage_ != Stage::Compute || laws_.colour.storesColour() || grid_.twisted()) return rule_->singleStep;
    return rule_->shape ? *rule_->shape : tuning_.life;
}

std::vector<Tuning> DenseEngine::candidates() const {
    return &shape() == &tuning_.life ? candidateTunings(device_->capabilities(), false) : GpuEngine::candidates();
}

std::string DenseEngine::kernelName() const {
    if (stage_ == Stage::Fragment) return "fragment";
    return laws_.colour.storesColour() ? nameOf(tuning_, true) : std::string(shape().name);
}

void DenseEngine::setInterleaved(bool interleaved) {
    if (interleaved == interleaved_) return;
    textures_.nextCells().texture().bindImage(0, GL_WRITE_ONLY);
    const int blocks = selectSpaced(held_, kBlockSize);
    compute()->run("life/reorder.comp", jobOn(blocks, {.numbers = {{"TO_INTERLEAVED", interleaved}}}, 0.02), {});
    textures_.swapCells();
    interleaved_ = interleaved;
    kernels_->publish();
}

void DenseEngine::runKernel(const LifeShape& shape) {
    setInterleaved(shape.kernel == LifeKernel::ShuffledStream);
    gl::Variant variant;
    std::string_view file;
    Size spacing{kBlockSize.width, shape.rows};
    ComputeKernels::Launch launch{.threadsPerBlock = shape.needsShuffles() ? kLanes : 1,
                                  .threadsPerGroup = shape.threads};
    switch (shape.kernel) {
        case LifeKernel::Stream:
            file = "life/stream.comp";
            spacing.height = stripRows(held_.size(), shape.rows, shape.generations, device_->capabilities());
            variant.numbers["THREADS"] = shape.threads;
            break;
        case LifeKernel::ShuffledStream:
            file = "life/stream_shuffled.comp";
            spacing.width *= kLanes - 2;
            variant.numbers["INTERLEAVED"] = 1;
            break;
        case LifeKernel::Tile:
            file = "life/tile.comp";
            spacing.height = kLanes * shape.rows - 2 * shape.generations;
            variant.numbers["ROWS"] = shape.rows;
            break;
        case LifeKernel::Range:
            file = "life/range.comp";
            spacing.height = stripRows(held_.size(), shape.rows, laws_.rule.radius(), device_->capabilities());
            break;
    }
    if (shape.needsShuffles()) variant.numbers["NATIVE_SHUFFLES"] = device_->capabilities().shuffles ? 1 : 0;

    Job job = steppingJob(selectSpaced(held_, spacing), shape.generations, static_cast<double>(spacing.area()));
    job.variant = job.variant.with(variant);
    job.with([&](gl::Program& program) { program.set("uStripRows", spacing.height).set("uStripsPerBlock", 1); });
    textures_.nextCells().texture().bindImage(0, GL_WRITE_ONLY);
    compute()->run(file, job, launch);
}

void DenseEngine::runLife(const LifeShape& shape) {
    if (stage_ == Stage::Compute) {
        runKernel(shape);
    } else {
        kernels_->writeRows(steppingJob(select(held_), 1, kBlockSize.area()), textures_.nextCells());
    }
    completeStep(selectSpaced(held_, kBlockSize), shape.generations);
}

void DenseEngine::step(std::uint64_t generations) {
    while (generations > 0) {
        std::uint64_t left = std::min(generations, followLife());
        generations -= left;
        safeGenerations_ -= std::min(left, safeGenerations_);
        const auto atOnce = static_cast<std::uint64_t>(stride());
        for (; left >= atOnce; left -= atOnce) runLife(shape());
        for (; left > 0; --left) runLife(rule_->singleStep);
    }
    kernels_->publish();
}

}  // namespace chromalife::gpu
