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
/// Keeps a selection of every tile within 128 MiB, which drivers allow a buffer.
constexpr int kMostSlots = 2048 * kSlotsPerPage;

TextureLayout layoutFor(int slots, const Rule& rule) {
    const int rows = ceilDiv(slots, kSlotsAcross) * kSide;
    return {gl::kRg32ui, PageLayout::stacked({kSlotsAcross, rows}, cellPlanesFor(rule), kPageRows),
            PageLayout::stacked({kSlotsAcross * kSide, rows}, 1, kPageRows)};
}

/// Rounded up to what an atlas can be: whole rows of slots, and whole pages beyond the first.
int atlasCapacity(std::int64_t slots) {
    const int unit = slots <= kSlotsPerPage ? kSlotsAcross : kSlotsPerPage;
    return ceilDiv(static_cast<int>(std::min<std::int64_t>(slots, kMostSlots)), unit) * unit;
}

Point homeOfSlot(int slot) {
    return Point{slot % kSlotsAcross, slot / kSlotsAcross} * kSide;
}

[[noreturn]] void refuseTiles(std::int64_t slots, const Rule& rule, int colourPlanes) {
    const std::uint64_t bytesPerSlot = layoutFor(kSlotsPerPage, rule).bytes(colourPlanes) / kSlotsPerPage;
    throw MachineError(fmt::format(
        "out of memory: the pattern has outgrown the GPU, needing {} tiles of 64x64 cells ({}){}",
        withCommas(static_cast<std::uint64_t>(slots)), describeBytes(static_cast<std::uint64_t>(slots) * bytesPerSlot),
        colourPlanes > 0 ? "; Monochrome and Density need far less" : ""));
}

gl::Texture textureOverNew(gl::Buffer& buffer) {
    buffer.expect(3 * sizeof(Result));
    return gl::Texture::over(buffer);
}

}  // namespace

PlaneEngine::PlaneEngine(gl::Device& device, Stage stage, const Laws& laws, std::uint64_t generation)
    : GpuEngine(device, stage, Grid{}, laws, generation, layoutFor(kFirstCapacity, laws.rule)),
      capacity_(kFirstCapacity),
      selectionTexture_(textureOverNew(selectionBuffer_)) {}

std::unique_ptr<Engine> PlaneEngine::clone() const {
    auto copy = std::make_unique<PlaneEngine>(*device_, stage_, laws_, generation_);
    copy->reserveSlots(std::min(pool_.slotsNeeded(), capacity_));
    copy->textures_.copyFrom(textures_);
    copy->adoptSettingsOf(*this);
    copy->pool_ = pool_;
    if (reportsWaiting_) {
        copy->round_ = round_;
        copy->pool_.endRound(copy->gatherReports());
    }
    return copy;
}

int PlaneEngine::stride() const {
    if (!kernelReports() || laws_.colour.storesColour()) return 1;
    const int most = rule_->shape ? rule_->shape->generations : TilePool::kMargin;
    return most > 2 ? TilePool::kMargin : most;
}

std::string PlaneEngine::kernelName() const {
    if (stage_ == Stage::Fragment) return "fragment";
    return laws_.colour.storesColour() ? nameOf(tuning_, true) : "plane";
}

gl::Variant PlaneEngine::storageVariant() const {
    return {.numbers = {{"WORDS", 2}, {"SLOTS_ACROSS", kSlotsAcross}, {"WRAP", 0}, {"TWISTED", 0}, {"SEAM", 0}},
            .files = {{"STORAGE", "storage/plane.glsl"}}};
}

void PlaneEngine::selectSlots(const std::vector<int>& slots) {
    selection_.clear();
    std::vector<std::array<int, 4>> texels;
    texels.reserve(3 * slots.size());
    for (const int slot : slots) {
        // After running out of memory the pool knows of empty tiles for which the atlas has no room.
        if (slot >= capacity_) continue;
        TilePool::Placed placed = pool_.placed(slot);
        std::ranges::replace_if(
            placed.slots, [&](int neighbour) { return neighbour >= capacity_; }, TilePool::kEmptySlot);
        const auto& [origin, around] = placed;
        selection_.push_back(slot);
        texels.push_back({around[0], around[1], around[2], origin.x});
        texels.push_back({around[3], around[4], around[5], origin.y});
        texels.push_back({around[6], around[7], around[8], 0});
    }
    selectionSorted_ = std::ranges::is_sorted(selection_);
    if (!texels.empty()) selectionBuffer_.write<std::array<int, 4>>(texels);
}

int PlaneEngine::select(const Rect& area) {
    selectSlots(pool_.slotsTouching(area));
    roundSelected_ = false;
    return static_cast<int>(selection_.size());
}

std::pair<int, int> PlaneEngine::selectedOnRows(int top, int bottom) const {
    if (!selectionSorted_) return {0, static_cast<int>(selection_.size())};
    const auto firstFrom = [&](int row) {
        return static_cast<int>(std::ranges::lower_bound(selection_, row / kSide * kSlotsAcross) - selection_.begin());
    };
    return {firstFrom(top), firstFrom(bottom)};
}

void PlaneEngine::bindStorage(gl::Program& program) {
    program.set("uSelected", selectionTexture_);
}

void PlaneEngine::requireColourPlanes(int count) const {
    if (!layoutFor(capacity_, laws_.rule).fits(count, device_->capabilities()))
        refuseTiles(capacity_, laws_.rule, count);
}

void PlaneEngine::reserveSlots(std::int64_t slots) {
    if (slots <= capacity_) return;
    const int planes = textures_.colourPlanes();
    // Room to spare makes growth linear in time; near the limit, settle for less.
    for (const std::int64_t spare : {capacity_ / 2, capacity_ / 8, 0}) {
        const int capacity = atlasCapacity(slots + spare);
        if (capacity < slots || !layoutFor(capacity, laws_.rule).fits(planes, device_->capabilities())) continue;
        WorldTextures larger(layoutFor(capacity, laws_.rule), planes);
        kernels_->publish();
        larger.copyFrom(textures_);
        textures_ = std::move(larger);
        capacity_ = capacity;
        return;
    }
    refuseTiles(slots, laws_.rule, planes);
}

void PlaneEngine::makeRoom(const Rect& area) {
    const Rect positions = latticeCover(area, CellMap::kTileSize);
    // Before the pool is touched, so that a vast area is refused at once.
    reserveSlots(positions.size().area());
    for (int y = positions.top; y < positions.bottom(); ++y) {
        for (int x = positions.left; x < positions.right(); ++x) pool_.occupy({x, y}, TilePool::kAllAround);
    }
    reserveSlots(pool_.slotsNeeded());
}

void PlaneEngine::upload(const CellMap::Tile& tile, int slot) {
    const Point home = homeOfSlot(slot);
    for (int plane = 0; plane < textures_.layout().cells.planes; ++plane) {
        textures_.cells().upload({home.x / kSide, home.y, 1, kSide}, planeOf(tile, plane).data(), plane);
    }
    textures_.uploadColours(tile, home, CellMap::kTileSize);
}

void PlaneEngine::makeRoom(const CellMap& cells) {
    endRound();
    const auto isNew = [&](const auto& entry) { return pool_.slotOf(entry.first) == TilePool::kEmptySlot; };
    reserveSlots(pool_.slotsNeededWith(std::ranges::count_if(cells.tiles(), isNew)));
    for (const auto& [position, tile] : cells.tiles()) pool_.occupy(position, TilePool::reachOf(tile.rows, margin()));
}

void PlaneEngine::load(const CellMap& cells) {
    makeRoom(cells);
    for (const auto& [position, tile] : cells.tiles()) upload(tile, pool_.slotOf(position));
}

std::vector<Rect> PlaneEngine::blocksHolding(const CellMap& cells) const {
    std::vector<Rect> blocks;
    for (const auto& [position, tile] : cells.tiles()) {
        const int slot = pool_.slotOf(position);
        if (slot != TilePool::kEmptySlot && slot < capacity_)
            blocks.push_back({position.x * kSide, position.y * kSide, kSide, kSide});
    }
    std::ranges::sort(blocks, [](const Rect& a, const Rect& b) { return a.corner() < b.corner(); });
    return blocks;
}

void PlaneEngine::store(const std::vector<Rect>& blocks, const CellMap& cells) {
    endRound();
    stridesInARow_ = 0;
    for (const Rect& block : blocks) {
        const Point position = CellMap::tileOf(block.corner());
        const auto tile = cells.tiles().find(position);
        upload(tile != cells.tiles().end() ? tile->second : CellMap::Tile{}, pool_.slotOf(position));
    }
}

void PlaneEngine::rebuild(const Laws& laws) {
    PlaneEngine rebuilt(*device_, stage_, laws, generation_);
    CellMap cells = readStored(kWholePlane);
    cells.dropStatesFrom(laws.rule.states);
    rebuilt.load(cells);
    rebuilt.adoptSettingsOf(*this);
    *this = std::move(rebuilt);
}

void PlaneEngine::beginRound(int generationsAtOnce) {
    endRound();
    const bool sparse = capacity_ > kSlotsPerPage && pool_.tileCount() * 8 <= static_cast<std::size_t>(capacity_);
    // After running out of memory, moving into a new atlas lets go of what has been erased since.
    if (sparse || pool_.slotsNeeded() > capacity_) rebuild(Laws(laws_));
    if (generationsAtOnce != TilePool::kMargin || stridesInARow_ < 2) pool_.wakeAll();
    // If this round cannot start, the next attempt must not take the plan as done.
    const int strides = std::exchange(stridesInARow_, 0);
    round_ = pool_.planRound();
    reserveSlots(pool_.slotsNeeded());
    stridesInARow_ = strides;
    roundSelected_ = false;
    roundLeft_ = margin() / laws_.rule.radius();
}

std::vector<std::uint32_t> PlaneEngine::gatherReports() {
    selectSlots(round_);
    const auto tiles = static_cast<int>(round_.size());
    const Job job =
        jobOn(tiles, {.numbers = {{"MARGIN", margin()}}, .files = {{"JOB", "life/reach_report.glsl"}}}, 0.02);
    std::vector<std::uint32_t> reports;
    for (const Result& result : kernels_->gather(job, 0, tiles, 1)) reports.push_back(result[0]);
    return reports;
}

void PlaneEngine::endRound() {
    roundLeft_ = 0;
    if (!std::exchange(reportsWaiting_, false)) return;
    if (!std::exchange(kernelReported_, false)) {
        pool_.endRound(gatherReports());
        return;
    }
    std::vector<std::uint32_t> reports(round_.size());
    kernels_->publish();
    reports_.read(std::span(reports));
    pool_.endRound(reports);
}

void PlaneEngine::runKernel(Job job, int generations) {
    if (!kernelReports()) {
        const int rows = std::min(rule_->singleStep.rows, kSide);
        job.with([&](gl::Program& program) { program.set("uStripRows", rows).set("uStripsPerBlock", kSide / rows); });
        textures_.nextCells().texture().bindImage(0, GL_WRITE_ONLY);
        compute()->run("life/range.comp", job, {.threadsPerBlock = kSide / rows, .threadsPerGroup = 32});
        return;
    }
    job.variant.numbers.insert({{"MARGIN", margin()}, {"REPORTS_CHANGES", generations == TilePool::kMargin}});
    textures_.nextCells().texture().bindImage(0, GL_READ_WRITE);
    reports_.expect(std::max<std::size_t>(round_.size(), 1) * sizeof(std::uint32_t));
    reports_.bind(1);
    compute()->run("life/plane.comp", job, {.threadsPerBlock = 1, .threadsPerGroup = 32});
}

void PlaneEngine::runLife(int generations) {
    if (roundLeft_ < generations) beginRound(generations);
    if (!std::exchange(roundSelected_, true)) selectSlots(round_);
    const auto tiles = static_cast<int>(round_.size());
    Job job = steppingJob(tiles, generations, 2 * CellMap::kTileSize.area());
    if (stage_ == Stage::Compute) {
        runKernel(std::move(job), generations);
    } else {
        kernels_->writeRows(job, textures_.nextCells());
    }
    completeStep(tiles, generations);

    reportsWaiting_ = tiles > 0;
    kernelReported_ = kernelReports();
    roundLeft_ -= generations;
    stridesInARow_ = generations == TilePool::kMargin ? std::min(stridesInARow_ + 1, 2) : 0;
}

void PlaneEngine::step(std::uint64_t generations) {
    const auto atOnce = static_cast<std::uint64_t>(stride());
    for (; atOnce > 1 && generations >= atOnce; generations -= atOnce) {
        runLife(stride());
        // With every tile asleep, two more rounds would bring back the same cells in the same textures.
        if (round_.empty() && stridesInARow_ == 2) {
            const std::uint64_t skipped = (generations - atOnce) / (2 * atOnce) * (2 * atOnce);
            generation_ += skipped;
            generations -= skipped;
        }
    }
    for (; generations > 0; --generations) runLife(1);
    kernels_->publish();
}

}  // namespace chromalife::gpu
