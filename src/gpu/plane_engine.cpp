#include "gpu/plane_engine.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/error.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kSide = CellMap::kTileSide;
constexpr int kSlotsAcross = 32;
constexpr int kPageRows = 2048;
constexpr int kSlotsPerPage = kSlotsAcross * kPageRows / kSide;
constexpr int kFirstCapacity = 2 * kSlotsAcross;
/// Keeps a selection of every tile within the 128 MiB that OpenGL promises for a storage block.
constexpr int kMostSlots = 2048 * kSlotsPerPage;

TextureLayout layoutFor(int slots) {
    const int rows = ceilDiv(slots, kSlotsAcross) * kSide;
    return {gl::kRg32ui, PageLayout::stacked({kSlotsAcross, rows}, kPageRows),
            PageLayout::stacked({kSlotsAcross * kSide, rows}, kPageRows)};
}

/// Rounded up to what an atlas can be: whole rows of slots, and whole pages beyond the first.
int atlasCapacity(std::int64_t slots) {
    const int unit = slots <= kSlotsPerPage ? kSlotsAcross : kSlotsPerPage;
    return ceilDiv(static_cast<int>(std::min<std::int64_t>(slots, kMostSlots)), unit) * unit;
}

Point homeOfSlot(int slot) {
    return Point{slot % kSlotsAcross, slot / kSlotsAcross} * kSide;
}

[[noreturn]] void refuseTiles(std::int64_t slots, int colourPlanes) {
    const std::uint64_t bytesPerSlot = layoutFor(kSlotsPerPage).bytes(colourPlanes) / kSlotsPerPage;
    throw MachineError(fmt::format(
        "out of memory: the pattern has outgrown the GPU, needing {} tiles of 64x64 cells ({}){}",
        withCommas(static_cast<std::uint64_t>(slots)), describeBytes(static_cast<std::uint64_t>(slots) * bytesPerSlot),
        colourPlanes > 0 ? "; Monochrome and Density need far less" : ""));
}

}  // namespace

PlaneEngine::PlaneEngine(gl::Device& device, const Laws& laws, std::uint64_t generation)
    : ComputeEngine(device, Grid{}, laws, generation, layoutFor(kFirstCapacity)), capacity_(kFirstCapacity) {}

std::unique_ptr<Engine> PlaneEngine::clone() const {
    auto copy = std::make_unique<PlaneEngine>(device_, laws_, generation_);
    copy->reserveSlots(std::min(pool_.slotsNeeded(), capacity_));
    copy->textures_.copyFrom(textures_);
    copy->tuning_ = tuning_;
    copy->customMode_ = customMode_;
    copy->pool_ = pool_;
    if (reportsWaiting_) {
        std::vector<std::uint32_t> reports(round_.size());
        reports_.read(std::span(reports));
        copy->pool_.endRound(reports);
    }
    return copy;
}

gl::Variant PlaneEngine::storageVariant() const {
    return {.numbers = {{"WORDS", 2}, {"SLOTS_ACROSS", kSlotsAcross}}, .files = {{"STORAGE", "storage/plane.glsl"}}};
}

void PlaneEngine::selectSlots(const std::vector<int>& slots) {
    selection_.clear();
    for (const int slot : slots) {
        // After running out of memory the pool knows of empty tiles for which the atlas has no room.
        if (slot >= capacity_) continue;
        for (int& neighbour : selection_.emplace_back(pool_.placed(slot)).slots) {
            if (neighbour >= capacity_) neighbour = TilePool::kEmptySlot;
        }
    }
    if (!selection_.empty()) selectionBuffer_.write<TilePool::Placed>(selection_);
}

int PlaneEngine::select(const Rect& area) {
    selectSlots(pool_.slotsTouching(area));
    roundSelected_ = false;
    return static_cast<int>(selection_.size());
}

void PlaneEngine::bindStorage(gl::Program& /*program*/) {
    if (!selection_.empty()) selectionBuffer_.bind(0);
}

Point PlaneEngine::homeOf(Point cell) const {
    return homeOfSlot(pool_.slotOf(CellMap::tileOf(cell))) + Point{floorMod(cell.x, kSide), floorMod(cell.y, kSide)};
}

void PlaneEngine::requireColourPlanes(int count) const {
    if (!layoutFor(capacity_).fits(count, device_.capabilities())) refuseTiles(capacity_, count);
}

void PlaneEngine::reserveSlots(std::int64_t slots) {
    if (slots <= capacity_) return;
    const int planes = textures_.colourPlanes();
    // Room to spare makes growth linear in time; near the limit, settle for less.
    for (const std::int64_t spare : {capacity_ / 2, capacity_ / 8, 0}) {
        const int capacity = atlasCapacity(slots + spare);
        if (capacity < slots || !layoutFor(capacity).fits(planes, device_.capabilities())) continue;
        WorldTextures larger(layoutFor(capacity), planes);
        publish();
        larger.copyFrom(textures_);
        textures_ = std::move(larger);
        capacity_ = capacity;
        return;
    }
    refuseTiles(slots, planes);
}

void PlaneEngine::makeRoom(const Rect& area) {
    endRound();
    const Rect positions = latticeCover(area, CellMap::kTileSize);
    // Before the pool is touched, so that a vast area is refused at once.
    reserveSlots(positions.size().area());
    for (int y = positions.top; y < positions.bottom(); ++y) {
        for (int x = positions.left; x < positions.right(); ++x) pool_.occupy({x, y}, TilePool::kAllAround);
    }
    reserveSlots(pool_.slotsNeeded());
}

void PlaneEngine::load(const CellMap& cells) {
    reserveSlots(static_cast<std::int64_t>(cells.tiles().size()) + 1);
    for (const auto& [position, tile] : cells.tiles()) {
        const Point home = homeOfSlot(pool_.occupy(position, TilePool::reachOf(tile.rows)));
        textures_.cells().upload({home.x / kSide, home.y, 1, kSide}, tile.rows.data());
        textures_.uploadColours(tile, home, CellMap::kTileSize);
    }
}

void PlaneEngine::shrinkIfSparse() {
    if (capacity_ <= kSlotsPerPage || pool_.tileCount() * 8 > static_cast<std::size_t>(capacity_)) return;
    PlaneEngine smaller(device_, laws_, generation_);
    smaller.load(read(kWholePlane, textures_.colourPlanes() > 0 ? Detail::CellsAndColours : Detail::Cells));
    textures_ = std::move(smaller.textures_);
    pool_ = std::move(smaller.pool_);
    capacity_ = smaller.capacity_;
    stridesInARow_ = 0;
}

void PlaneEngine::beginRound(int generationsAtOnce) {
    endRound();
    shrinkIfSparse();
    if (generationsAtOnce != TilePool::kMargin || stridesInARow_ < 2) pool_.wakeAll();
    // If this round cannot start, the next attempt must not take the plan as done.
    const int strides = std::exchange(stridesInARow_, 0);
    round_ = pool_.planRound();
    reserveSlots(pool_.slotsNeeded());
    stridesInARow_ = strides;
    reports_.expect(std::max<std::size_t>(round_.size(), 1) * sizeof(std::uint32_t));
    roundSelected_ = false;
    roundLeft_ = TilePool::kMargin;
}

void PlaneEngine::endRound() {
    roundLeft_ = 0;
    if (!std::exchange(reportsWaiting_, false)) return;
    std::vector<std::uint32_t> reports(round_.size());
    publish();
    reports_.read(std::span(reports));
    pool_.endRound(reports);
}

void PlaneEngine::runLife(int generations) {
    if (roundLeft_ < generations) beginRound(generations);
    if (!std::exchange(roundSelected_, true)) selectSlots(round_);
    const bool wholeRound = generations == TilePool::kMargin;
    const auto tiles = static_cast<int>(round_.size());

    gl::Variant variant = ruleVariant(generations);
    variant.numbers.insert({{"MARGIN", TilePool::kMargin}, {"REPORTS_CHANGES", wholeRound}});
    gl::Program& program = begin("life/plane.comp", variant);
    textures_.nextCells().texture().bindImage(0, GL_READ_WRITE);
    reports_.bind(1);
    dispatch(program, 0, tiles, {.threadsPerBlock = 1, .threadsPerGroup = 32, .weight = 0.05});
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // The next dispatch of the round overwrites the reports.
    completeStep(tiles, generations);

    reportsWaiting_ = tiles > 0;
    roundLeft_ -= generations;
    stridesInARow_ = wholeRound ? std::min(stridesInARow_ + 1, 2) : 0;
}

void PlaneEngine::step(std::uint64_t generations) {
    const auto atOnce = static_cast<std::uint64_t>(stride());
    for (; atOnce > 1 && generations >= atOnce; generations -= atOnce) {
        runLife(TilePool::kMargin);
        // With every tile asleep, two more rounds would bring back the same cells in the same textures.
        if (round_.empty() && stridesInARow_ == 2) {
            const std::uint64_t skipped = (generations - atOnce) / (2 * atOnce) * (2 * atOnce);
            generation_ += skipped;
            generations -= skipped;
        }
    }
    for (; generations > 0; --generations) runLife(1);
    publish();
}

}  // namespace chromalife::gpu
