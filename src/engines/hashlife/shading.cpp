#include "hashlife/shading.hpp"

#include "core/state_colours.hpp"
#include "reference/colouring.hpp"

namespace chromalife::hashlife {
namespace {

constexpr int kSide = Quadtree::kLeafSide;

}  // namespace

int bitsInRow(unsigned row) {
    // Unless it is told that the processor has the instruction, a compiler makes a slow call of std::popcount.
    static constexpr auto kBitsInByte = [] {
        std::array<std::uint8_t, 256> counts{};
        for (unsigned byte = 0; byte < counts.size(); ++byte) counts[byte] = std::popcount(byte);
        return counts;
    }();
    return kBitsInByte[row & 0xffU] + kBitsInByte[row >> 8U & 0xffU];
}

unsigned liveInRow(std::span<const Quadtree::Plane> leaf, int y, LiveStates live) {
    if (live == LiveStates::Odd) return leaf[0][y];
    unsigned higher = 0;
    for (const Quadtree::Plane& plane : leaf.subspan(1)) higher |= plane[y];
    return live == LiveStates::All ? leaf[0][y] | higher : leaf[0][y] & ~higher;
}

Shading::Shading(const Laws& laws) : live_(laws.rule.liveStates()), byState_(laws.colour.mode == Mode::States) {
    const ModeNumbers& numbers = laws.colour.numbers;
    if (laws.colour.mode != Mode::Density) {
        colours_ = byState_ ? stateColours(laws) : std::vector{reference::monochromeColour(numbers)};
        return;
    }
    radius_ = numbers.densityRadius;
    for (int live = 0; live <= (2 * radius_ + 1) * (2 * radius_ + 1); ++live)
        colours_.push_back(reference::densityColour(numbers, live));
}

Surroundings::Surroundings(const Quadtree& tree, WidePoint corner, const Shading& shading)
    : radius_(shading.radius()), live_(shading.liveStates()) {
    if (radius_ == 0) return;
    const WideRect area = WideRect{corner.x, corner.y, kSide, kSide}.grown(radius_);
    tree.forEachNode(Quadtree::kLeafLevel, area, [&](WidePoint other, Quadtree::Index node) {
        add(tree.leaf(node), {static_cast<int>(other.x - corner.x), static_cast<int>(other.y - corner.y)});
    });
}

Surroundings::Surroundings(std::span<const Quadtree::Plane> leaf, const Shading& shading)
    : radius_(shading.radius()), live_(shading.liveStates()), inset_(radius_) {
    if (radius_ > 0) add(leaf, {});
}

void Surroundings::add(std::span<const Quadtree::Plane> leaf, Point offset) {
    for (int y = std::max(-kMargin - offset.y, 0); y < std::min(kSide + kMargin - offset.y, kSide); ++y)
        rows_[offset.y + y + kMargin] |= std::uint64_t{liveInRow(leaf, y, live_)} << (offset.x + kSide);
}

int Surroundings::liveInSquare(Point cell) const {
    if (radius_ == 0) return 0;
    const int left = std::clamp(cell.x, inset_, kSide - 1 - inset_) - radius_ + kSide;
    const int top = std::clamp(cell.y, inset_, kSide - 1 - inset_) - radius_ + kMargin;
    const unsigned columns = (2U << 2 * radius_) - 1;
    int live = 0;
    for (int y = top; y <= top + 2 * radius_; ++y) live += bitsInRow(static_cast<unsigned>(rows_[y] >> left) & columns);
    return live;
}

CellMap colouredCellsIn(const Quadtree& tree, const Rect& area, const Shading& shading) {
    CellMap cells;
    tree.forEachNode(Quadtree::kLeafLevel, area, [&](WidePoint corner, Quadtree::Index node) {
        forEachCellOfLeaf(tree, corner, node, shading, [&](Point position, Cell cell) {
            if (!area.contains(position)) return;
            cells.add(position, cell.colour);
            if (cell.state > 1) cells.setState(position, cell.state);
        });
    });
    return cells;
}

}  // namespace chromalife::hashlife
