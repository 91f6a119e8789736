#include "hashlife/tree_sampler.hpp"

#include <cmath>

namespace chromalife::hashlife {
namespace {

using Lighting = TreeSampler::Lighting;
using Leaf = std::span<const Quadtree::Plane>;

/// One value for each sample of a grid, found by the position of any cell.
template <typename Value>
class Canvas {
public:
    explicit Canvas(const SampleGrid& grid)
        : level_(grid.level + grid.scale),
          first_{(grid.origin.x + grid.corner.x) >> grid.level, (grid.origin.y + grid.corner.y) >> grid.level},
          count_(grid.count),
          values_(static_cast<std::size_t>(grid.count.area())) {}

    int level() const { return level_; }
    std::span<Value> values() { return values_; }

    /// The cells of all samples, as far as the wide plane goes.
    WideRect area() const {
        const auto edge = [&](std::int64_t sample) {
            const std::int64_t reach = std::max<std::int64_t>(kWideReach >> level_, 1);
            if (sample <= -reach) return kWidePlane.left;
            return sample >= reach ? kWidePlane.right() : sample * (std::int64_t{1} << level_);
        };
        return WideRect::fromEdges(edge(first_.x), edge(first_.y), edge(first_.x + count_.width),
                                   edge(first_.y + count_.height));
    }

    /// Null for a cell in none of the samples.
    Value* at(WidePoint cell) {
        const WidePoint place = WidePoint{cell.x >> level_, cell.y >> level_} - first_;
        const bool within = WideRect{0, 0, count_.width, count_.height}.contains(place);
        return within ? &values_[static_cast<std::size_t>(place.y * count_.width + place.x)] : nullptr;
    }

private:
    int level_;
    WidePoint first_;  ///< In samples from the origin of the plane.
    Size count_;
    std::vector<Value> values_;
};

void addTo(LightSample& sum, const LightSample& more, float times = 1) {
    sum = {sum.red + times * more.red, sum.green + times * more.green, sum.blue + times * more.blue,
           sum.weight + times * more.weight};
}

/// Adds the cells of a row that `columns` picks, none of which is dead. Unless each state has its own colour, the first
/// cell that a sum meets gives the colour of all.
void addCells(LightSample& sum, Leaf leaf, int y, unsigned columns, const Surroundings& near,
              const Lighting& lighting) {
    if (lighting.shading.byState()) {
        forEachBit(columns, [&](int x) {
            const int state = Quadtree::stateAt(leaf, {x, y});
            addTo(sum, lighting.ofShades[state], static_cast<float>(lighting.weights.of(state)));
        });
        return;
    }
    const unsigned live = liveInRow(leaf, y, lighting.weights.live);
    double weight = bitsInRow(columns & live);
    forEachBit(columns & ~live, [&](int x) { weight += lighting.weights.of(Quadtree::stateAt(leaf, {x, y})); });
    // Weights are added as they are, so that a count of live cells stays exact.
    const float total = sum.weight + static_cast<float>(weight);
    const LightSample& hue =
        sum.weight > 0 ? sum : lighting.ofShades[near.liveInSquare({std::countr_zero(columns), y})];
    const float scale = total / hue.weight;
    sum = {scale * hue.red, scale * hue.green, scale * hue.blue, total};
}

LightSample totalsOfLeaf(Leaf leaf, const Lighting& lighting) {
    constexpr int kRowsOfBand = 4;
    const Quadtree::Plane rows = Quadtree::occupied(leaf);
    const Surroundings near(leaf, lighting.shading);
    LightSample totals;
    for (int top = 0; top < Quadtree::kLeafSide; top += kRowsOfBand) {
        LightSample band;
        for (int y = top; y < top + kRowsOfBand; ++y) {
            if (rows[y] != 0) addCells(band, leaf, y, rows[y], near, lighting);
        }
        addTo(totals, band);
    }
    return totals;
}

void sampleSingleCells(const Quadtree& tree, const Lighting& lighting, const SampleGrid& grid, SampleTarget& target) {
    const Shading& shading = lighting.shading;
    // Rounding a weight is slow, so the two parts of a sample are made beforehand.
    std::vector<CellSample> ofState{0};
    for (int state = 1; state < lighting.weights.states; ++state)
        ofState.push_back(cellSample({}, lighting.weights.of(state)));
    std::vector<CellSample> ofShade;
    for (const Colour colour : shading.colours()) ofShade.push_back(cellSample(colour, 0));

    Canvas<CellSample> canvas(grid);
    tree.forEachNode(Quadtree::kLeafLevel, canvas.area(), [&](WidePoint corner, Quadtree::Index node) {
        const Quadtree::Plane rows = Quadtree::occupied(tree.leaf(node));
        const Surroundings near(tree, corner, shading);
        for (int y = 0; y < Quadtree::kLeafSide; ++y) {
            forEachBit(rows[y], [&](int x) {
                CellSample* sample = canvas.at(corner + WidePoint{x, y});
                if (sample == nullptr) return;
                const int state = Quadtree::stateAt(tree.leaf(node), {x, y});
                *sample = ofState[state] | ofShade[shading.shadeOf(state, near.liveInSquare({x, y}))];
            });
        }
    });
    target.write(canvas.values());
}

/// A stretch of a row at a time.
void addLeaves(const Quadtree& tree, const Lighting& lighting, Canvas<LightSample>& canvas) {
    const int side = 1 << canvas.level();
    tree.forEachNode(Quadtree::kLeafLevel, canvas.area(), [&](WidePoint corner, Quadtree::Index node) {
        const Leaf leaf = tree.leaf(node);
        const Quadtree::Plane rows = Quadtree::occupied(leaf);
        // Finding the leaves around would take most of the time, and from further off the difference does not show.
        const Surroundings near =
            canvas.level() == 1 ? Surroundings(tree, corner, lighting.shading) : Surroundings(leaf, lighting.shading);
        for (int y = 0; y < Quadtree::kLeafSide; ++y) {
            for (unsigned left = rows[y]; left != 0;) {
                const int x = std::countr_zero(left);
                const unsigned stretch = left & ((1U << side) - 1) << (x & -side);
                left ^= stretch;
                if (LightSample* sample = canvas.at(corner + WidePoint{x, y}))
                    addCells(*sample, leaf, y, stretch, near, lighting);
            }
        }
    });
}

/// Turns sums of cells into sums of the means of squares of 2^scale cells.
void averageOverSquares(std::span<LightSample> samples, int scale) {
    const auto perSquare = static_cast<float>(std::ldexp(1.0, -2 * scale));
    for (LightSample& sample : samples) {
        if (sample.weight == 0) continue;
        // A lone glider in a vast sample still shows, as one square.
        const float weight = std::max(sample.weight * perSquare, 1.0F);
        sample = {sample.red / sample.weight * weight, sample.green / sample.weight * weight,
                  sample.blue / sample.weight * weight, weight};
    }
}

}  // namespace

const std::vector<LightSample>& TreeSampler::totalsAt(int level, const Quadtree& tree, const Lighting& lighting) {
    if (!tree.isCopyOf(tree_) || lighting_ != lighting) totals_.clear();
    tree_ = tree;
    lighting_ = lighting;
    for (int at = Quadtree::kLeafLevel + static_cast<int>(totals_.size()); at <= level; ++at) {
        std::vector<LightSample> nodes(tree.count(at));
        for (Quadtree::Index node = 1; node < nodes.size(); ++node) {
            if (at == Quadtree::kLeafLevel) {
                nodes[node] = totalsOfLeaf(tree.leaf(node), lighting);
                continue;
            }
            for (const Quadtree::Index child : tree.children(at, node)) addTo(nodes[node], totals_.back()[child]);
        }
        totals_.push_back(std::move(nodes));
    }
    return totals_[level - Quadtree::kLeafLevel];
}

void TreeSampler::sample(const Quadtree& tree, const Laws& laws, const SampleGrid& grid, SampleTarget& target) {
    Lighting lighting{Shading(laws), Weights(laws.rule)};
    if (!grid.holdsLight()) return sampleSingleCells(tree, lighting, grid, target);
    for (const Colour colour : lighting.shading.colours()) {
        const LinearRgb light = target.lightOf(colour);
        lighting.ofShades.push_back({light.red, light.green, light.blue, 1});
    }

    Canvas<LightSample> canvas(grid);
    if (canvas.level() < Quadtree::kLeafLevel) {
        addLeaves(tree, lighting, canvas);
    } else {
        // The root lies astride four samples, however large they are.
        const int level = std::min(canvas.level(), tree.level() - 1);
        const std::vector<LightSample>& totals = totalsAt(level, tree, lighting);
        tree.forEachNode(level, canvas.area(), [&](WidePoint corner, Quadtree::Index node) {
            if (LightSample* sample = canvas.at(corner - WidePoint{0, 1})) *sample = totals[node];
        });
    }
    if (grid.scale > 0) averageOverSquares(canvas.values(), grid.scale);
    target.write(canvas.values());
}

}  // namespace chromalife::hashlife
