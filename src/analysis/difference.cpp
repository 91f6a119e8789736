#include "analysis/difference.hpp"

#include <fmt/core.h>

#include "core/oklch.hpp"
#include "render/palette.hpp"

namespace chromalife {
namespace {

constexpr std::uint32_t kDeadColour = 0x07070b;
constexpr std::uint32_t kGapColour = 0x15161b;
constexpr std::uint32_t kRingColour = 0xffffff;

int stateOf(const std::optional<Cell>& cell) {
    return cell ? cell->state : 0;
}

/// Visits once each position at which either has a cell.
template <typename Visit>
void forEachPair(const CellPair& cells, Visit visit) {
    cells.onGpu.forEachState([&](Point at, Cell cell) { visit(at, std::optional(cell), cells.inReference.at(at)); });
    cells.inReference.forEachState([&](Point at, Cell cell) {
        if (!cells.onGpu.contains(at)) visit(at, std::optional<Cell>(), std::optional(cell));
    });
}

bool agree(const CellPair& cells, const std::optional<Cell>& onGpu, const std::optional<Cell>& inReference) {
    return cells.coloursCount ? onGpu == inReference : stateOf(onGpu) == stateOf(inReference);
}

std::uint32_t shownColour(Cell cell) {
    static const render::PaletteTable table = render::tabulate(render::builtInPalettes().front());
    const LinearRgb light = table.lightOf(cell.colour);
    const auto byte = [&](float channel) -> std::uint32_t {
        return srgbFromLinear(channel * (cell.state == 1 ? 1.0F : 0.25F));
    };
    return byte(light.red) << 16U | byte(light.green) << 8U | byte(light.blue);
}

void fill(formats::Image& image, const Rect& area, std::uint32_t colour) {
    for (int y = area.top; y < area.bottom(); ++y) {
        std::uint8_t* pixel = &image.rgba[4 * (static_cast<std::size_t>(y) * image.size.width + area.left)];
        for (int x = 0; x < area.width; ++x) {
            for (const unsigned shift : {16U, 8U, 0U}) *pixel++ = static_cast<std::uint8_t>(colour >> shift);
            *pixel++ = 255;
        }
    }
}

void ring(formats::Image& image, const Rect& box, const Rect& within) {
    for (const Rect& side : {Rect{box.left, box.top, box.width, 1}, Rect{box.left, box.bottom() - 1, box.width, 1},
                             Rect{box.left, box.top, 1, box.height}, Rect{box.right() - 1, box.top, 1, box.height}}) {
        fill(image, side.intersected(within), kRingColour);
    }
}

}  // namespace

std::optional<Difference> differenceIn(const CellPair& cells) {
    if (cells.onGpu == cells.inReference) return std::nullopt;
    Difference first;
    const auto rank = [](const Difference& one) { return stateOf(one.onGpu) == stateOf(one.inReference); };
    std::uint64_t count = 0;
    forEachPair(cells, [&](Point at, const std::optional<Cell>& onGpu, const std::optional<Cell>& inReference) {
        if (agree(cells, onGpu, inReference)) return;
        ++count;
        const Difference found{at, onGpu, inReference};
        if (!first.cell || (rank(found) == rank(first) ? at < *first.cell : rank(first))) first = found;
    });
    first.count = count;
    return count > 0 ? std::optional(first) : std::nullopt;
}

std::string describe(const std::optional<Cell>& cell) {
    if (!cell) return "dead";
    return fmt::format("{} with hue {:.3f}, tone {:.3f}, chroma {:.3f}",
                       cell->state == 1 ? "alive" : fmt::format("in state {}", cell->state), cell->colour.hueDegrees(),
                       cell->colour.lightness(), cell->colour.chroma / 255.0);
}

void flipCell(Engine& engine, Point cell) {
    const bool dead = engine.read({cell.x, cell.y, 1, 1}, Detail::Cells).empty();
    CellMap flipped;
    flipped.add(cell, vividColour(0));
    if (dead) {
        engine.put(flipped);
    } else {
        engine.erase(flipped);
    }
}

Rect squareAround(Point middle, int side, const Grid& grid) {
    const Rect all = grid.rect();
    const int width = std::min(side, all.width);
    const int height = std::min(side, all.height);
    return {std::clamp(middle.x - width / 2, all.left, all.right() - width),
            std::clamp(middle.y - height / 2, all.top, all.bottom() - height), width, height};
}

formats::Image drawSideBySide(const CellPair& cells, const Rect& area, int pitch, int gap,
                              std::optional<Point> marked) {
    const Size each{area.width * pitch, area.height * pitch};
    const auto panel = [&](int index) { return Rect{index * (each.width + gap), 0, each.width, each.height}; };
    const auto square = [&](int index, Point cell) {
        const Point corner = panel(index).corner() + (cell - area.corner()) * pitch;
        const int side = pitch >= 4 ? pitch - 1 : pitch;
        return Rect{corner.x, corner.y, side, side};
    };
    formats::Image image{{panel(2).right(), each.height}, {}};
    image.rgba.resize(4 * image.size.area());
    fill(image, {0, 0, image.size.width, each.height}, kGapColour);
    for (int index = 0; index < 3; ++index) fill(image, panel(index), kDeadColour);

    forEachPair(cells, [&](Point at, const std::optional<Cell>& onGpu, const std::optional<Cell>& inReference) {
        if (!area.contains(at)) return;
        if (onGpu) fill(image, square(0, at), shownColour(*onGpu));
        if (inReference) fill(image, square(1, at), shownColour(*inReference));
        std::uint32_t verdict = agree(cells, onGpu, inReference) ? kAgreeingColour : kOtherValueColour;
        if (!onGpu || !inReference) verdict = onGpu ? kOnlyOnGpuColour : kOnlyInReferenceColour;
        fill(image, square(2, at), verdict);
    });
    if (marked && area.contains(*marked)) {
        for (int index = 0; index < 3; ++index) ring(image, square(index, *marked).grown(3), panel(index));
    }
    return image;
}

}  // namespace chromalife
