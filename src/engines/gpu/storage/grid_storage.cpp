#include "gpu/storage/grid_storage.hpp"

#include <fmt/core.h>

#include <set>

#include "core/error.hpp"
#include "core/search.hpp"
#include "core/text.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kTexelWidth = GridStorage::kBlockSize.width;
constexpr int kSideCells = 16;
/// No kernel reads further than this beyond the last row.
constexpr int kLongestOverrun = 320;
/// Life is kept so far from the ends of the stretch of a tube, which is as far as any cell looks.
constexpr int kTubeGuard = 128;
static_assert(kTubeGuard >= RangeRule::kLargestRadius);

/// A row of a block.
using Texel = std::array<std::uint64_t, 2>;

TextureLayout layoutFor(Size size, int cellPlanes, const gl::Capabilities& device) {
    return {gl::kRgba32ui, PageLayout::fitting({ceilDiv(size.width, kTexelWidth), size.height}, cellPlanes, device),
            PageLayout::fitting(size, 1, device)};
}

TextureLayout checkedLayout(Size size, const StorageNeeds& needs, const gl::Capabilities& device) {
    const TextureLayout layout = layoutFor(size, needs.cellPlanes, device);
    if (layout.fits(needs.colourPlanes, device)) return layout;
    refuseWorld(fmt::format("a {}x{} world", size.width, size.height), layout, needs.colourPlanes, device,
                fmt::format("; the largest square that this GPU holds{1} is {0}x{0}", largestSquare(device, needs),
                            needs.colourPlanes > 0 ? " in colour" : ""));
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
std::array<Texel, kBlockRows> texelsOf(const CellMap& stored, Point home, int plane, LiveStates live) {
    std::array<Texel, kBlockRows> texels{};
    for (int half = 0; half < 2; ++half) {
        const auto tile = stored.tiles().find(CellMap::tileOf(home) + Point{half, 0});
        if (tile == stored.tiles().end()) continue;
        const CellMap::Rows rows = planeOf(tile->second, plane, live);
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

int largestSquare(const gl::Capabilities& device, const StorageNeeds& needs) {
    return largestPassing(kMaxGridSide, [&](int side) {
        return layoutFor({side, side}, needs.cellPlanes, device).fits(needs.colourPlanes, device);
    });
}

GridStorage::GridStorage(const std::shared_ptr<JobRunner>& jobs, const StorageNeeds& needs, const Grid& grid)
    : GridStorage(jobs, needs, grid, stretchAround(grid, {})) {}

GridStorage::GridStorage(const std::shared_ptr<JobRunner>& jobs, const StorageNeeds& needs, const Grid& grid,
                         const Rect& held)
    : Storage(jobs, needs, checkedLayout(held.size(), needs, jobs->device().capabilities())),
      grid_(grid),
      held_(held) {}

GridStorage GridStorage::clone() const {
    GridStorage copy = emptyFor(needs_);
    copy.textures_.copyFrom(textures_, WorldTextures::Sides::Present);
    copy.lookahead_ = lookahead_;
    return copy;
}

void GridStorage::moveTo(const Rect& held) {
    GridStorage moved(jobs_, needs_, grid_, held);
    moved.load(readStored(kWholePlane));
    *this = std::move(moved);
}

void GridStorage::include(const Rect& area) {
    lookahead_ = {};
    if (area.empty() || held_.contains(area.grown(kTubeGuard).intersected(grid_.rect()))) return;
    moveTo(stretchAround(grid_, area.united(narrowed(requestCensus().get().bounds))));
}

void GridStorage::makeRoom(const CellMap& cells) {
    if (grid_.tube()) include(cells.bounds());
}

int GridStorage::clearanceOf(const Rect& life) const {
    if (life.empty()) return kMaxGridSide;
    return grid_.size.width == 0 ? std::min(life.left - held_.left, held_.right() - life.right())
                                 : std::min(life.top - held_.top, held_.bottom() - life.bottom());
}

bool GridStorage::secure(int cells, double seconds) {
    if (grid_.finite() || lookahead_.safeCells >= cells) return true;
    if (lookahead_.census) {
        if (!lookahead_.census->ready(seconds)) return false;
        const int clearance = clearanceOf(narrowed(lookahead_.census->get().bounds)) - lookahead_.travelSinceCensus;
        lookahead_ = {clearance - kTubeGuard};
        if (clearance >= 2 * kTubeGuard) return true;
    }
    const Rect life = narrowed(requestCensus().get().bounds);
    if (clearanceOf(life) < 3 * kTubeGuard) moveTo(stretchAround(grid_, life));
    lookahead_ = {clearanceOf(life) - kTubeGuard};
    return true;
}

void GridStorage::noteTravel(int cells) {
    if (grid_.finite()) return;
    lookahead_.safeCells -= cells;
    if (lookahead_.census) {
        lookahead_.travelSinceCensus += cells;
    } else if (lookahead_.safeCells <= kTubeGuard) {
        lookahead_.census = requestCensus();
    }
}

int GridStorage::seamKind() const {
    if (!wraps() || held_.width % kTexelWidth == 0) return 0;
    const Point seam = seamOf(held_.width);
    return std::max(seam.x % kTexelWidth, seam.y % kTexelWidth) + kSideCells > kTexelWidth ? 2 : 1;
}

Selection GridStorage::selectSpaced(const Rect& area, Size spacing) const {
    const Rect blocks = latticeCover(area.intersected(held_).moved(-held_.corner()), spacing);
    const gl::Variant own{.numbers = {{"WRAP", wraps()},
                                      {"TWISTED", grid_.twisted()},
                                      {"SEAM", seamKind()},
                                      {"SHORT", wraps() && held_.height < kLongestOverrun}},
                          .files = {{"STORAGE", "storage/dense.glsl"}}};
    const auto bind = [this, blocks, spacing](gl::Program& program) {
        bindTextures(program);
        bindGrid(program);
        program.set("uSelection", glm::ivec3(blocks.left, blocks.top, blocks.width)).set("uBlockSpacing", spacing);
    };
    const auto originOf = [corner = held_.corner(), blocks, spacing](int index) {
        return corner + Point{(blocks.left + index % blocks.width) * spacing.width,
                              (blocks.top + index / blocks.width) * spacing.height};
    };
    return {blocks.width * blocks.height, kTexelWidth, textureVariant(false).with(own), bind, originOf};
}

void GridStorage::bindGrid(gl::Program& program) const {
    program.set("uGridSize", held_.size())
        .set("uGridCorner", held_.corner())
        .set("uSeam", wraps() ? seamOf(held_.width) : Point{});
    if (!grid_.twisted()) return;
    const bool both = grid_.edges == Edges::CrossSurface || grid_.edges == Edges::Sphere;
    const bool klein = grid_.edges == Edges::KleinBottle;
    program.set("uJoinShift", grid_.shift)
        .set("uJoinMirrors",
             Point{both || (klein && grid_.mirrorsX) ? 1 : 0, both || (klein && !grid_.mirrorsX) ? 1 : 0})
        .set("uJoinSphere", grid_.edges == Edges::Sphere ? 1 : 0);
}

std::vector<Rect> GridStorage::blocksHolding(const CellMap& cells) const {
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

void GridStorage::store(const std::vector<Rect>& blocks, const CellMap& cells) {
    const CellMap stored = cells.moved(-held_.corner());
    for (const Rect& block : blocks) {
        const Point home = block.corner() - held_.corner();
        for (int plane = 0; plane < textures_.layout().cells.planes; ++plane) {
            std::array<Texel, kBlockRows> texels = texelsOf(stored, home, plane, needs_.live);
            if (seamKind() != 0 && block.width < kTexelWidth) {
                const std::array<Texel, kBlockRows> first = texelsOf(stored, {0, home.y}, plane, needs_.live);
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

void GridStorage::load(const CellMap& cells) {
    makeRoom(cells);
    store(blocksHolding(cells), cells);
}

}  // namespace chromalife::gpu
