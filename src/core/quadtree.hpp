#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <memory>
#include <span>
#include <vector>

#include "core/cell_map.hpp"
#include "core/population.hpp"

namespace chromalife {

/// Cells anywhere on the wide plane, as nested squares of which equal ones are stored once, so that memory follows a
/// pattern's variety and not its size. It never changes: copies are cheap, and any thread may read one.
///
/// A node of level k is a square of 2^k cells. As in a macrocell file, the root's middle lies between the columns -1
/// and 0, and between the rows 0 and 1. States mean nothing here, but that 0 is dead.
class Quadtree {
public:
    /// Names a node among those of its level. 0 is the empty one, and no other is empty.
    using Index = std::uint32_t;
    /// North-west, north-east, south-west, south-east.
    using Children = std::array<Index, 4>;

    static constexpr int kLeafLevel = 4;
    static constexpr int kLeafSide = 1 << kLeafLevel;
    /// A root of this level covers kWidePlane.
    static constexpr int kHighestLevel = 63;
    /// One bit of the state of each cell of a leaf. Bit x of row y is the cell at (x, y) from its corner.
    using Plane = std::array<std::uint16_t, kLeafSide>;

    class Builder;

    /// An empty one.
    Quadtree();
    /// Colours are left out.
    explicit Quadtree(const CellMap& cells);

    /// Of each leaf, the lowest bit's first. There are enough for the highest state, and perhaps more.
    int planes() const { return nodes_->planes; }
    /// The root's: above kLeafLevel, and no higher than its cells need.
    int level() const { return kLeafLevel + static_cast<int>(nodes_->branches.size()); }
    Index root() const { return nodes_->root; }
    WidePoint corner() const { return cornerOfRoot(level()); }
    static constexpr WidePoint cornerOfRoot(int level) {
        return {-(std::int64_t{1} << (level - 1)), 1 - (std::int64_t{1} << (level - 1))};
    }
    /// The corner of one of the Children of a node of this level.
    static constexpr WidePoint cornerOfChild(WidePoint corner, int level, int quarter) {
        return corner + WidePoint{quarter % 2, quarter / 2} * (std::int64_t{1} << (level - 1));
    }

    /// The nodes of a level, the empty one among them. All are part of the root, but two may be equal.
    Index count(int level) const;
    const Children& children(int level, Index node) const { return nodes_->branches[level - kLeafLevel - 1][node]; }
    std::span<const Plane> leaf(Index node) const {
        return std::span(nodes_->leaves).subspan(std::size_t{node} * planes(), planes());
    }
    /// The cells of a leaf that are not dead.
    static Plane occupied(std::span<const Plane> leaf);
    static int stateAt(std::span<const Plane> leaf, Point cell);

    bool empty() const { return root() == 0; }
    Population population() const { return nodes_->population; }
    /// Squares of 64x64 that hold a cell: about as many as a CellMap of it would have tiles.
    Population tiles() const { return nodes_->tiles; }
    const WideRect& bounds() const { return nodes_->bounds; }
    int highestState() const { return nodes_->highestState; }
    std::size_t bytes() const;
    /// Whether it is better left a tree: a CellMap of it would take more than a moment to make, or could not hold it.
    bool large() const;

    /// Calls visit(corner, node) for each node of a level, at each place where it is not empty and touches `area`.
    /// The level is no higher than the root's.
    template <typename Visit>
    void forEachNode(int wantedLevel, const WideRect& area, Visit visit) const {
        descend(level(), root(), corner(), wantedLevel, area, visit);
    }
    /// The cells within `area`. It costs what they number, so the caller first makes sure that they are not too many.
    CellMap cellsIn(const Rect& area) const;
    /// With these cells laid over its own, or with the cells at these positions killed.
    Quadtree with(const CellMap& cells) const;
    Quadtree without(const CellMap& cells) const;
    /// Without the cells in states that a rule with so many lacks.
    Quadtree withStatesBelow(int states) const { return withStates(statesBelow(states)); }
    /// Gives each cell the state that the map has for its own, which is no higher.
    Quadtree withStates(const StateMap& map) const;

    /// Whether they hold the same cells.
    friend bool operator==(const Quadtree& a, const Quadtree& b);
    /// Whether one is a copy of the other, which is known at once.
    bool isCopyOf(const Quadtree& other) const { return nodes_ == other.nodes_; }

private:
    struct Nodes {
        int planes = 1;
        std::vector<Plane> leaves;
        std::vector<std::vector<Children>> branches;  ///< By level, from the one above the leaves.
        Index root = 0;

        Population population = 0;
        Population tiles = 0;
        WideRect bounds;
        int highestState = 0;
    };

    explicit Quadtree(std::shared_ptr<const Nodes> nodes) : nodes_(std::move(nodes)) {}

    template <typename Visit>
    void descend(int at, Index node, WidePoint from, int wantedLevel, const WideRect& area, Visit& visit) const {
        if (node == 0) return;
        // By its last cell, since the side of the highest root does not fit 64 bits.
        const auto last = static_cast<std::int64_t>((std::uint64_t{1} << at) - 1);
        if (from.x >= area.right() || from.y >= area.bottom() || from.x + last < area.left || from.y + last < area.top)
            return;
        if (at == wantedLevel) return visit(from, node);
        for (int quarter = 0; quarter < 4; ++quarter)
            descend(at - 1, children(at, node)[quarter], cornerOfChild(from, at, quarter), wantedLevel, area, visit);
    }

    std::shared_ptr<const Nodes> nodes_;
};

/// Makes a Quadtree from the bottom up. It does not look for equal nodes: whoever has the same square twice passes the
/// same Index.
class Quadtree::Builder {
public:
    explicit Builder(int planes);

    /// These two give 0 for an empty square. `planes` may be fewer than the builder's.
    Index leaf(std::span<const Plane> planes);
    Index branch(int level, const Children& children);

    /// Nodes that are no part of the root are dropped, and so are empty margins, so the root may have any level above
    /// kLeafLevel. Throws BeyondWidePlane.
    Quadtree finish(int level, Index root) &&;

private:
    void trimMargins(int& level, Index& root);
    void dropUnused();
    void measure();

    Nodes nodes_;
};

/// A cell lies outside kWidePlane. Whoever catches it knows whether a file or a run is at fault.
struct BeyondWidePlane : std::exception {
    const char* what() const noexcept override { return "a cell lies 2^62 or more from the origin"; }
};

}  // namespace chromalife
