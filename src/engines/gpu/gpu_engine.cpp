#include "gpu/gpu_engine.hpp"

#include "gpu/colour_shaders.hpp"
#include "gpu/custom_mode.hpp"
#include "gpu/reading.hpp"
#include "gpu/soup_shaders.hpp"
#include "gpu/stepping/grid_stepper.hpp"
#include "gpu/stepping/plane_stepper.hpp"

namespace chromalife::gpu {
namespace {

GpuEngine::AnyStorage makeStorage(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws) {
    const std::shared_ptr<JobRunner> jobs = makeJobRunner(device, stage);
    if (grid.edges == Edges::Infinite) return std::make_unique<PlaneStorage>(jobs, storageNeedsOf(laws, stage));
    return std::make_unique<GridStorage>(jobs, storageNeedsOf(laws, stage), grid);
}

template <typename SomeStorage>
GpuEngine::AnyStorage owning(SomeStorage storage) {
    return std::make_unique<SomeStorage>(std::move(storage));
}

std::unique_ptr<Stepper> makeStepper(GridStorage& storage, StepSetup setup) {
    return std::make_unique<GridStepper>(storage, std::move(setup));
}

std::unique_ptr<Stepper> makeStepper(PlaneStorage& storage, StepSetup setup) {
    if (storage.jobs().stage() == Stage::Compute && setup.rule->pipeline) {
        return std::make_unique<AwakeTileStepper>(storage, std::move(setup));
    }
    return std::make_unique<EveryTileStepper>(storage, std::move(setup));
}

/// The cells as a storage with these needs takes them.
CellMap fitted(CellMap cells, const StateMap& states, const StorageNeeds& needs) {
    cells.mapStates(states);
    if (needs.colourPlanes == 0) cells.dropColours();
    return cells;
}

}  // namespace

GpuEngine::GpuEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws, std::uint64_t generation)
    : Engine(grid, laws, generation),
      storage_(makeStorage(device, stage, grid, laws)),
      rule_(shadersFor(laws.rule)),
      kernel_(candidates().front()) {
    if (const CustomMode* custom = laws.colour.mode.custom()) requireCompiles(*custom, device, stage);
}

GpuEngine::GpuEngine(const GpuEngine& original)
    : Engine(original),
      storage_(std::visit([](const auto& storage) { return owning(storage->clone()); }, original.storage_)),
      rule_(original.rule_),
      kernel_(original.kernel_) {}

Storage& GpuEngine::storage() const {
    return std::visit([](const auto& storage) -> Storage& { return *storage; }, storage_);
}

void GpuEngine::setLaws(const Laws& laws) {
    checkRuleOnGrid(laws.rule, grid_);
    const CustomMode* custom = laws.colour.mode.custom();
    const CustomMode* before = laws_.colour.mode.custom();
    if (custom != nullptr && (before == nullptr || before->source != custom->source)) {
        requireCompiles(*custom, device(), stage());
    }

    stepper_.reset();
    const StorageNeeds needs = storageNeedsOf(laws, stage());
    if (laws.rule.states < laws_.rule.states || meaningOf(laws.rule) != meaningOf(laws_.rule) ||
        !storage().adapt(needs)) {
        AnyStorage moved = std::visit([&](const auto& old) { return owning(old->emptyFor(needs)); }, storage_);
        const StateMap states = statesAfterChange(meaningOf(laws_.rule), laws.rule);
        const CellMap cells = fitted(storage().readStored(kWholePlane), states, needs);
        std::visit([&](const auto& fresh) { fresh->load(cells); }, moved);
        storage_ = std::move(moved);
    }
    if (laws.rule != laws_.rule) rule_ = shadersFor(laws.rule);
    // A kernel that was chosen for one rule, or for colour, says nothing about another.
    const bool sameWork = laws.rule == laws_.rule && laws.colour.storesColour() == laws_.colour.storesColour();
    laws_ = laws;
    if (!sameWork) kernel_ = candidates().front();
}

void GpuEngine::sowCells(const Soup& soup) {
    storage().makeRoomForSoup(Rect::centred(soup.size));
    const Job job = sowingJob(storage().select(kWholePlane, Storage::Order::Any), soup, laws_);
    storage().jobs().writeRows(job, storage().textures().cells());
}

void GpuEngine::paintRegions(const Soup& soup) {
    const Job job = regionsJob(storage().select(kWholePlane, Storage::Order::Any), soup, laws_);
    storage().jobs().writeColours(job, storage().textures().colours());
}

void GpuEngine::paint(const Rect& span) {
    if (!laws_.colour.storesColour() || span.empty()) return;
    const Job job{storage().select(kWholePlane, Storage::Order::Any),
                  {.files = {{"JOB", "world/paint.glsl"}}},
                  1,
                  [&](gl::Program& program) { setPaintUniforms(program, laws_, span); }};
    storage().jobs().writeColours(job, storage().textures().colours());
}

void GpuEngine::put(const CellMap& cells) {
    CellMap added = fitted(cells, statesBelow(laws_.rule.states), storage().needs());
    if (laws_.colour.storesColour() && !added.coloured())
        added = added.painted([](Point /*cell*/) { return Colour{}; });
    storage().put(added);
}

std::vector<Kernel> GpuEngine::candidates() const {
    return kernelsFor(storage().capabilities(), stage(), grid_, laws_, *rule_);
}

std::vector<std::string_view> GpuEngine::kernels() const {
    std::vector<std::string_view> names;
    for (const Kernel& kernel : candidates()) names.push_back(kernel.name);
    return names;
}

void GpuEngine::useKernel(std::string_view name) {
    const std::vector<Kernel> all = candidates();
    const auto found = std::ranges::find(all, name, &Kernel::name);
    if (found == all.end() || name == kernel_.name) return;
    kernel_ = *found;
    stepper_.reset();
}

Stepper& GpuEngine::stepper() {
    if (!stepper_) {
        stepper_ = std::visit(
            [&](const auto& storage) {
                return makeStepper(*storage, {laws_, rule_, kernel_, treeTextureOf(*rule_)});
            },
            storage_);
    }
    return *stepper_;
}

std::uint64_t GpuEngine::advance(std::uint64_t generations, double seconds) {
    const std::uint64_t start = generation_;
    stepper().step(generation_, generations, seconds);
    return generation_ - start;
}

Checksums GpuEngine::checksums() const {
    return checksumsOf(storage(), laws_);
}

Pending<Census> GpuEngine::requestCensus() const {
    return storage().jobs().census(storage().select(kWholePlane, Storage::Order::Any));
}

Pending<CellMap> GpuEngine::requestCells(const Rect& area, Detail detail) const {
    return gpu::requestCells(storage(), area, detail == Detail::Cells ? std::nullopt : std::optional(laws_));
}

void GpuEngine::sample(const SampleGrid& grid, SampleTarget& target) const {
    if (!sampler_) sampler_.emplace(device(), stage());
    const Job job = showingJob(storage().select(grid.area(), Storage::Order::Any), laws_, "world/sample.glsl");
    sampler_->sample(job, grid_, Weights(laws_.rule), grid, target);
}

}  // namespace chromalife::gpu
