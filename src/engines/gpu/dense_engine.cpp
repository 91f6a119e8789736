// Where the cells of a grid lie. dense_engine_stepping.cpp steps them.
#include "gpu/dense_engine.hpp"

#include <fmt/core.h>

#include <set>

#include "core/error.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kTexelWidth = DenseEngine::kBlockSize.width;
constexpr int kSideCells = 16;
/// No kernel reads further than this beyond the last row.
constexpr int kLongestOverrun = 320;
/// Life is kept so far from the ends of the stretch of a tube, which is more than any cell looks.
constexpr int kTubeGuard = 128;

/// A row of a block.
using Texel = std::array<std::uint64_t, 2>;

TextureLayout layoutFor(Size size, int cellPlanes, const gl::Capabilities& device) {
    return {gl::kRgba32ui, PageLayout::fitting({ceilDiv(size.width, kTexelWidth), size.height}, cellPlanes, device),
            PageLayout::fitting(size, 1, device)};
}

TextureLayout checkedLayout(Size size, int cellPlanes, int colourPlanes, const gl::Capabilities& device) {
    const TextureLayout layout = layoutFor(size, cellPlanes, device);
    if (layout.fits(colourPlanes, device)) return layout;
    const int side = largestSquare(device, colourPlanes, cellPlanes);
    throw MachineError(fmt::format(
        "out of memory: a {}x{} world needs {} in this colour mode; the largest square that this GPU holds is {}x{}",
        size.width, size.height, describeBytes(layout.bytes(colourPlanes)), side, side));
}

/// All of a finite grid; or as much of a tube as lies around `life`, in whole blocks, with room to grow.
Rect stretchAround(const Grid& grid, const Rect& life) {
    if (grid.finite()) return grid.rect();
    const bool across = grid.size.width == 0;
    const int length = across ? life.width : life.height;
    if (length > kMaxGridSide) {
        throw MachineError(fmt::format("the pattern has outgrown the {} cells along a tube that the GPU follows",
                                       withCommas(kMaxGridSide)));
    }
    const Rect wanted =
        Rect{life.left, life.top, std::max(life.width, 1), std::max(life.height, 1)}.grown(4 * kTubeGuard + length / 4);
    const Rect units = latticeCover(wanted, {kTexelWidth, kTexelWidth});
    const Rect whole = grid.rect();
    const Rect stretch = across ? Rect{units.left * kTexelWidth, whole.top, units.width * kTexelWidth, whole.height}
                                : Rect{whole.left, units.top * kTexelWidth, whole.width, units.height * kTexelWidth};
    requireOnPlane(stretch.corner());
    requireOnPlane({stretch.right() - 1, stretch.bottom() - 1});
    return stretch;
}

/// Where in the stored row the 16 cells west of its start, and those east of its end, begin.
Point seamOf(int width) {
    return {floorMod(-kSideCells, width), ceilDiv(width, kTexelWidth) * kTexelWidth % width};
}

/// `stored` counts from the grid's corner, and `home` is the block's.
std::array<Texel, kBlockRows> texelsOf(const CellMap& stored, Point home, int plane) {
    std::array<Texel, kBlockRows> texels{};
    for (int half = 0; half < 2; ++half) {
        const auto tile = stored.tiles().find(CellMap::tileOf(home) + Point{half, 0});
        if (tile == stored.tiles().end()) continue;
        const CellMap::Rows rows = planeOf(tile->second, plane);
        for (int y = 0; y < kBlockRows; ++y) texels[y][half] = rows[y];
    }
    return texels;
}

/// Makes the bits of a torus's last texel, from `firstSpare` on, repeat the row from its start.
void fillSpareBits(Texel& last, const Texel& first, int firstSpare, int width) {
    for (int x = firstSpare; x < kTexelWidth; ++x) {
        const int source = (x - firstSpare) % width;
        last[x / 64] |= (first[source / 64] >> source % 64 & 1U) << x % 64;
    }
}

}  // namespace

int largestSquare(const gl::Capabilities& device, int colourPlanes, int cellPlanes) {
    int side = 0;
    for (int more = kMaxGridSide; more > 0; more /= 2) {
        const int larger = side + more;
        if (larger <= kMaxGridSide && layoutFor({larger, larger}, cellPlanes, device).fits(colourPlanes, device))
            side = larger;
    }
    return side;
}

DenseEngine::DenseEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws, std::uint64_t generation,
                         const std::optional<Rect>& held)
    : GpuEngine(device, stage, grid, laws, generation,
                checkedLayout(held.value_or(stretchAround(grid, {})).size(), cellPlanesFor(laws.rule),
                              colourPlanesFor(laws.colour, stage), device.capabilities())),
      held_(held.value_or(stretchAround(grid, {}))) {}

std::unique_ptr<Engine> DenseEngine::clone() const {
    auto copy = std::make_unique<DenseEngine>(*device_, stage_, grid_, laws_, generation_, held_);
    copy->textures_.copyFrom(textures_, WorldTextures::Sides::Present);
    copy->adoptSettingsOf(*this);
    copy->interleaved_ = interleaved_;
    return copy;
}

void DenseEngine::moveTo(const Rect& held, const Laws& laws) {
    DenseEngine moved(*device_, stage_, grid_, laws, generation_, held);
    CellMap cells = readStored(kWholePlane);
    cells.dropStatesFrom(laws.rule.states);
    moved.load(cells);
    moved.adoptSettingsOf(*this);
    *this = std::move(moved);
}

void DenseEngine::requireColourPlanes(int count) const {
    checkedLayout(held_.size(), textures_.layout().cells.planes, count, device_->capabilities());
}

void DenseEngine::makeRoom(const Rect& area) {
    safeGenerations_ = 0;
    if (area.empty() || held_.contains(area.grown(kTubeGuard).intersected(grid_.rect()))) return;
    moveTo(stretchAround(grid_, area.united(census().bounds)), laws_);
}

void DenseEngine::makeRoom(const CellMap& cells) {
    if (grid_.tube()) makeRoom(cells.bounds());
}

std::uint64_t DenseEngine::followLife() {
    if (grid_.finite()) return ~std::uint64_t{0};
    if (safeGenerations_ > 0) return safeGenerations_;
    const Rect life = census().bounds;
    const auto clearance = [&] {
        if (life.empty()) return kMaxGridSide;
        return grid_.size.width == 0 ? std::min(life.left - held_.left, held_.right() - life.right())
                                     : std::min(life.top - held_.top, held_.bottom() - life.bottom());
    };
    if (clearance() < 2 * kTubeGuard) moveTo(stretchAround(grid_, life), laws_);
    return safeGenerations_ = static_cast<std::uint64_t>((clearance() - kTubeGuard) / laws_.rule.radius());
}

int DenseEngine::seamKind() const {
    if (!wraps() || held_.width % kTexelWidth == 0) return 0;
    const Point seam = seamOf(held_.width);
    return std::max(seam.x % kTexelWidth, seam.y % kTexelWidth) + kSideCells > kTexelWidth ? 2 : 1;
}

gl::Variant DenseEngine::storageVariant() const {
    return {.numbers = {{"WORDS", 4},
                        {"WRAP", wraps()},
                        {"TWISTED", grid_.twisted()},
                        {"SEAM", seamKind()},
                        {"SHORT", wraps() && held_.height < kLongestOverrun}},
            .files = {{"STORAGE", "storage/dense.glsl"}}};
}

int DenseEngine::selectSpaced(const Rect& area, Size spacing) {
    spacing_ = spacing;
    selection_ = latticeCover(area.intersected(held_).moved(-held_.corner()), spacing);
    return selection_.width * selection_.height;
}

int DenseEngine::select(const Rect& area) {
    setInterleaved(false);
    return selectSpaced(area, kBlockSize);
}

Point DenseEngine::originOfSelected(int index) const {
    return held_.corner() + Point{(selection_.left + index % selection_.width) * spacing_.width,
                                  (selection_.top + index / selection_.width) * spacing_.height};
}

std::pair<int, int> DenseEngine::selectedOnRows(int top, int bottom) const {
    const auto firstInRow = [&](int row) { return std::max(row - selection_.top, 0) * selection_.width; };
    return {firstInRow(top / kBlockRows), firstInRow(ceilDiv(bottom, kBlockRows))};
}

void DenseEngine::bindStorage(gl::Program& program) {
    program.set("uGridSize", held_.size())
        .set("uGridCorner", held_.corner())
        .set("uSelection", glm::ivec3(selection_.left, selection_.top, selection_.width))
        .set("uBlockSpacing", spacing_)
        .set("uSeam", wraps() ? seamOf(held_.width) : Point{});
    if (!grid_.twisted()) return;
    const bool both = grid_.edges == Edges::CrossSurface || grid_.edges == Edges::Sphere;
    const bool klein = grid_.edges == Edges::KleinBottle;
    program.set("uJoinShift", grid_.shift)
        .set("uJoinMirrors",
             Point{both || (klein && grid_.mirrorsX) ? 1 : 0, both || (klein && !grid_.mirrorsX) ? 1 : 0})
        .set("uJoinSphere", grid_.edges == Edges::Sphere ? 1 : 0);
}

std::vector<Rect> DenseEngine::blocksHolding(const CellMap& cells) const {
    const int lastColumn = (held_.width - 1) / kTexelWidth;
    std::set<Point> positions;
    for (const auto& [position, tile] : cells.tiles()) {
        const Point corner = position * CellMap::kTileSide;
        const Rect part = held_.intersected({corner.x, corner.y, CellMap::kTileSide, CellMap::kTileSide});
        forEachCellOf(latticeCover(part.moved(-held_.corner()), kBlockSize), [&](Point block) {
            positions.insert(block);
            // The spare bits of the last block repeat the first.
            if (seamKind() != 0 && (block.x == 0 || block.x == lastColumn))
                positions.insert({lastColumn - block.x, block.y});
        });
    }
    std::vector<Rect> blocks;
    blocks.reserve(positions.size());
    for (const Point at : positions) {
        blocks.push_back(held_.intersected(
            Rect{at.x * kTexelWidth, at.y * kBlockRows, kTexelWidth, kBlockRows}.moved(held_.corner())));
    }
    return blocks;
}

void DenseEngine::store(const std::vector<Rect>& blocks, const CellMap& cells) {
    const CellMap stored = cells.moved(-held_.corner());
    for (const Rect& block : blocks) {
        const Point home = block.corner() - held_.corner();
        for (int plane = 0; plane < textures_.layout().cells.planes; ++plane) {
            std::array<Texel, kBlockRows> texels = texelsOf(stored, home, plane);
            if (seamKind() != 0 && block.width < kTexelWidth) {
                const std::array<Texel, kBlockRows> first = texelsOf(stored, {0, home.y}, plane);
                for (int y = 0; y < block.height; ++y) fillSpareBits(texels[y], first[y], block.width, held_.width);
            }
            textures_.cells().upload({home.x / kTexelWidth, home.y, 1, block.height}, texels.data(), plane);
        }
    }
    for (const auto& [position, tile] : stored.tiles()) {
        const Point home = position * CellMap::kTileSide;
        const Rect all{0, 0, held_.width, held_.height};
        textures_.uploadColours(tile, home,
                                all.intersected({home.x, home.y, CellMap::kTileSide, CellMap::kTileSide}).size());
    }
}

void DenseEngine::load(const CellMap& cells) {
    makeRoom(cells);
    store(blocksHolding(cells), cells);
}

}  // namespace chromalife::gpu
