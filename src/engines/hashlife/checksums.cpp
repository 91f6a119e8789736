// A checksum hashes each cell with its position, so it cannot be memoised: half a billion cells are half a billion
// hashes. What can be is the list of a square's cells, which SIMD then goes through wherever that square lies.
#include "hashlife/checksums.hpp"

#include <atomic>

#include "hashlife/cell_list.hpp"
#include "platform/thread_team.hpp"

namespace chromalife::hashlife {
namespace {

/// Squares of 128x128 make lists long enough for SIMD even in a stream of gliders.
constexpr int kListLevel = 7;

/// Sums parts of a tree, on one thread.
class Summer {
public:
    Summer(const Quadtree& tree, const Shading& shading)
        : tree_(tree), shading_(shading), level_(std::min(tree.level() - 1, kListLevel)) {}

    const Sums& sums() const { return sums_; }

    /// Each square that touches the area.
    void add(const WideRect& area) {
        tree_.forEachNode(level_, area, [&](WidePoint corner, Quadtree::Index node) {
            const WideRect square{corner.x, corner.y, 1 << level_, 1 << level_};
            const Rect part = narrowed(square);
            Entry& entry = recent_[node % recent_.size()];
            // In Density a list holds for one place only, since colours depend on the squares around it.
            const bool general = shading_.radius() == 0 && square == part;
            if (!general || entry.node != node) list(part, entry.cells);
            entry.node = general ? node : 0;
            entry.cells.addTo(sums_, part.corner());
        });
    }

private:
    struct Entry {
        Quadtree::Index node = 0;
        CellList cells;
    };

    void list(const Rect& area, CellList& cells) const {
        cells.clear();
        tree_.forEachNode(Quadtree::kLeafLevel, area, [&](WidePoint corner, Quadtree::Index leaf) {
            forEachCellOfLeaf(tree_, corner, leaf, shading_, [&](Point position, Cell cell) {
                if (area.contains(position)) cells.add(position - area.corner(), cell);
            });
        });
    }

    const Quadtree& tree_;
    const Shading& shading_;
    int level_;
    std::vector<Entry> recent_{512};  ///< Even a soup's lists then take no more than some tens of megabytes.
    Sums sums_{};
};

}  // namespace

Checksums checksumsOf(const Quadtree& tree, const Shading& shading) {
    constexpr Population kCellsWorthThreads = 200'000;
    constexpr std::int64_t kBandsForEachThread = 16;
    const WideRect all = narrowed(tree.bounds());
    platform::ThreadTeam team(tree.population() > kCellsWorthThreads ? platform::coreCount() : 1);
    // Bands of whole squares, so that none is summed twice.
    constexpr std::int64_t kSide = 1 << kListLevel;
    const std::int64_t bandWidth = (all.width / kSide / (team.members() * kBandsForEachThread) + 1) * kSide;
    std::atomic<std::int64_t> nextLeft = all.left & -kSide;
    std::array<std::atomic<std::uint32_t>, 4> total{};
    team.run([&](int /*member*/) {
        Summer summer(tree, shading);
        for (std::int64_t left = 0; (left = nextLeft.fetch_add(bandWidth)) < all.right();)
            summer.add(all.intersected({left, all.top, bandWidth, all.height}));
        for (std::size_t part = 0; part < total.size(); ++part) total[part] += summer.sums()[part];
    });
    return {std::uint64_t{total[0]} << 32U | total[1], std::uint64_t{total[2]} << 32U | total[3]};
}

}  // namespace chromalife::hashlife
