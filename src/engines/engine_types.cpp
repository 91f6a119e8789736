#include "engines/engine_types.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <limits>

#include "core/advice.hpp"
#include "core/text.hpp"
#include "gpu/gpu_engine.hpp"
#include "hashlife/hashlife_engine.hpp"
#include "platform/memory.hpp"
#include "platform/thread_team.hpp"
#include "reference/reference_engine.hpp"
#include "vector/vector_engine.hpp"

namespace chromalife {
namespace {

template <gpu::Stage kStage>
std::unique_ptr<Engine> makeOnGpu(gl::Device* device, const Grid& grid, const Laws& laws, std::uint64_t generation) {
    return std::make_unique<gpu::GpuEngine>(*device, kStage, grid, laws, generation);
}

template <gpu::Stage kStage>
int largestOnGpu(const gl::Device* device, const Laws& laws) {
    return gpu::largestSquare(device->capabilities(), gpu::storageNeedsOf(laws, kStage));
}

template <std::unique_ptr<Engine> (*kMake)(const Grid&, const Laws&, std::uint64_t)>
std::unique_ptr<Engine> makeOnCpu(gl::Device* /*device*/, const Grid& grid, const Laws& laws,
                                  std::uint64_t generation) {
    return kMake(grid, laws, generation);
}

bool anywhere(const gl::Device* /*device*/) {
    return true;
}

constexpr auto kTypes = std::to_array<EngineType>({
    {.name = "compute",
     .title = "Compute",
     .description = "Compute shaders, which need OpenGL 4.3",
     .needs = "OpenGL 4.3",
     .onGpu = true,
     .runsCustomModes = true,
     .available = [](const gl::Device* device) { return device != nullptr && device->capabilities().compute; },
     .make = makeOnGpu<gpu::Stage::Compute>,
     .largestSquare = largestOnGpu<gpu::Stage::Compute>},
    {.name = "fragment",
     .title = "Fragment",
     .description = "Fragment shaders, which need OpenGL 3.3",
     .needs = "OpenGL 3.3",
     .onGpu = true,
     .runsCustomModes = true,
     .available = [](const gl::Device* device) { return device != nullptr; },
     .make = makeOnGpu<gpu::Stage::Fragment>,
     .largestSquare = largestOnGpu<gpu::Stage::Fragment>},
    {.name = "vector",
     .title = "Vector",
     .description =
         "Dense grids on the CPU, with all its cores. It runs two-state 3x3 rules, wrapped or within dead edges",
     .needs = "nothing",
     .onGpu = false,
     .runsCustomModes = false,
     .available = anywhere,
     .objection = simd::objectionTo,
     .bestRate = [](const Laws& laws) { return platform::coreCount() * (laws.colour.storesColour() ? 1e10 : 1e11); },
     .make = [](gl::Device* /*device*/, const Grid& grid, const Laws& laws,
                std::uint64_t generation) { return simd::makeEngine(grid, laws, generation); },
     .largestSquare = [](const gl::Device* /*device*/, const Laws& laws) { return simd::largestSquare(laws); }},
    {.name = "hashlife",
     .title = "HashLife",
     .description = "Any distance and any size, on the CPU. It runs on the plane, in Monochrome, Density and States",
     .needs = "nothing",
     .onGpu = false,
     .runsCustomModes = false,
     .keepsTree = true,
     .leaps = true,
     .available = anywhere,
     .objection = hashlife::objectionTo,
     .bestRate = [](const Laws& /*laws*/) { return std::numeric_limits<double>::infinity(); },
     .make = makeOnCpu<hashlife::makeEngine>,
     .largestSquare = [](const gl::Device* /*device*/, const Laws& /*laws*/) { return 0; }},
    {.name = "reference",
     .title = "Reference",
     .description = "Plain and slow, on the CPU. It is not offered once a mode of your own has run",
     .needs = "nothing",
     .onGpu = false,
     .runsCustomModes = false,
     .available = anywhere,
     .make = makeOnCpu<reference::makeEngine>,
     .largestSquare =
         [](const gl::Device* /*device*/, const Laws& laws) {
             const double bytesPerCell = laws.colour.storesColour() ? 10 : 2;
             return static_cast<int>(std::sqrt(static_cast<double>(hostMemoryBudget()) / bytesPerCell));
         }},
});

}  // namespace

std::span<const EngineType> engineTypes() {
    return kTypes;
}

const EngineType& referenceEngineType() {
    return kTypes.back();
}

const EngineType& usualEngineType(const gl::Device* device) {
    return *std::ranges::find_if(kTypes,
                                 [&](const EngineType& type) { return !type.specialist() && type.available(device); });
}

const EngineType* specialistFor(const Grid& grid, const Laws& laws) {
    const auto found = std::ranges::find_if(
        kTypes, [&](const EngineType& type) { return type.specialist() && type.runs(grid, laws); });
    return found != kTypes.end() ? &*found : nullptr;
}

const EngineType* leaperFor(const Grid& grid, const Laws& laws) {
    const EngineType* specialist = specialistFor(grid, laws);
    return specialist != nullptr && specialist->leaps ? specialist : nullptr;
}

void requireRuns(const EngineType& type, const Grid& grid, const Laws& laws) {
    if (type.runs(grid, laws)) return;
    const bool needsPlane = type.runs(Grid{}, laws);
    const bool needsGrid = grid.edges == Edges::Infinite && type.runs(EngineType::kSomeTorus, laws);
    throw AdvisedError(fmt::format("the {} engine {}", type.name, type.objection(grid, laws).value()),
                       needsPlane  ? "add --edges infinite, or leave out --engine"
                       : needsGrid ? "add --size WxH, or leave out --engine"
                                   : "without --engine, one is chosen that runs this world");
}

std::string engineChoices() {
    std::string choices(kAutoEngine);
    for (const EngineType& type : kTypes)
        choices += fmt::format("{}{}", &type == &kTypes.back() ? " or " : ", ", type.name);
    return choices;
}

const EngineType* engineTypeNamed(std::string_view name) {
    const std::string key = lowerCase(name);
    if (key == kAutoEngine) return nullptr;
    const auto found = std::ranges::find(kTypes, key, &EngineType::name);
    if (found == kTypes.end()) throw InputError(fmt::format("{} is not one of {}", inQuotes(name), engineChoices()));
    return &*found;
}

const EngineType& availableEngineType(std::string_view name, const gl::Device* device) {
    const EngineType* named = engineTypeNamed(name);
    if (named == nullptr) return usualEngineType(device);
    if (named->available(device)) return *named;
    throw MachineError(fmt::format("the {} engine needs {}, and this machine has {}", named->name, named->needs,
                                   device != nullptr ? device->capabilities().version : "no OpenGL"));
}

}  // namespace chromalife
