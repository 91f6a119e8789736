// The tree is cut into equal square blocks, the smallest that leave a pixel no more than two or three across. Each is
// drawn as one typical cell of it, and the fuller the brighter. A block of one cell is simply that cell.
#include "ui/previews/thumbnail.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <vector>

#include "render/palette.hpp"
#include "ui/previews/cell_picture.hpp"

namespace chromalife::ui {
namespace {

struct Block {
    Point position;  ///< In blocks, from the one at the corner of the tree's bounds.
    double population = 0;
    WidePoint sample;  ///< One of its cells, and that cell's state.
    int state = 0;
};

/// Cuts a tree into blocks of 2^level cells a side.
class BlockCutter {
public:
    BlockCutter(const Quadtree& tree, int level) : tree_(tree), level_(level) {}

    std::vector<Block> cut() {
        if (level_ > Quadtree::kLeafLevel) countNodes();
        tree_.forEachNode(std::max(level_, Quadtree::kLeafLevel), tree_.bounds(),
                          [&](WidePoint corner, Quadtree::Index node) {
                              level_ > Quadtree::kLeafLevel ? takeBranch(corner, node) : cutLeaf(corner, node);
                          });
        return std::move(blocks_);
    }

private:
    void countNodes() {
        std::vector<double>& leaves = populations_.emplace_back(tree_.count(Quadtree::kLeafLevel));
        for (Quadtree::Index node = 1; node < leaves.size(); ++node) {
            for (const std::uint16_t row : Quadtree::occupied(tree_.leaf(node))) leaves[node] += std::popcount(row);
        }
        for (int level = Quadtree::kLeafLevel + 1; level <= level_; ++level) {
            std::vector<double> sums(tree_.count(level));
            for (Quadtree::Index node = 1; node < sums.size(); ++node) {
                for (const Quadtree::Index child : tree_.children(level, node))
                    sums[node] += populations_.back()[child];
            }
            populations_.push_back(std::move(sums));
        }
    }

    Point positionOf(WidePoint cell) const {
        const WidePoint from = cell - tree_.corner();
        const WidePoint first = tree_.bounds().corner() - tree_.corner();
        return {static_cast<int>((from.x >> level_) - (first.x >> level_)),
                static_cast<int>((from.y >> level_) - (first.y >> level_))};
    }

    /// `rows` are the leaf's occupied cells.
    Block blockOf(WidePoint corner, Quadtree::Index leaf, const Quadtree::Plane& rows, const Rect& part) const {
        const unsigned columns = ((1U << part.width) - 1) << part.left;
        Block block;
        Point sample;
        for (int y = part.top; y < part.bottom(); ++y) {
            const unsigned cells = rows[y] & columns;
            if (cells != 0) sample = {std::countr_zero(cells), y};
            block.population += std::popcount(cells);
        }
        if (block.population == 0) return block;
        return {positionOf(corner + sample), block.population, corner + sample,
                Quadtree::stateAt(tree_.leaf(leaf), sample)};
    }

    void cutLeaf(WidePoint corner, Quadtree::Index leaf) {
        const int side = 1 << level_;
        const Quadtree::Plane rows = Quadtree::occupied(tree_.leaf(leaf));
        forEachCellOf({0, 0, Quadtree::kLeafSide / side, Quadtree::kLeafSide / side}, [&](Point part) {
            const Block block = blockOf(corner, leaf, rows, {part.x * side, part.y * side, side, side});
            if (block.population > 0) blocks_.push_back(block);
        });
    }

    /// Its sample comes from the fullest quarter of its fullest quarter, and so on.
    void takeBranch(WidePoint corner, Quadtree::Index node) {
        const double population = populations_.back()[node];
        for (int level = level_; level > Quadtree::kLeafLevel; --level) {
            const std::vector<double>& below = populations_[level - 1 - Quadtree::kLeafLevel];
            const Quadtree::Children& children = tree_.children(level, node);
            const auto fullest = std::ranges::max_element(children, {}, [&](auto child) { return below[child]; });
            corner = Quadtree::cornerOfChild(corner, level, static_cast<int>(fullest - children.begin()));
            node = *fullest;
        }
        blocks_.push_back(blockOf(corner, node, Quadtree::occupied(tree_.leaf(node)),
                                  {0, 0, Quadtree::kLeafSide, Quadtree::kLeafSide}));
        blocks_.back().population = population;
    }

    const Quadtree& tree_;
    int level_;
    std::vector<std::vector<double>> populations_;  ///< Of each node, by level from the leaves' to level_.
    std::vector<Block> blocks_;
};

int blockLevelFor(const Quadtree& tree, Size picture) {
    const WideRect& bounds = tree.bounds();
    int level = 0;
    while (level < tree.level() &&
           ((bounds.width >> level) > 2 * picture.width || (bounds.height >> level) > 2 * picture.height)) {
        ++level;
    }
    return level;
}

}  // namespace

formats::Image thumbnailOf(const Quadtree& tree, const CellMap& painted, const Rule* rule, Size picture) {
    /// Of a block with next to nothing in it, which must not be lost.
    constexpr double kFaintest = 0.2;
    constexpr std::uint32_t kLiveColour = 0xc9d6ff;

    const std::vector<Block> blocks = BlockCutter(tree, blockLevelFor(tree, picture)).cut();
    std::vector<Point> positions;
    positions.reserve(blocks.size());
    double fullest = 1;
    for (const Block& block : blocks) {
        positions.push_back(block.position);
        fullest = std::max(fullest, block.population);
    }
    const CellFraming framing(positions, rule != nullptr && rule->hexagonal(), picture,
                              [](double fits) { return fits; });
    const render::PaletteTable palette =
        painted.coloured() ? render::tabulate(render::builtInPalettes().front()) : render::PaletteTable();
    std::vector<glm::vec3> lights{glm::vec3(0)};
    for (int state = 1; state <= tree.highestState(); ++state)
        lights.push_back(lightOfState(state, rule, lightOf(render::linearFromHex(kLiveColour))));

    std::vector<glm::vec3> pixels(picture.area(), glm::vec3(0));
    for (const Block& block : blocks) {
        glm::vec3 light = lights[block.state];
        if (painted.coloured()) {
            const Point cell{static_cast<int>(block.sample.x), static_cast<int>(block.sample.y)};
            light =
                lightOfState(block.state, rule, lightOf(palette.lightOf(painted.colourAt(cell).value_or(Colour{}))));
        }
        light *= static_cast<float>(std::max(block.population / fullest, kFaintest));
        // A sum would show stripes, as some pixels hold more blocks than others.
        framing.forEachPixelOf(block.position, [&](Point pixel, float share) {
            glm::vec3& shown = pixels[pixel.y * picture.width + pixel.x];
            shown = glm::max(shown, light * share);
        });
    }
    return imageOfLight(picture, [&](Point pixel) { return pixels[pixel.y * picture.width + pixel.x]; });
}

}  // namespace chromalife::ui
