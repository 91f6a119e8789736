#include "hashlife/shading.hpp"

#include <atomic>

#include "core/hash.hpp"
#include "platform/thread_team.hpp"
#include "reference/colouring.hpp"

namespace chromalife::hashlife {
namespace {

constexpr int kSide = Quadtree::kLeafSide;

/// Calls visit(position, cell) for those of a leaf that are not dead, in reading order.
template <typename Visit>
void forEachCellOfLeaf(const Quadtree& tree, WidePoint corner, Quadtree::Index node, const Shading& shading,
                       Visit visit) {
    const auto leaf = tree.leaf(node);
    const Quadtree::Plane rows = Quadtree::occupied(leaf);
    const Surroundings near(tree, corner, shading.radius());
    const Point first{static_cast<int>(corner.x), static_cast<int>(corner.y)};
    for (int y = 0; y < kSide; ++y) {
        forEachBit(rows[y], [&](int x) {
            const int state = leaf.size() == 1 ? 1 : Quadtree::stateAt(leaf, {x, y});
            const int live = shading.radius() > 0 ? near.liveInSquare({x, y}) : 0;
            visit(first + Point{x, y}, Cell{shading.colours()[live], static_cast<std::uint8_t>(state)});
        });
    }
}

/// The halves of Checksums::cells and of Checksums::colours.
using Sums = std::array<std::uint32_t, 4>;

Sums sumsIn(const Quadtree& tree, const WideRect& area, const Shading& shading) {
    Sums sums{};
    tree.forEachNode(Quadtree::kLeafLevel, area, [&](WidePoint corner, Quadtree::Index node) {
        forEachCellOfLeaf(tree, corner, node, shading, [&](Point position, Cell cell) {
            for (std::size_t half = 0; half < 2; ++half) {
                const std::uint32_t term = checksumTerm(kChecksumKeys[half], position, cell.state);
                sums[half] += term;
                sums[2 + half] += mixBits(term ^ cell.colour.packed());
            }
        });
    });
    return sums;
}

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

Shading::Shading(const ColourSettings& settings) {
    if (settings.mode != Mode::Density) {
        colours_.push_back(reference::monochromeColour(settings.numbers));
        return;
    }
    radius_ = settings.numbers.densityRadius;
    for (int live = 0; live <= (2 * radius_ + 1) * (2 * radius_ + 1); ++live)
        colours_.push_back(reference::densityColour(settings.numbers, live));
}

Surroundings::Surroundings(const Quadtree& tree, WidePoint corner, int radius) : radius_(radius) {
    if (radius == 0) return;
    const WideRect area = WideRect{corner.x, corner.y, kSide, kSide}.grown(radius);
    tree.forEachNode(Quadtree::kLeafLevel, area, [&](WidePoint other, Quadtree::Index node) {
        add(tree.leaf(node), {static_cast<int>(other.x - corner.x), static_cast<int>(other.y - corner.y)});
    });
}

Surroundings::Surroundings(std::span<const Quadtree::Plane> leaf, int radius) : radius_(radius), inset_(radius) {
    if (radius > 0) add(leaf, {});
}

void Surroundings::add(std::span<const Quadtree::Plane> leaf, Point offset) {
    const Quadtree::Plane dying = Quadtree::occupied(leaf.subspan(1));
    for (int y = std::max(-kMargin - offset.y, 0); y < std::min(kSide + kMargin - offset.y, kSide); ++y)
        rows_[offset.y + y + kMargin] |= static_cast<std::uint64_t>(leaf[0][y] & ~dying[y]) << (offset.x + kSide);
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

Checksums checksumsOf(const Quadtree& tree, const Shading& shading) {
    constexpr Population kCellsWorthThreads = 1'000'000;
    constexpr std::int64_t kBandsForEachThread = 16;
    const WideRect all = narrowed(tree.bounds());
    platform::ThreadTeam team(tree.population() > kCellsWorthThreads ? platform::coreCount() : 1);
    // Bands of whole leaves, so that none is summed twice.
    const std::int64_t bandWidth = (all.width / kSide / (team.members() * kBandsForEachThread) + 1) * kSide;
    std::atomic<std::int64_t> nextLeft = all.left & -kSide;
    std::array<std::atomic<std::uint32_t>, 4> total{};
    team.run([&](int /*member*/) {
        for (std::int64_t left = 0; (left = nextLeft.fetch_add(bandWidth)) < all.right();) {
            const Sums sums = sumsIn(tree, all.intersected({left, all.top, bandWidth, all.height}), shading);
            for (std::size_t part = 0; part < sums.size(); ++part) total[part] += sums[part];
        }
    });
    return {std::uint64_t{total[0]} << 32U | total[1], std::uint64_t{total[2]} << 32U | total[3]};
}

}  // namespace chromalife::hashlife
