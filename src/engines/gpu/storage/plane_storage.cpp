#include "gpu/storage/plane_storage.hpp"

#include <utility>

#include "core/error.hpp"
#include "gl/reset.hpp"
#include "gpu/jobs/compute_jobs.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kSide = CellMap::kTileSide;
constexpr int kSlotsAcross = 32;
constexpr int kPageRows = 2048;
constexpr int kSlotsPerPage = kSlotsAcross * kPageRows / kSide;
constexpr int kFirstCapacity = 2 * kSlotsAcross;
/// Keeps the directory within 128 MiB.
constexpr int kMostSlots = 2048 * kSlotsPerPage;

/// Compute shaders skip the tiles that life has not reached yet, so there a wide margin costs only memory.
constexpr int kWideMarginWhereSkipped = 60;
constexpr int kWideMarginElsewhere = 24;
/// The least that keeps one leg queued while the CPU plans.
constexpr int kNarrowMargin = 3 * PlaneStorage::kLongestLeg;
/// The wide margin is given up before it takes more memory than this, which rewinding needs too. The legs of a larger
/// world are long enough for the narrow one.
constexpr std::uint64_t kMostBytesWithWideMargin = 128'000'000;

/// In the picture of bits a tile is 64 texels in a row: see texelOfHome() in shaders/storage/plane.glsl.
TextureLayout atlasLayout(int capacity, int cellPlanes) {
    const int rows = capacity / kSlotsAcross * kSide;
    return {gl::kRg32ui, PageLayout::stacked({kSlotsAcross * kSide, rows / kSide}, cellPlanes, kPageRows / kSide),
            PageLayout::stacked({kSlotsAcross * kSide, rows}, 1, kPageRows)};
}

/// Rounded up to what an atlas can be: whole rows of slots, and whole pages beyond the first.
int atlasCapacity(std::int64_t slots) {
    const int unit = slots <= kSlotsPerPage ? kSlotsAcross : kSlotsPerPage;
    // Far more than there may be, but within the range of the arithmetic.
    return ceilDiv(static_cast<int>(std::min<std::int64_t>(slots, 256 * kMostSlots)), unit) * unit;
}

bool fits(std::int64_t slots, const StorageNeeds& needs, const gl::Capabilities& device) {
    return slots <= kMostSlots && TileDirectory::fits(atlasCapacity(slots), device) &&
           atlasLayout(atlasCapacity(slots), needs.cellPlanes).fits(needs.colourPlanes, device);
}

Point homeOfSlot(int slot) {
    return Point{slot % kSlotsAcross, slot / kSlotsAcross} * kSide;
}

}  // namespace

PlaneStorage::PlaneStorage(std::shared_ptr<JobRunner> jobs, const StorageNeeds& needs)
    : PlaneStorage(std::move(jobs), needs, kFirstCapacity) {}

PlaneStorage::PlaneStorage(std::shared_ptr<JobRunner> jobs, const StorageNeeds& needs, int capacity)
    : Storage(std::move(jobs), needs, atlasLayout(capacity, needs.cellPlanes)), capacity_(capacity) {
    directory_.update(pool_, capacity_);
}

PlaneStorage PlaneStorage::clone() const {
    PlaneStorage copy(jobs_, needs_, std::max(atlasCapacity(pool_.slotsNeeded()), kFirstCapacity));
    copy.textures_.copyFrom(textures_);
    copy.pool_ = pool_;
    copy.directory_.replace(copy.pool_, copy.capacity_);
    copy.margin_ = margin_;
    // The copy has the same tiles in the same slots, so the reports that are on their way serve it too.
    copy.feed_ = feed_;
    return copy;
}

PlaneStorage PlaneStorage::emptyFor(const StorageNeeds& needs) const {
    const std::int64_t occupied = pool_.occupiedCount();
    if (!fits(occupied, needs, capabilities())) refuse(occupied, needs);
    return {jobs_, needs};
}

bool PlaneStorage::adapt(const StorageNeeds& needs) {
    const bool shrinks = needs.colourPlanes < needs_.colourPlanes;
    if (!Storage::adapt(needs)) return false;
    if (shrinks) margin_ = Margin::Wide;
    return true;
}

gl::Variant PlaneStorage::variantWith(std::string selection) const {
    // Always paged, so that an atlas that grows needs no new shaders.
    return textureVariant(true).with(
        {.numbers = {{"SLOTS_ACROSS", kSlotsAcross}, {"WRAP", 0}, {"TWISTED", 0}, {"SEAM", 0}},
         .files = {{"STORAGE", "storage/plane.glsl"}, {"SELECTION", std::move(selection)}}});
}

void PlaneStorage::bind(gl::Program& program) const {
    bindTextures(program);
    program.set("uDirectory", directory_.texture());
}

Selection PlaneStorage::select(const Rect& area, Order order) const {
    std::vector<int> slots = pool_.slotsTouching(area);
    if (order == Order::Reading) {
        std::ranges::sort(slots, [&](int a, int b) { return pool_.placed(a).origin < pool_.placed(b).origin; });
    }
    return selectSlots(slots);
}

Selection PlaneStorage::selectSlots(std::span<const int> slots) const {
    const auto origins = std::make_shared<std::vector<Point>>();
    origins->reserve(slots.size());
    for (const int slot : slots) origins->push_back(pool_.placed(slot).origin);

    std::vector<glm::ivec4> fours(slots.size() / 4 + 1, glm::ivec4(0));
    for (std::size_t i = 0; i < slots.size(); ++i) fours[i / 4][static_cast<int>(i % 4)] = slots[i];
    // Every frame makes a selection, so the last one's list is used again once it has gone.
    if (lastList_.use_count() != 1) lastList_ = std::make_shared<gl::TexelList>();
    lastList_->assign(fours);
    return {static_cast<int>(origins->size()), kSide, variantWith("storage/listed_slots.glsl"),
            [this, list = lastList_](gl::Program& program) {
                bind(program);
                program.set("uSelected", list->texture());
            },
            [origins](int index) { return (*origins)[index]; }};
}

void PlaneStorage::refuse(std::int64_t slots, const StorageNeeds& needs) const {
    refuseWorld("the pattern", atlasLayout(atlasCapacity(slots), needs.cellPlanes), needs.colourPlanes, capabilities(),
                "");
}

bool PlaneStorage::reserveSlots(std::int64_t slots) {
    if (slots <= capacity_) return true;
    // Room to spare makes growth linear in time; near the limit, settle for less.
    for (const std::int64_t spare : {capacity_ / 2, capacity_ / 8, 0}) {
        if (!fits(slots + spare, needs_, capabilities())) continue;
        const int capacity = atlasCapacity(slots + spare);
        std::optional<WorldTextures> larger;
        try {
            larger.emplace(atlasLayout(capacity, needs_.cellPlanes), needs_.colourPlanes);
            if (jobs_->stage() == Stage::Compute) publish();
            larger->copyFrom(textures_);
        } catch (const MachineError&) {
            gl::requireContext();
            continue;  // The driver has less than it said.
        }
        textures_ = std::move(*larger);
        capacity_ = capacity;
        revise();
        return true;
    }
    return false;
}

void PlaneStorage::requireSlots(std::int64_t slots) {
    if (!reserveSlots(slots)) refuse(slots, needs_);
}

int PlaneStorage::margin() const {
    const int least = std::max(kLongestLeg, needs_.radius);
    if (margin_ == Margin::Least) return least;
    if (margin_ == Margin::Narrow) return std::max(least, kNarrowMargin);
    const bool skipped = jobs_->stage() == Stage::Compute && needs_.radius == 1;
    return skipped ? kWideMarginWhereSkipped
                   : std::max(least, std::clamp(2 * needs_.radius, kWideMarginElsewhere, kSide));
}

bool PlaneStorage::plan() {
    const std::vector<Point> missing = pool_.reconsider(margin());
    const std::int64_t slots = pool_.slotsNeededWith(std::ssize(missing));
    const auto offPlane = std::ranges::find_if(missing, [](Point at) { return !kWholePlane.contains(at * kSide); });
    const bool modest =
        margin_ != Margin::Wide || slots <= capacity_ ||
        atlasLayout(atlasCapacity(slots), needs_.cellPlanes).bytes(needs_.colourPlanes) <= kMostBytesWithWideMargin;
    const bool hasRoom = offPlane == missing.end() && modest && reserveSlots(slots);
    for (const Point position : std::span(missing).first(hasRoom ? missing.size() : 0)) pool_.make(position);
    if (directory_.update(pool_, capacity_)) ++plans_;
    if (hasRoom) return true;

    if (margin_ != Margin::Least) {
        margin_ = margin_ == Margin::Wide ? Margin::Narrow : Margin::Least;
        return false;
    }
    margin_ = Margin::Wide;  // By the next attempt there may be room again.
    if (offPlane != missing.end()) requireOnPlane(*offPlane * kSide);
    refuse(slots, needs_);
}

void PlaneStorage::planFirst() {
    try {
        while (!plan()) continue;
    } catch (const NoRoomForColour&) {
        throw;
    } catch (const Error&) {
        // It cannot run, but it can still be shown and saved.
        requireSlots(pool_.slotsNeeded());
        directory_.update(pool_, capacity_);
    }
}

void PlaneStorage::makeRoomForSoup(const Rect& area) {
    const Rect positions = latticeCover(area, CellMap::kTileSize);
    // Before the pool is touched, so that a vast area is refused at once.
    if (!fits(positions.size().area(), needs_, capabilities())) refuse(positions.size().area(), needs_);
    forEachCellOf(positions, [&](Point position) {
        const Rect within = area.moved(-position * kSide).intersected({0, 0, kSide, kSide});
        pool_.setExtent(pool_.make(position), extentOf(within));
    });
    planFirst();
}

void PlaneStorage::load(const CellMap& cells) {
    for (const auto& [position, tile] : cells.tiles()) pool_.setExtent(pool_.make(position), extentOf(tile.rows));
    planFirst();
    for (const auto& [position, tile] : cells.tiles()) {
        uploadCells(tile, position, textures_.cells());
        textures_.uploadColours(tile, homeOfSlot(pool_.slotOf(position)), CellMap::kTileSize);
    }
}

void PlaneStorage::uploadCells(const CellMap::Tile& tile, Point position, PagedTexture& cells) const {
    const Point home = homeOfSlot(pool_.slotOf(position));
    for (int plane = 0; plane < needs_.cellPlanes; ++plane) {
        cells.upload({home.x, home.y / kSide, kSide, 1}, planeOf(tile, plane, needs_.live).data(), plane);
    }
}

void PlaneStorage::makeRoom(const CellMap& cells) {
    const auto isNew = [&](const auto& entry) { return pool_.slotOf(entry.first) == TilePool::kEmptySlot; };
    requireSlots(pool_.slotsNeededWith(std::ranges::count_if(cells.tiles(), isNew)));
    for (const auto& [position, tile] : cells.tiles()) {
        const int slot = pool_.make(position);
        if (pool_.extent(slot) == 0) pool_.setExtent(slot, extentOf(tile.rows));
    }
    if (directory_.update(pool_, capacity_)) ++plans_;
}

std::vector<Rect> PlaneStorage::blocksHolding(const CellMap& cells) const {
    std::vector<Rect> blocks;
    for (const auto& [position, tile] : cells.tiles()) {
        if (pool_.slotOf(position) != TilePool::kEmptySlot)
            blocks.push_back({position.x * kSide, position.y * kSide, kSide, kSide});
    }
    std::ranges::sort(blocks, [](const Rect& a, const Rect& b) { return a.corner() < b.corner(); });
    return blocks;
}

void PlaneStorage::store(const std::vector<Rect>& blocks, const CellMap& cells) {
    feed_.forget();
    margin_ = Margin::Wide;
    const CellMap::Tile empty;
    for (const Rect& block : blocks) {
        const Point position = CellMap::tileOf(block.corner());
        const auto found = cells.tiles().find(position);
        const CellMap::Tile& tile = found != cells.tiles().end() ? found->second : empty;
        // Into both, so that a tile that has been erased can be freed before the next step.
        uploadCells(tile, position, textures_.cells());
        uploadCells(tile, position, textures_.nextCells());
        textures_.uploadColours(tile, homeOfSlot(pool_.slotOf(position)), CellMap::kTileSize);
    }
}

ExtentFeed::Report PlaneStorage::survey() const {
    const std::vector<int> slots = pool_.slotsTouching(kWholePlane);
    const Job job{selectSlots(slots), {.files = {{"JOB", "life/extent_report.glsl"}}}, kBitsOnlyWeight};
    return jobs_->gather(job, 0, job.on.blocks, 1).then([slots, count = pool_.slotsNeeded()](const auto& results) {
        std::vector<TileExtent> bySlot(static_cast<std::size_t>(count));
        bySlot[TilePool::kEmptySlot] = ExtentFeed::kUncounted;
        for (std::size_t i = 0; i < slots.size(); ++i) bySlot[slots[i]] = results[i][0];
        return bySlot;
    });
}

bool PlaneStorage::secure(int cells, double seconds) {
    do {
        while (!feed_.knows(margin() - std::min(cells, margin()))) {
            // What was not asked for in good time is waited for, or a run of edits would let no generation through.
            const bool late = !feed_.expecting();
            if (late) feed_.expect(survey());
            if (!feed_.deliver(pool_, late ? kNoTimeLimit : seconds)) return false;
        }
    } while (!plan());

    if (capacity_ > kSlotsPerPage && pool_.tileCount() * 8 <= static_cast<std::size_t>(capacity_)) shrink();
    return true;
}

void PlaneStorage::shrink() {
    PlaneStorage smaller(jobs_, needs_);
    smaller.load(readStored(kWholePlane));
    *this = std::move(smaller);
}

}  // namespace chromalife::gpu
