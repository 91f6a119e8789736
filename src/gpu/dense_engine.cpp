#include "gpu/dense_engine.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/memory.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kTexelWidth = 128;
constexpr int kSideCells = 16;
constexpr int kLanes = 32;
/// No kernel reads further than this beyond the last row.
constexpr int kLongestOverrun = 320;

TextureLayout layoutFor(Size size, const gl::Capabilities& device) {
    return {gl::kRgba32ui, PageLayout::fitting({ceilDiv(size.width, kTexelWidth), size.height}, device),
            PageLayout::fitting(size, device)};
}

TextureLayout checkedLayout(Size size, int colourPlanes, const gl::Capabilities& device) {
    const TextureLayout layout = layoutFor(size, device);
    if (layout.fits(colourPlanes, device)) return layout;
    const int side = largestSquare(device, colourPlanes);
    throw MachineError(fmt::format(
        "out of memory: a {}x{} world needs {} in this colour mode; the largest square that this GPU holds is {}x{}",
        size.width, size.height, describeBytes(layout.bytes(colourPlanes)), side, side));
}

/// Where in the stored row the 16 cells west of its start, and those east of its end, begin.
Point seamOf(const Grid& grid) {
    const int width = grid.size.width;
    if (grid.edges != Edges::Wrap) return {};
    return {floorMod(-kSideCells, width), ceilDiv(width, kTexelWidth) * kTexelWidth % width};
}

/// The value of SEAM in the shader.
int seamKind(const Grid& grid) {
    if (grid.edges != Edges::Wrap || grid.size.width % kTexelWidth == 0) return 0;
    const Point seam = seamOf(grid);
    return std::max(seam.x % kTexelWidth, seam.y % kTexelWidth) + kSideCells > kTexelWidth ? 2 : 1;
}

/// Long strips waste the least on their ends, but a small grid needs short ones to keep the device busy.
int stripRows(Size size, const LifeShape& shape, const gl::Capabilities& device) {
    const std::int64_t threadsWanted = device.software ? 128 : 32768;
    const std::int64_t columns = ceilDiv(size.width, kTexelWidth);
    int rows = shape.rows;
    while (rows > 4 * shape.generations && columns * ceilDiv(size.height, rows) < threadsWanted) rows /= 2;
    return rows;
}

}  // namespace

int largestSquare(const gl::Capabilities& device, int colourPlanes) {
    int side = 0;
    for (int more = kMaxGridSide; more > 0; more /= 2) {
        const int larger = side + more;
        if (larger <= kMaxGridSide && layoutFor({larger, larger}, device).fits(colourPlanes, device)) side = larger;
    }
    return side;
}

DenseEngine::DenseEngine(gl::Device& device, const Grid& grid, const Laws& laws, std::uint64_t generation)
    : ComputeEngine(device, grid, laws, generation,
                    checkedLayout(grid.size, colourPlanesFor(laws.colour), device.capabilities())) {}

std::unique_ptr<Engine> DenseEngine::clone() const {
    auto copy = std::make_unique<DenseEngine>(device_, grid_, laws_, generation_);
    copy->textures_.copyFrom(textures_);
    copy->tuning_ = tuning_;
    copy->customMode_ = customMode_;
    copy->interleaved_ = interleaved_;
    return copy;
}

void DenseEngine::requireColourPlanes(int count) const {
    checkedLayout(grid_.size, count, device_.capabilities());
}

gl::Variant DenseEngine::storageVariant() const {
    const bool wraps = grid_.edges == Edges::Wrap;
    return {.numbers = {{"WORDS", 4},
                        {"WRAP", wraps},
                        {"SEAM", seamKind(grid_)},
                        {"SHORT", wraps && grid_.size.height < kLongestOverrun}},
            .files = {{"STORAGE", "storage/dense.glsl"}}};
}

int DenseEngine::selectSpaced(const Rect& area, Size spacing) {
    spacing_ = spacing;
    selection_ = latticeCover(area.intersected(grid_.rect()).moved(-grid_.rect().corner()), spacing);
    return selection_.width * selection_.height;
}

int DenseEngine::select(const Rect& area) {
    setInterleaved(false);
    return selectSpaced(area, {kTexelWidth, kBlockRows});
}

Point DenseEngine::originOfSelected(int index) const {
    return grid_.rect().corner() + Point{(selection_.left + index % selection_.width) * spacing_.width,
                                         (selection_.top + index / selection_.width) * spacing_.height};
}

void DenseEngine::bindStorage(gl::Program& program) {
    program.set("uGridSize", grid_.size)
        .set("uGridCorner", grid_.rect().corner())
        .set("uSelection", glm::ivec3(selection_.left, selection_.top, selection_.width))
        .set("uBlockSpacing", spacing_)
        .set("uSeam", seamOf(grid_));
}

void DenseEngine::cellsChanged(const Rect& area) {
    if (seamKind(grid_) == 0) return;
    const int blocks = select({grid_.rect().right() - 1, area.top, 1, area.height});
    gl::Program& program = begin("world/mend_seam.comp");
    textures_.cells().texture().bindImage(0, GL_WRITE_ONLY);
    dispatch(program, 0, blocks, {});
    publish();
}

void DenseEngine::load(const CellMap& cells) {
    const CellMap stored = cells.moved(-grid_.rect().corner());
    const Rect all{0, 0, grid_.size.width, grid_.size.height};

    // A texel spans two tiles, which have to be uploaded together.
    using BlockRows = std::array<std::array<std::uint64_t, 2>, kBlockRows>;
    for (const auto& [position, tile] : stored.tiles()) {
        const Point home = position * CellMap::kTileSide;
        const Size visible = all.intersected({home.x, home.y, CellMap::kTileSide, CellMap::kTileSide}).size();
        textures_.uploadColours(tile, home, visible);

        const auto partner = stored.tiles().find({position.x ^ 1, position.y});
        const bool paired = partner != stored.tiles().end();
        const int half = position.x % 2;
        if (paired && half == 1) continue;
        BlockRows rows{};
        for (int y = 0; y < kBlockRows; ++y) {
            rows[y][half] = tile.rows[y];
            if (paired) rows[y][1] = partner->second.rows[y];
        }
        textures_.cells().upload({position.x / 2, home.y, 1, visible.height}, rows.data());
    }
    cellsChanged(grid_.rect());
}

void DenseEngine::setInterleaved(bool interleaved) {
    if (interleaved == interleaved_) return;
    const int blocks = selectSpaced(grid_.rect(), {kTexelWidth, kBlockRows});
    gl::Program& program = begin("life/reorder.comp", {.numbers = {{"TO_INTERLEAVED", interleaved}}});
    textures_.nextCells().texture().bindImage(0, GL_WRITE_ONLY);
    dispatch(program, 0, blocks, {.weight = 0.02});
    textures_.swapCells();
    interleaved_ = interleaved;
}

void DenseEngine::runLife(const LifeShape& shape) {
    setInterleaved(shape.kernel == LifeKernel::ShuffledStream);
    gl::Variant variant = ruleVariant(shape.generations);
    std::string_view file = "life/stream.comp";
    Size spacing{kTexelWidth, shape.rows};
    Launch launch{.threadsPerBlock = kLanes, .threadsPerGroup = shape.threads};
    switch (shape.kernel) {
        case LifeKernel::Stream:
            launch.threadsPerBlock = 1;
            spacing.height = stripRows(grid_.size, shape, device_.capabilities());
            variant.numbers["THREADS"] = shape.threads;
            break;
        case LifeKernel::ShuffledStream:
            file = "life/stream_shuffled.comp";
            spacing.width = (kLanes - 2) * kTexelWidth;
            variant.numbers["INTERLEAVED"] = 1;
            break;
        case LifeKernel::Tile:
            file = "life/tile.comp";
            spacing.height = kLanes * shape.rows - 2 * shape.generations;
            variant.numbers["ROWS"] = shape.rows;
            break;
    }
    if (shape.needsShuffles()) variant.numbers["NATIVE_SHUFFLES"] = device_.capabilities().shuffles ? 1 : 0;
    // Stepping a cell costs about a two-hundredth of colouring one.
    launch.weight = static_cast<double>(spacing.area()) / (kTexelWidth * kBlockRows) * (shape.generations + 4) / 200;

    const int blocks = selectSpaced(grid_.rect(), spacing);
    gl::Program& program = begin(file, variant);
    textures_.nextCells().texture().bindImage(0, GL_WRITE_ONLY);
    dispatch(program, 0, blocks, launch);
    completeStep(selectSpaced(grid_.rect(), {kTexelWidth, kBlockRows}), shape.generations);
}

void DenseEngine::step(std::uint64_t generations) {
    const auto atOnce = static_cast<std::uint64_t>(stride());
    for (; atOnce > 1 && generations >= atOnce; generations -= atOnce) runLife(tuning_.life);
    for (; generations > 0; --generations) runLife(kSingleStep);
    publish();
}

}  // namespace chromalife::gpu
