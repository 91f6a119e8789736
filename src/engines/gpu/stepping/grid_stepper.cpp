#include "gpu/stepping/grid_stepper.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kLanes = 32;
constexpr Size kBlockSize = GridStorage::kBlockSize;

/// Long strips waste the least on their ends, but a small grid needs short ones to keep the device busy. `overrun` is
/// the rows that a strip reads beyond each end.
int stripRows(Size size, int longest, int overrun, const gl::Capabilities& device) {
    const std::int64_t threadsWanted = device.software ? 128 : 32768;
    const std::int64_t columns = ceilDiv(size.width, kBlockSize.width);
    int rows = longest;
    while (rows > 4 * overrun && columns * ceilDiv(size.height, rows) < threadsWanted) rows /= 2;
    return rows;
}

}  // namespace

Coverage GridStepper::coverageBy(Size spacing) const {
    Selection selection = storage_.selectSpaced(held_, spacing);
    selection.bind = [bind = std::move(selection.bind), rows = spacing.height](gl::Program& program) {
        bind(program);
        program.set("uStripRows", rows).set("uStripsPerBlock", 1);
    };
    return coverageOf(std::move(selection), storage_.capabilities());
}

void GridStepper::addLife(Pass& pass, const Kernel& kernel) const {
    using enum Kernel::Kind;
    const gl::Capabilities& device = storage_.capabilities();
    // Beside the logic of other rules the masks at a dead edge cost too little to be worth a second copy of it.
    const bool masksMatter = kernel.generations > 1 && setup_.rule->pipeline->plain;
    gl::Variant variant{.numbers = {{"SPARES_INTERIOR", masksMatter && !storage_.wraps() && !device.software}}};
    if (kernel.needsShuffles()) variant.numbers["NATIVE_SHUFFLES"] = device.shuffles == gl::Shuffles::Native ? 1 : 0;
    const auto add = [&](std::string_view file, Size spacing, int threadsPerBlock, int threadsPerGroup) {
        pass.addLife(file, variant, coverageBy(spacing), {threadsPerBlock, threadsPerGroup},
                     static_cast<double>(spacing.area()));
    };

    if (const auto& range = setup_.rule->range) {
        const int rows = stripRows(held_.size(), range->stripRows, setup_.laws.rule.radius(), device);
        add("life/range.comp", {kBlockSize.width, rows}, 1, kLanes);
    } else if (kernel.kind == Stream) {
        variant.numbers["THREADS"] = kernel.threads;
        const int rows = stripRows(held_.size(), kernel.rows, kernel.generations, device);
        add("life/stream.comp", {kBlockSize.width, rows}, 1, kernel.threads);
    } else if (kernel.kind == ShuffledStream) {
        variant.numbers["INTERLEAVED"] = 1;
        const int rows = stripRows(held_.size(), kernel.rows, kernel.generations, device);
        add("life/stream_shuffled.comp", {(kLanes - 2) * kBlockSize.width, rows}, kLanes, kLanes);
    } else if (kernel.kind == Tile) {
        variant.numbers["ROWS"] = kernel.rows;
        add("life/tile.comp", {kBlockSize.width, kLanes * kernel.rows - 2 * kernel.generations}, kLanes, kLanes);
    } else {
        add("jobs/rows.comp", kBlockSize, kBlockRows, kBlockRows);
    }
}

Pass GridStepper::makePass(const Kernel& kernel) {
    Pass pass(storage_, setup_, kernel.generations);
    if (kernel.kind == Kernel::Kind::Fragment) {
        const Selection all = storage_.selectSpaced(held_, kBlockSize);
        return pass.addDrawn(all.variant, all.bind);
    }
    const bool coloured = storage_.needs().colourPlanes > 0;
    if (!coloured || !setup_.rule->pipeline) addLife(pass, kernel);
    if (coloured) pass.addColour(coverageOf(storage_.selectSpaced(held_, kBlockSize), storage_.capabilities()));
    return pass;
}

bool GridStepper::prepare(int generations, double seconds) {
    if (!storage_.secure(generations * storage_.needs().radius, seconds)) return false;
    if (std::exchange(held_, storage_.held()) != storage_.held()) dropPasses();
    return true;
}

void GridStepper::beforePass(const Pass& pass) {
    setInterleaved(pass.generations() > 1 && setup_.kernel.kind == Kernel::Kind::ShuffledStream);
}

void GridStepper::afterPass(const Pass& pass) {
    storage_.noteTravel(pass.generations() * storage_.needs().radius);
}

void GridStepper::setInterleaved(bool interleaved) {
    if (interleaved == interleaved_) return;
    const Job job{storage_.selectSpaced(held_, kBlockSize), {.numbers = {{"TO_INTERLEAVED", interleaved}}}};
    gl::Program& program =
        job.begin(storage_.jobs().device(), "life/reorder.comp", writingVariant(storage_.textures().cells()));
    storage_.textures().nextCells().texture().bindImage(kCellImageUnit, GL_WRITE_ONLY);
    dispatchBlocks(storage_.capabilities(), program, 0, job.on.blocks, {.weight = kBitsOnlyWeight});
    storage_.textures().swapCells();
    interleaved_ = interleaved;
}

}  // namespace chromalife::gpu
