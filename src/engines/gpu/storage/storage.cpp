#include "gpu/storage/storage.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "gpu/reading.hpp"
#include "gpu/rules/rule_shaders.hpp"
#include "platform/memory.hpp"

namespace chromalife::gpu {

StorageNeeds storageNeedsOf(const Laws& laws, Stage stage) {
    // With persistence a compute shader updates the colours in place.
    const bool inPlace = laws.colour.persists() && stage == Stage::Compute;
    return {.cellPlanes = cellPlanesFor(laws.rule.states),
            .colourPlanes = !laws.colour.storesColour() ? 0
                            : inPlace                   ? 1
                                                        : 2,
            .radius = laws.rule.radius(),
            .live = laws.rule.liveStates()};
}

Storage::Storage(std::shared_ptr<JobRunner> jobs, const StorageNeeds& needs, const TextureLayout& layout)
    : jobs_(std::move(jobs)), needs_(needs), textures_(layout, needs.colourPlanes) {
    revise();
}

void Storage::revise() {
    static std::uint64_t last = 0;
    revision_ = ++last;
}

bool Storage::adapt(const StorageNeeds& needs) {
    const bool grows = needs.colourPlanes > needs_.colourPlanes;
    if (needs.cellPlanes != needs_.cellPlanes || needs.live != needs_.live ||
        (grows && !textures_.layout().fits(needs.colourPlanes, capabilities())))
        return false;
    textures_.setColourPlanes(needs.colourPlanes);
    needs_ = needs;
    return true;
}

gl::Variant Storage::textureVariant(bool alwaysPaged) const {
    const TextureLayout& layout = textures_.layout();
    gl::Variant variant{
        .numbers = {{"WORDS", layout.cellsPerTexel() / 32},
                    {"CELLS_PAGED", alwaysPaged || layout.cells.cut()},
                    {"COLOURS_PAGED", alwaysPaged || (needs_.colourPlanes > 0 && layout.colours.cut())}}};
    // Software GL pays even for a loop that is never entered: a fifth of a zoomed-out frame.
    if (capabilities().software && needs_.cellPlanes == 1) variant.numbers["PLANES"] = 1;
    return variant;
}

void Storage::bindTextures(gl::Program& program) const {
    program.set("uCells", textures_.cells().texture())
        .set("uNextCells", textures_.nextCells().texture())
        .set("uCellPages", textures_.cells().uniform())
        .set("uPlanes", needs_.cellPlanes);
    if (needs_.colourPlanes == 0) return;
    program.set("uColours", textures_.colours().texture()).set("uColourPages", textures_.colours().uniform());
}

CellMap Storage::readStored(const Rect& area) const {
    if (needs_.colourPlanes == 0) return requestCells(*this, area, std::nullopt).take();
    return requestCells(*this, area, Laws{.colour = {Mode::Random}}).take();  // All modes that store colour read alike.
}

void Storage::edit(const CellMap& cells, const std::function<void(CellMap&)>& change) {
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
    revise();
}

void Storage::put(const CellMap& cells) {
    makeRoom(cells);
    edit(cells, [&](CellMap& content) { content.overlay(cells); });
}

void Storage::erase(const CellMap& cells) {
    edit(cells, [&](CellMap& content) {
        content = content.filtered([&](Point position, Cell /*cell*/) { return !cells.contains(position); });
    });
}

void refuseWorld(std::string_view world, const TextureLayout& layout, int colourPlanes, const gl::Capabilities& device,
                 std::string_view advice) {
    // The driver's limit on one texture may come before that on them all.
    const std::uint64_t needed = layout.bytes(colourPlanes);
    const std::uint64_t largest =
        colourPlanes > 0 ? layout.colours.bytes(gl::kR32ui) : layout.cells.bytes(layout.cellFormat);
    const auto room = std::min(
        static_cast<double>(device.memoryBudget),
        static_cast<double>(device.maxTextureBytes) * static_cast<double>(needed) / static_cast<double>(largest));
    std::string message =
        fmt::format("out of memory: {} needs {}{}", world, describeBytes(needed), colourPlanes > 0 ? " in colour" : "");
    if (room < static_cast<double>(needed))
        message += fmt::format(", and there is room for {}", describeBytes(static_cast<std::uint64_t>(room)));
    if (colourPlanes == 0 || !layout.fits(0, device)) throw MachineError(message.append(advice));
    throw NoRoomForColour(
        fmt::format("{}; in Monochrome it needs {}{}", message, describeBytes(layout.bytes(0)), advice));
}

}  // namespace chromalife::gpu
