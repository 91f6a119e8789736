// The file depends on the cells alone, and not on how a tree happens to share or number its nodes. The squares of 64x64
// come first, each after its parts, and then each level above them; within a level, nodes come in the reading order of
// their first places.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <limits>
#include <numeric>

#include "core/error.hpp"
#include "core/numbering.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {
namespace {

using Index = Quadtree::Index;
using Children = Quadtree::Children;
using Leaf = std::span<const Quadtree::Plane>;

/// Of a file's leaves, which are 8x8.
constexpr int kWrittenLeafLevel = 3;
constexpr int kSquareLevel = 6;

/// Appends each distinct node once, and numbers it. Node 0 is empty.
class NodeWriter {
public:
    /// Under a rule with more than two states the tree goes down to single cells, in place of leaves of 8x8.
    NodeWriter(std::string& text, const Quadtree& tree, bool twoStates)
        : text_(text), tree_(tree), twoStates_(twoStates) {
        for (int level = 0; level <= tree.level(); ++level)
            written_.emplace_back(level < Quadtree::kLeafLevel ? 0 : tree.count(level));
    }

    /// Writes whatever part of a node of the tree is still to be written.
    std::uint32_t node(int level, Index index) {
        std::uint32_t& number = written_[level][index];
        if (index == 0 || number != 0) return number;
        if (level == Quadtree::kLeafLevel) return number = partOfLeaf(tree_.leaf(index), {}, level);
        Children children = tree_.children(level, index);
        for (Index& child : children) child = node(level - 1, child);
        return number = branch(level, children);
    }

    std::uint32_t branch(int level, const Children& children) {
        if (children == Children{}) return 0;
        const auto [nw, ne, sw, se] = children;
        const auto [number, isNew] = add({static_cast<std::uint32_t>(level), nw, ne, sw, se});
        if (isNew) fmt::format_to(std::back_inserter(text_), "{} {} {} {} {}\n", level, nw, ne, sw, se);
        return number;
    }

private:
    std::uint32_t partOfLeaf(Leaf leaf, Point corner, int level) {
        if (level == kWrittenLeafLevel && twoStates_) return leafOfFile(leaf.front(), corner);
        if (level == 0) return Quadtree::stateAt(leaf, corner);
        Children children{};
        for (int i = 0; i < 4; ++i)
            children[i] = partOfLeaf(leaf, corner + Point{i % 2, i / 2} * (1 << (level - 1)), level - 1);
        return branch(level, children);
    }

    std::uint32_t leafOfFile(const Quadtree::Plane& plane, Point corner) {
        std::uint64_t rows = 0;
        for (int y = 0; y < 8; ++y) rows |= (std::uint64_t{plane[corner.y + y]} >> corner.x & 0xffU) << (8 * y);
        if (rows == 0) return 0;
        const auto [number, isNew] =
            add({0, static_cast<std::uint32_t>(rows), static_cast<std::uint32_t>(rows >> 32U)});
        if (!isNew) return number;
        for (; rows != 0; rows >>= 8U) {
            for (std::uint64_t bits = rows & 0xffU; bits != 0; bits >>= 1U) text_ += (bits & 1U) != 0 ? '*' : '.';
            text_ += '$';
        }
        text_ += '\n';
        return number;
    }

    /// The key is a branch's level and quarters, or 0 and a leaf's cells.
    Numbering::Entry add(const std::array<std::uint32_t, 5>& key) {
        const Numbering::Entry entry = numbers_.add(std::span(key));
        checkOutputSize(text_.size());
        if (entry.number > kMaxMacrocellNodes) {
            throw InputError(fmt::format("the world is too large for a macrocell file: the limit is {} nodes",
                                         withCommas(kMaxMacrocellNodes)));
        }
        return entry;
    }

    std::string& text_;
    const Quadtree& tree_;
    bool twoStates_;
    Numbering numbers_;
    std::vector<std::vector<std::uint32_t>> written_;  ///< By level and Index, a node's number once it has one.
};

/// The nodes of each level from the root's down to kSquareLevel, in the reading order of their first places.
std::vector<std::vector<Index>> levelsInReadingOrder(const Quadtree& tree) {
    constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();
    std::vector<std::vector<Index>> levels{{tree.root()}};
    std::vector<WidePoint> firstPlaces(tree.count(tree.level()));
    for (int level = tree.level(); level > kSquareLevel; --level) {
        std::vector<WidePoint> below(tree.count(level - 1), {kFar, kFar});
        for (const Index node : levels.back()) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                WidePoint& first = below[tree.children(level, node)[quarter]];
                first = std::min(first, Quadtree::cornerOfChild(firstPlaces[node], level, quarter));
            }
        }
        firstPlaces = std::move(below);
        std::vector<Index>& nodes = levels.emplace_back(firstPlaces.size() - 1);
        std::iota(nodes.begin(), nodes.end(), 1);
        std::sort(nodes.begin(), nodes.end(), [&](Index a, Index b) { return firstPlaces[a] < firstPlaces[b]; });
    }
    return levels;
}

/// A file's root is above kSquareLevel, so each quarter of a lower one is put in the inner corner of a square.
void writeSmallTree(const Quadtree& tree, NodeWriter& writer) {
    Children root = tree.children(tree.level(), tree.root());
    for (int quarter = 0; quarter < 4; ++quarter) {
        root[quarter] = writer.node(tree.level() - 1, root[quarter]);
        for (int level = tree.level(); level <= kSquareLevel; ++level) {
            Children wider{};
            wider[3 - quarter] = root[quarter];
            root[quarter] = writer.branch(level, wider);
        }
    }
    writer.branch(kSquareLevel + 1, root);
}

}  // namespace

std::string writeMacrocell(const Scene& scene) {
    std::string text = fmt::format("[M2] (Chromalife)\n#R {}{}\n", toString(scene.laws.rule), gridSuffix(scene.grid));
    if (scene.generation != 0) text += fmt::format("#G {}\n", scene.generation);
    text += noteLines(scene, kHashMarks);

    const Quadtree tree = scene.tree ? *scene.tree : Quadtree(scene.cells);
    NodeWriter writer(text, tree, scene.laws.rule.states == 2);
    if (tree.level() <= kSquareLevel) {
        writeSmallTree(tree, writer);
        return text;
    }
    const std::vector<std::vector<Index>> levels = levelsInReadingOrder(tree);
    for (int level = kSquareLevel; level <= tree.level(); ++level) {
        for (const Index node : levels[tree.level() - level]) writer.node(level, node);
    }
    return text;
}

}  // namespace chromalife::formats
