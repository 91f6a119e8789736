#pragma once

#include <vector>

#include "core/engine.hpp"

namespace chromalife::hashlife {

/// Reduces a tree to the samples of a picture, at the cost of the samples and of its distinct nodes, however many cells
/// it has.
///
/// A sample smaller than a leaf is counted from the cells. A larger one is a node, whose totals are worked out once for
/// each tree. Nodes start a row lower than samples do, which at that size is at most a sixteenth of one.
class TreeSampler {
public:
    /// What a square of cells adds up to. Weights are as weightOf() gives them.
    struct Totals {
        float weight = 0;
        float crowding = 0;  ///< Each weight times the live cells around its cell, as far as a few examples tell.
    };

    void sample(const Quadtree& tree, const Laws& laws, const SampleGrid& grid, SampleTarget& target);

private:
    /// Of each node of a level.
    const std::vector<Totals>& totalsAt(int level, const Quadtree& tree, int states, int radius);

    /// What the totals are of.
    Quadtree tree_;
    int states_ = 0;
    int radius_ = 0;
    std::vector<std::vector<Totals>> totals_;  ///< From the leaves up, as far as has been asked for.
};

}  // namespace chromalife::hashlife
