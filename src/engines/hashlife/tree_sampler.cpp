#include "hashlife/tree_sampler.hpp"

#include <cmath>

#include "hashlife/shading.hpp"

namespace chromalife::hashlife {
namespace {

using Totals = TreeSampler::Totals;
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

/// Of the cells of a row that `columns` picks, none of which is dead.
float weightOfCells(Leaf leaf, int y, unsigned columns, int states) {
    unsigned dying = 0;
    for (const Quadtree::Plane& plane : leaf.subspan(1)) dying |= plane[y] & columns;
    double weight = bitsInRow(columns & ~dying);
    forEachBit(dying, [&](int x) { weight += weightOf(Quadtree::stateAt(leaf, {x, y}), states); });
    return static_cast<float>(weight);
}

Totals totalsOfLeaf(Leaf leaf, int states, int radius) {
    constexpr int kRowsOfBand = 4;
    const Quadtree::Plane rows = Quadtree::occupied(leaf);
    const Surroundings near(leaf, radius);
    Totals totals;
    for (int top = 0; top < Quadtree::kLeafSide; top += kRowsOfBand) {
        float weight = 0;
        Point example;
        for (int y = top; y < top + kRowsOfBand; ++y) {
            if (rows[y] == 0) continue;
            weight += weightOfCells(leaf, y, rows[y], states);
            example = {std::countr_zero(rows[y]), y};
        }
        totals.weight += weight;
        if (weight > 0) totals.crowding += weight * static_cast<float>(near.liveInSquare(example));
    }
    return totals;
}

void sampleSingleCells(const Quadtree& tree, int states, const Shading& shading, const SampleGrid& grid,
                       SampleTarget& target) {
    // Rounding a weight is slow, so the two parts of a sample are made beforehand.
    std::vector<CellSample> ofState{0};
    for (int state = 1; state < states; ++state) ofState.push_back(cellSample({}, weightOf(state, states)));
    std::vector<CellSample> ofCrowding;
    for (const Colour colour : shading.colours()) ofCrowding.push_back(cellSample(colour, 0));

    Canvas<CellSample> canvas(grid);
    tree.forEachNode(Quadtree::kLeafLevel, canvas.area(), [&](WidePoint corner, Quadtree::Index node) {
        const Quadtree::Plane rows = Quadtree::occupied(tree.leaf(node));
        const Surroundings near(tree, corner, shading.radius());
        for (int y = 0; y < Quadtree::kLeafSide; ++y) {
            forEachBit(rows[y], [&](int x) {
                if (CellSample* sample = canvas.at(corner + WidePoint{x, y}))
                    *sample =
                        ofState[Quadtree::stateAt(tree.leaf(node), {x, y})] | ofCrowding[near.liveInSquare({x, y})];
            });
        }
    });
    target.write(canvas.values());
}

/// A stretch of a row at a time. The first cell that a sample meets gives the crowding of all its cells.
void addLeaves(const Quadtree& tree, int states, int radius, Canvas<Totals>& canvas) {
    const int side = 1 << canvas.level();
    tree.forEachNode(Quadtree::kLeafLevel, canvas.area(), [&](WidePoint corner, Quadtree::Index node) {
        const Leaf leaf = tree.leaf(node);
        const Quadtree::Plane rows = Quadtree::occupied(leaf);
        // Finding the leaves around would take most of the time, and from further off the difference does not show.
        const Surroundings near = canvas.level() == 1 ? Surroundings(tree, corner, radius) : Surroundings(leaf, radius);
        for (int y = 0; y < Quadtree::kLeafSide; ++y) {
            for (unsigned left = rows[y]; left != 0;) {
                const int x = std::countr_zero(left);
                const unsigned stretch = left & ((1U << side) - 1) << (x & -side);
                left ^= stretch;
                Totals* sample = canvas.at(corner + WidePoint{x, y});
                if (sample == nullptr) continue;
                const float weight = weightOfCells(leaf, y, stretch, states);
                if (radius > 0) {
                    sample->crowding += weight * (sample->weight > 0 ? sample->crowding / sample->weight
                                                                     : static_cast<float>(near.liveInSquare({x, y})));
                }
                sample->weight += weight;
            }
        }
    });
}

void writeLight(std::span<const Totals> totals, const Shading& shading, int scale, SampleTarget& target) {
    std::vector<LinearRgb> lights;
    for (const Colour colour : shading.colours()) lights.push_back(target.lightOf(colour));
    const auto perSquare = static_cast<float>(std::ldexp(1.0, -2 * scale));
    // A lone glider in a vast sample still shows, as one square.
    const float least = scale > 0 ? 1 : 0;
    std::vector<LightSample> samples(totals.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (totals[index].weight == 0) continue;
        const auto crowding = static_cast<std::size_t>(std::lrint(totals[index].crowding / totals[index].weight));
        const LinearRgb light = lights[std::min(crowding, lights.size() - 1)];
        const float weight = std::max(totals[index].weight * perSquare, least);
        samples[index] = {weight * light.red, weight * light.green, weight * light.blue, weight};
    }
    target.write(samples);
}

}  // namespace

const std::vector<Totals>& TreeSampler::totalsAt(int level, const Quadtree& tree, int states, int radius) {
    if (!tree.isCopyOf(tree_) || states != states_ || radius != radius_) totals_.clear();
    tree_ = tree;
    states_ = states;
    radius_ = radius;
    for (int at = Quadtree::kLeafLevel + static_cast<int>(totals_.size()); at <= level; ++at) {
        std::vector<Totals> nodes(tree.count(at));
        for (Quadtree::Index node = 1; node < nodes.size(); ++node) {
            if (at == Quadtree::kLeafLevel) {
                nodes[node] = totalsOfLeaf(tree.leaf(node), states, radius);
                continue;
            }
            for (const Quadtree::Index child : tree.children(at, node)) {
                nodes[node].weight += totals_.back()[child].weight;
                nodes[node].crowding += totals_.back()[child].crowding;
            }
        }
        totals_.push_back(std::move(nodes));
    }
    return totals_[level - Quadtree::kLeafLevel];
}

void TreeSampler::sample(const Quadtree& tree, const Laws& laws, const SampleGrid& grid, SampleTarget& target) {
    const Shading shading(laws.colour);
    if (!grid.holdsLight()) return sampleSingleCells(tree, laws.rule.states, shading, grid, target);

    Canvas<Totals> canvas(grid);
    if (canvas.level() < Quadtree::kLeafLevel) {
        addLeaves(tree, laws.rule.states, shading.radius(), canvas);
    } else {
        // The root lies astride four samples, however large they are.
        const int level = std::min(canvas.level(), tree.level() - 1);
        const std::vector<Totals>& totals = totalsAt(level, tree, laws.rule.states, shading.radius());
        tree.forEachNode(level, canvas.area(), [&](WidePoint corner, Quadtree::Index node) {
            if (Totals* sample = canvas.at(corner - WidePoint{0, 1})) *sample = totals[node];
        });
    }
    writeLight(canvas.values(), shading, grid.scale, target);
}

}  // namespace chromalife::hashlife
