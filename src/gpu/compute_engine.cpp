#include "gpu/compute_engine.hpp"

#include <fmt/core.h>

#include <array>
#include <limits>
#include <map>

#include "core/error.hpp"
#include "gpu/colour_shaders.hpp"
#include "gpu/dense_engine.hpp"
#include "gpu/plane_engine.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kMostGroups = 65535;
// Dense blocks that one dispatch may colour. It keeps a dispatch to tens of milliseconds: a long one freezes the
// desktop, and after two seconds Windows resets the driver.
constexpr double kBlocksPerDispatchOnGpu = 16384;
constexpr double kBlocksPerDispatchInSoftware = 256;

/// As in shaders/world/census.comp.
struct CensusTotals {
    std::uint32_t populationLow = 0;
    std::uint32_t populationHigh = 0;
    int left = std::numeric_limits<int>::max();
    int top = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    int bottom = std::numeric_limits<int>::min();
};

/// As in shaders/world/edit.comp.
struct alignas(16) TexelEdit {
    std::array<std::uint32_t, 4> cells{};
    Point home;
};

}  // namespace

ComputeEngine::ComputeEngine(gl::Device& device, const Grid& grid, const Laws& laws, std::uint64_t generation,
                             const TextureLayout& layout)
    : Engine(grid, laws, generation),
      device_(device),
      textures_(layout, colourPlanesFor(laws.colour)),
      tuning_(untriedTuning(device.capabilities())) {}

gl::Program& ComputeEngine::begin(std::string_view file, const gl::Variant& variant) {
    gl::Program& program = device_.use(file, storageVariant().with(variant));
    program.set("uCells", textures_.cells().texture()).set("uCellPages", textures_.cells().uniform());
    if (textures_.colourPlanes() > 0) {
        program.set("uColours", textures_.colours().texture()).set("uColourPages", textures_.colours().uniform());
    }
    bindStorage(program);
    return program;
}

gl::Program& ComputeEngine::beginShowingColour(std::string_view file, const gl::Variant& variant) {
    gl::Program& program = begin(file, shownColourVariant(laws_.colour).with(variant));
    setShownColourUniforms(program, laws_.colour);
    return program;
}

void ComputeEngine::dispatch(gl::Program& program, int firstBlock, int endBlock, const Launch& launch) {
    const double affordable =
        (device_.capabilities().software ? kBlocksPerDispatchInSoftware : kBlocksPerDispatchOnGpu) / launch.weight;
    const int addressable = kMostGroups * launch.threadsPerGroup / launch.threadsPerBlock;
    const int blocksAtOnce = static_cast<int>(std::clamp<double>(affordable, 1, addressable));
    for (int first = firstBlock; first < endBlock; first += blocksAtOnce) {
        const int blocks = std::min(blocksAtOnce, endBlock - first);
        program.set("uFirstBlock", first).set("uEndBlock", first + blocks);
        glDispatchCompute(static_cast<GLuint>(ceilDiv(blocks * launch.threadsPerBlock, launch.threadsPerGroup)), 1, 1);
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

void ComputeEngine::setLaws(const Laws& laws) {
    requireColourPlanes(colourPlanesFor(laws.colour));
    textures_.setColourPlanes(colourPlanesFor(laws.colour));
    laws_ = laws;
    if (laws.colour.mode != kCustomModeStandIn) customMode_.reset();
    lawsChanged();
}

void ComputeEngine::sow(const Soup& soup) {
    const Rect area = Rect::centred(soup.size);
    makeRoom(area);
    const int blocks = select(area);
    gl::Program& program = begin("world/sow.comp")
                               .set("uArea", area)
                               .set("uSoupKey", uniformOf(hashKey(laws_.seed, Occasion::Soup)))
                               .set("uLiveThreshold", chanceThreshold(soup.density));
    textures_.cells().texture().bindImage(0, GL_WRITE_ONLY);
    dispatch(program, 0, blocks, {.weight = 0.1});
    publish();
    cellsChanged(area);
}

void ComputeEngine::paint(const Rect& span) {
    if (textures_.colourPlanes() == 0 || span.empty()) return;
    const int blocks = select(kWholePlane);
    gl::Program& program = begin("world/paint.comp");
    setPaintUniforms(program, laws_, span);
    textures_.colours().texture().bindImage(1, GL_WRITE_ONLY);
    dispatch(program, 0, blocks, {});
    publish();
}

void ComputeEngine::setCells(std::span<const Point> cells, std::optional<Colour> colour) {
    if (cells.empty()) return;
    Rect changed;
    for (const Point cell : cells) {
        makeRoom({cell.x, cell.y, 1, 1});
        changed = changed.united({cell.x, cell.y, 1, 1});
    }
    const int texelWidth = textures_.layout().cellsPerTexel();
    std::map<Point, std::size_t> editAt;
    std::vector<TexelEdit> edits;
    for (const Point cell : cells) {
        const Point home = homeOf(cell);
        const int x = home.x % texelWidth;
        const auto [entry, isNew] = editAt.try_emplace({home.x - x, home.y}, edits.size());
        if (isNew) edits.push_back({.home = entry->first});
        edits[entry->second].cells[x / 32] |= 1U << (x % 32);
    }

    const bool storesColour = textures_.colourPlanes() > 0;
    select(changed);
    gl::Program& program = begin("world/edit.comp", {.numbers = {{"STORES_COLOUR", storesColour}}})
                               .set("uAlive", colour.has_value())
                               .set("uColour", colour.value_or(Colour{}).packed());
    results_.write<TexelEdit>(edits);
    results_.bind(1);
    textures_.cells().texture().bindImage(0, GL_WRITE_ONLY);
    if (storesColour) textures_.colours().texture().bindImage(1, GL_WRITE_ONLY);
    dispatch(program, 0, static_cast<int>(edits.size()), {.threadsPerBlock = 1, .weight = 1.0 / kBlockRows});
    publish();
    cellsChanged(changed);
}

gl::Variant ComputeEngine::ruleVariant(int generations) const {
    return {.numbers = {{"BIRTH", laws_.rule.birth}, {"SURVIVAL", laws_.rule.survival}, {"GENERATIONS", generations}}};
}

gl::Program& ComputeEngine::beginInheriting(const std::optional<CustomMode>& custom) {
    gl::Variant variant = inheritanceVariant(laws_);
    variant.numbers["QUEUE"] = tuning_.colourQueue ? 1 : 0;
    if (!custom) return begin("colour/inherit.comp", variant);
    gl::Program& program = begin("colour/inherit.comp", variant.with(variantOf(*custom)));
    for (const CustomMode::Slider& slider : custom->sliders) program.set(glslName(slider.name).c_str(), slider.value);
    return program;
}

void ComputeEngine::setCustomMode(const std::optional<CustomMode>& mode) {
    try {
        if (mode) beginInheriting(mode);
    } catch (const MachineError& rejection) {
        throw InputError(explainRejection(rejection.what()));
    }
    customMode_ = mode;
}

void ComputeEngine::inheritColours(int blocks) {
    gl::Program& program = beginInheriting(customMode_).set("uNextCells", textures_.nextCells().texture());
    setInheritanceUniforms(program, laws_, generation_ + 1);
    textures_.nextColours().texture().bindImage(1, GL_WRITE_ONLY);
    dispatch(program, 0, blocks, {});
    textures_.swapColours();
}

void ComputeEngine::completeStep(int blocks, int generations) {
    if (textures_.colourPlanes() > 0) inheritColours(blocks);
    textures_.swapCells();
    generation_ += static_cast<std::uint64_t>(generations);
}

void ComputeEngine::startCensus() {
    const int blocks = select(kWholePlane);
    gl::Program& program = begin("world/census.comp");
    const CensusTotals empty;
    censusTotals_.expect(sizeof empty, &empty);
    censusTotals_.bind(1);
    dispatch(program, 0, blocks, {.threadsPerBlock = 1, .weight = 0.02});
    publish();
    censusDone_.emplace();
}

Census ComputeEngine::collectCensus() {
    CensusTotals totals;
    censusTotals_.read(std::span(&totals, 1));
    censusDone_.reset();
    const std::uint64_t population = std::uint64_t{totals.populationHigh} << 32U | totals.populationLow;
    if (population == 0) return {};
    return {population, Rect::fromEdges(totals.left, totals.top, totals.right + 1, totals.bottom + 1)};
}

Census ComputeEngine::census() {
    startCensus();
    return collectCensus();
}

std::optional<Census> ComputeEngine::recentCensus() {
    if (!censusDone_) startCensus();
    if (!censusDone_->reached()) return std::nullopt;
    return collectCensus();
}

Checksums ComputeEngine::checksums() {
    const int blocks = select(kWholePlane);
    gl::Program& program = beginShowingColour("world/checksum.comp")
                               .set("uHighKey", uniformOf(kChecksumKeys[0]))
                               .set("uLowKey", uniformOf(kChecksumKeys[1]));
    std::array<std::uint32_t, 4> totals{};
    results_.expect(sizeof totals, totals.data());
    results_.bind(1);
    dispatch(program, 0, blocks, {.weight = laws_.colour.mode == Mode::Density ? 4.0 : 1.0});
    publish();
    results_.read<std::uint32_t>(totals);
    return {std::uint64_t{totals[0]} << 32U | totals[1], std::uint64_t{totals[2]} << 32U | totals[3]};
}

CellMap ComputeEngine::read(const Rect& area, Detail detail) {
    constexpr int kBatch = 256;  // Blocks; few enough for one dispatch anywhere, as the kernel needs.
    const bool withColours = detail == Detail::CellsAndColours;
    const int blockWidth = textures_.layout().cellsPerTexel();
    const int blocks = select(area);
    gl::Program& program = beginShowingColour("world/export.comp", {.numbers = {{"WITH_COLOURS", withColours}}});

    CellMap cells;
    gl::Buffer colourBuffer;
    std::vector<std::array<std::uint64_t, 2>> rows;
    std::vector<std::uint32_t> colours;
    const auto keepRow = [&](Point first, std::size_t place) {
        for (int x = 0; x < blockWidth; x += 64) {
            const std::uint64_t bits = rows[place][x / 64];
            if (!withColours) cells.addBits(first + Point{x, 0}, bits);
            forEachBit(withColours ? bits : 0, [&](int bit) {
                cells.add(first + Point{x + bit, 0}, Colour::unpack(colours[place * blockWidth + x + bit]));
            });
        }
    };
    for (int first = 0; first < blocks; first += kBatch) {
        const int count = std::min(kBatch, blocks - first);
        rows.resize(static_cast<std::size_t>(count) * kBlockRows);
        colours.resize(withColours ? rows.size() * blockWidth : 1);
        results_.expect(std::span(rows).size_bytes());
        colourBuffer.expect(std::span(colours).size_bytes());
        results_.bind(1);
        colourBuffer.bind(2);
        dispatch(program, first, first + count, {});
        publish();
        results_.read(std::span(rows));
        colourBuffer.read(std::span(colours));
        // Row by row across the blocks, because a CellMap takes colours quickest in reading order.
        for (int y = 0; y < kBlockRows; ++y) {
            for (int block = 0; block < count; ++block) {
                keepRow(originOfSelected(first + block) + Point{0, y}, block * kBlockRows + y);
            }
        }
    }
    if (area.contains(grid_.rect())) return cells;
    return cells.cropped(area);
}

void ComputeEngine::sample(const SampleGrid& grid, const gl::Texture& target, const gl::Texture* palette) {
    const int blocks = select(grid.area());
    gl::Program& program = beginShowingColour("world/sample.comp", {.numbers = {{"AS_LIGHT", palette != nullptr}}})
                               .set("uLevel", grid.level)
                               .set("uSampleCorner", grid.corner)
                               .set("uSampleCount", grid.count);
    if (palette != nullptr) program.set("uPalette", *palette);
    target.bindImage(2, GL_READ_WRITE);
    const int patchSide = 1 << std::min(grid.level, 6);
    dispatch(program, 0, blocks, {.threadsPerBlock = kBlockRows / patchSide, .weight = 1.0 / patchSide});
    publish();
}

std::unique_ptr<ComputeEngine> makeEngine(gl::Device& device, const Grid& grid, const Laws& laws,
                                          std::uint64_t generation) {
    if (!device.capabilities().compute) {
        throw MachineError(
            fmt::format("the compute engine needs OpenGL 4.3, and this machine has {}", device.capabilities().version));
    }
    if (grid.finite()) return std::make_unique<DenseEngine>(device, grid, laws, generation);
    return std::make_unique<PlaneEngine>(device, laws, generation);
}

}  // namespace chromalife::gpu
