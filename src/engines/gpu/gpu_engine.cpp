// Making, changing and colouring a world. gpu_engine_reading.cpp has all that only looks at it.
#include "gpu/gpu_engine.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "gpu/colour_shaders.hpp"
#include "gpu/dense_engine.hpp"
#include "gpu/fragment_kernels.hpp"
#include "gpu/plane_engine.hpp"

namespace chromalife::gpu {
namespace {

std::unique_ptr<Kernels> makeKernels(gl::Device& device, Stage stage) {
    if (stage == Stage::Compute) return std::make_unique<ComputeKernels>(device);
    return std::make_unique<FragmentKernels>(device);
}

}  // namespace

GpuEngine::GpuEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws, std::uint64_t generation,
                     const TextureLayout& layout)
    : Engine(grid, laws, generation),
      device_(&device),
      stage_(stage),
      kernels_(makeKernels(device, stage)),
      rule_(shadersFor(laws.rule)),
      textures_(layout, colourPlanesFor(laws.colour, stage)),
      tuning_(untriedTuning(device.capabilities())) {}

void GpuEngine::adoptSettingsOf(const GpuEngine& other) {
    tuning_ = other.tuning_;
    if (laws_.colour.mode == kCustomModeStandIn) customMode_ = other.customMode_;
}

std::vector<Tuning> GpuEngine::candidates() const {
    if (stage_ != Stage::Compute || !laws_.colour.storesColour()) return {};
    return candidateTunings(device_->capabilities(), true);
}

Job GpuEngine::jobOn(int blocks, const gl::Variant& variant, double weight) {
    const gl::Variant planes{.numbers = {{"PLANES", textures_.layout().cells.planes}, {"STATES", laws_.rule.states}}};
    const auto setUniforms = [this](gl::Program& program) {
        program.set("uCells", textures_.cells().texture()).set("uNextCells", textures_.nextCells().texture());
        program.set("uCellPages", textures_.cells().uniform());
        if (textures_.colourPlanes() > 0) {
            program.set("uColours", textures_.colours().texture()).set("uColourPages", textures_.colours().uniform());
        }
        bindStorage(program);
    };
    return {blocks,
            textures_.layout().cellsPerTexel(),
            storageVariant().with(planes).with(variant),
            setUniforms,
            [this](int block) { return originOfSelected(block); },
            [this](int top, int bottom) { return selectedOnRows(top, bottom); },
            weight};
}

void GpuEngine::setLaws(const Laws& laws) {
    checkRuleOnGrid(laws.rule, grid_);
    if (laws.rule.states != laws_.rule.states || laws.rule.radius() != laws_.rule.radius()) {
        rebuild(laws);
        return;
    }
    requireColourPlanes(colourPlanesFor(laws.colour, stage_));
    textures_.setColourPlanes(colourPlanesFor(laws.colour, stage_));
    if (laws.rule != laws_.rule) rule_ = shadersFor(laws.rule);
    laws_ = laws;
    if (laws.colour.mode != kCustomModeStandIn) customMode_.reset();
    lawsChanged();
}

void GpuEngine::sow(const Soup& soup) {
    const Rect area = Rect::centred(soup.size);
    makeRoom(area);
    Job job =
        jobOn(select(grid_.edges == Edges::Infinite ? area : kWholePlane), {.files = {{"JOB", "world/sow.glsl"}}}, 0.1);
    job.with([&](gl::Program& program) {
        program.set("uArea", area)
            .set("uSoupKey", uniformOf(hashKey(laws_.seed, Occasion::Soup)))
            .set("uLiveThreshold", chanceThreshold(soup.density));
    });
    kernels_->writeRows(job, textures_.cells());
    kernels_->publish();
}

void GpuEngine::paint(const Rect& span) {
    if (textures_.colourPlanes() == 0 || span.empty()) return;
    Job job = jobOn(select(kWholePlane), {.files = {{"JOB", "world/paint.glsl"}}});
    job.with([&](gl::Program& program) { setPaintUniforms(program, laws_, span); });
    kernels_->writeColours(job, textures_.colours());
    kernels_->publish();
}

CellMap GpuEngine::readStored(const Rect& area) {
    return read(area, textures_.colourPlanes() > 0 ? Detail::CellsAndColours : Detail::Cells);
}

void GpuEngine::edit(const CellMap& cells, const std::function<void(CellMap&)>& change) {
    const std::vector<Rect> blocks = blocksHolding(cells);
    CellMap content;
    for (auto block = blocks.begin(); block != blocks.end();) {
        // Each read waits for the GPU, so blocks that lie side by side are read together.
        Rect row = *block++;
        while (block != blocks.end() && block->corner() == Point{row.right(), row.top}) row = row.united(*block++);
        content.overlay(readStored(row));
    }
    change(content);
    store(blocks, content);
}

void GpuEngine::put(const CellMap& cells) {
    CellMap added = cells;
    added.dropStatesFrom(laws_.rule.states);
    if (textures_.colourPlanes() == 0) {
        added.dropColours();
    } else if (!added.coloured()) {
        added = added.painted([](Point /*cell*/) { return Colour{}; });
    }
    makeRoom(added);
    edit(added, [&](CellMap& content) { content.overlay(added); });
}

void GpuEngine::erase(const CellMap& cells) {
    edit(cells, [&](CellMap& content) {
        content = content.filtered([&](Point position, Cell /*cell*/) { return !cells.contains(position); });
    });
}

Job GpuEngine::steppingJob(int blocks, int generations, double blockCells) {
    // Stepping a cell by Conway's rule costs about a two-hundredth of colouring one.
    const double cost = stage_ == Stage::Compute ? rule_->cost : rule_->jobCost;
    const double weight = blockCells / (128 * kBlockRows) * (generations * cost + 4) / 200;
    return jobOn(blocks, rule_->stepping[generation_ % 2].with({.numbers = {{"GENERATIONS", generations}}}), weight);
}

Job GpuEngine::inheritingJob(int blocks, const std::optional<CustomMode>& custom) {
    gl::Variant variant = inheritanceVariant(laws_, *rule_);
    variant.numbers["QUEUE"] = tuning_.colourQueue ? 1 : 0;
    variant.files["JOB"] = "colour/inherit.glsl";
    Job job = jobOn(blocks, custom ? variant.with(variantOf(*custom)) : variant, laws_.rule.radius());
    return job.with([this, &custom](gl::Program& program) {
        setInheritanceUniforms(program, laws_, generation_ + 1);
        if (!custom) return;
        for (const CustomMode::Slider& slider : custom->sliders)
            program.set(glslName(slider.name).c_str(), slider.value);
    });
}

void GpuEngine::setCustomMode(const std::optional<CustomMode>& mode) {
    try {
        // On no blocks, this only compiles.
        if (mode) kernels_->inherit(inheritingJob(0, mode), textures_.nextColours());
    } catch (const MachineError& rejection) {
        throw InputError(explainRejection(rejection.what()));
    }
    customMode_ = mode;
}

void GpuEngine::completeStep(int blocks, int generations) {
    if (textures_.colourPlanes() > 0) {
        kernels_->inherit(inheritingJob(blocks, customMode_), textures_.nextColours());
        textures_.swapColours();
    }
    textures_.swapCells();
    generation_ += static_cast<std::uint64_t>(generations);
}

std::unique_ptr<GpuEngine> makeEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws,
                                      std::uint64_t generation) {
    if (stage == Stage::Compute && !device.capabilities().compute) {
        throw MachineError(
            fmt::format("the compute engine needs OpenGL 4.3, and this machine has {}", device.capabilities().version));
    }
    if (grid.edges == Edges::Infinite) return std::make_unique<PlaneEngine>(device, stage, laws, generation);
    return std::make_unique<DenseEngine>(device, stage, grid, laws, generation);
}

}  // namespace chromalife::gpu
