#pragma once

#include <vector>

#include "core/engine.hpp"
#include "hashlife/shading.hpp"

namespace chromalife::hashlife {

/// Reduces a tree to the samples of a picture, at the cost of the samples and of its distinct nodes, however many cells
/// it has.
///
/// A sample smaller than a leaf is counted from the cells. A larger one is a node, whose totals are worked out once for
/// each tree. Nodes start a row lower than samples do, which at that size is at most a sixteenth of one.
class TreeSampler {
public:
    void sample(const Quadtree& tree, const Laws& laws, const SampleGrid& grid, SampleTarget& target);

    /// All that decides the light of a cell.
    struct Lighting {
        Shading shading;
        Weights weights;
        std::vector<LightSample> ofShades;  ///< Of a live cell in each of the shading's colours.

        friend bool operator==(const Lighting&, const Lighting&) = default;
    };

private:
    /// Of each node of a level.
    const std::vector<LightSample>& totalsAt(int level, const Quadtree& tree, const Lighting& lighting);

    /// What the totals are of.
    Quadtree tree_;
    std::optional<Lighting> lighting_;
    std::vector<std::vector<LightSample>> totals_;  ///< From the leaves up, as far as has been asked for.
};

}  // namespace chromalife::hashlife
