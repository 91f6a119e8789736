// The colours of a tree's cells, in the modes that work them out from the cells alone.
#pragma once

#include <vector>

#include "core/engine.hpp"

namespace chromalife::hashlife {

/// Monochrome, Density or States.
class Shading {
public:
    explicit Shading(const Laws& laws);

    /// Of the square whose live cells decide a colour. It is 0 but in Density.
    int radius() const { return radius_; }
    LiveStates liveStates() const { return live_; }
    bool byState() const { return byState_; }
    /// All that it gives.
    const std::vector<Colour>& colours() const { return colours_; }
    /// A cell's place among the colours().
    int shadeOf(int state, int liveInSquare) const { return byState_ ? state : liveInSquare; }

    friend bool operator==(const Shading&, const Shading&) = default;

private:
    int radius_ = 0;
    LiveStates live_;
    bool byState_;
    std::vector<Colour> colours_;
};

/// The live cells in and around one leaf.
class Surroundings {
public:
    /// From the leaves around it, as far as the shading looks.
    Surroundings(const Quadtree& tree, WidePoint corner, const Shading& shading);
    /// As if there were none, and so for a leaf wherever it lies. A square is moved to lie within the leaf.
    Surroundings(std::span<const Quadtree::Plane> leaf, const Shading& shading);

    /// For a cell of the leaf. It is 0 for a radius of 0.
    int liveInSquare(Point cell) const;

private:
    static constexpr int kMargin = ModeNumbers::kDensityRadius.most;

    void add(std::span<const Quadtree::Plane> leaf, Point offset);

    int radius_;
    LiveStates live_;
    int inset_ = 0;  ///< How far from the leaf's edge the middle of a square stays.
    /// Bit x + kLeafSide of row y + kMargin is the cell at (x, y) from the leaf's corner.
    std::array<std::uint64_t, Quadtree::kLeafSide + 2 * kMargin> rows_{};
};

/// The cells of a row of a leaf that are live.
unsigned liveInRow(std::span<const Quadtree::Plane> leaf, int y, LiveStates live);

/// Set bits among the lowest sixteen.
int bitsInRow(unsigned row);

/// Calls visit(position, cell) for those of a leaf that are not dead, in reading order.
template <typename Visit>
void forEachCellOfLeaf(const Quadtree& tree, WidePoint corner, Quadtree::Index node, const Shading& shading,
                       Visit visit) {
    const auto leaf = tree.leaf(node);
    const Quadtree::Plane rows = Quadtree::occupied(leaf);
    const Surroundings near(tree, corner, shading);
    const Point first{static_cast<int>(corner.x), static_cast<int>(corner.y)};
    for (int y = 0; y < Quadtree::kLeafSide; ++y) {
        forEachBit(rows[y], [&](int x) {
            const int state = leaf.size() == 1 ? 1 : Quadtree::stateAt(leaf, {x, y});
            const int live = shading.radius() > 0 ? near.liveInSquare({x, y}) : 0;
            visit(first + Point{x, y},
                  Cell{shading.colours()[shading.shadeOf(state, live)], static_cast<std::uint8_t>(state)});
        });
    }
}

/// It costs what the cells number.
CellMap colouredCellsIn(const Quadtree& tree, const Rect& area, const Shading& shading);

}  // namespace chromalife::hashlife
