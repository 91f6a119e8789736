// Nodes are stored a level at a time from the root down, in the order in which the level above first names them. A
// quarter can name only a node of the next level, so there is no way to write a cycle, and none to write an orphan.
#include "formats/scenes/scene_tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "core/error.hpp"
#include "core/numbering.hpp"
#include "core/rules/rule.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"
#include "formats/scenes/packing.hpp"

namespace chromalife::formats {
namespace {

using Index = Quadtree::Index;
using Children = Quadtree::Children;

static_assert(Quadtree::kLeafSide == 16, "stored scenes have leaves of this size, whatever Quadtree has");
constexpr int kLeafLevel = Quadtree::kLeafLevel;
constexpr int kMostPlanes = std::bit_width(unsigned{Rule::kMostStates - 1});
constexpr unsigned kQuarterBytes = 4;
constexpr unsigned kRowBytes = 2;
constexpr std::size_t kBranchBytes = std::size_t{4} * kQuarterBytes;
constexpr std::size_t kPlaneBytes = std::size_t{Quadtree::kLeafSide} * kRowBytes;
/// A quarter that is named for the first time, and so has the next number. It compresses as that number would not.
constexpr Index kNextNode = 0xffff'ffff;

void checkNodeCount(std::size_t nodes) {
    if (nodes > kMaxSceneNodes) {
        throw InputError(
            fmt::format("the world is too large for a scene: the limit is {} nodes", withCommas(kMaxSceneNodes)));
    }
}

/// By level and Index, a number that equal nodes share, and that is less than the level's count. It is 0 for the empty
/// node.
std::vector<std::vector<Index>> kindsOfNodes(const Quadtree& tree) {
    std::vector<std::vector<Index>> kinds(tree.level());
    for (int level = kLeafLevel; level < tree.level(); ++level) {
        Numbering numbering;
        kinds[level].resize(tree.count(level));
        for (Index node = 1; node < kinds[level].size(); ++node) {
            if (level == kLeafLevel) {
                kinds[level][node] = numbering.add(tree.leaf(node)).number;
                continue;
            }
            Children children = tree.children(level, node);
            for (Index& child : children) child = kinds[level - 1][child];
            kinds[level][node] = numbering.add(std::span(children)).number;
        }
    }
    return kinds;
}

std::string_view takeBytes(std::string_view& bytes, std::size_t length) {
    if (bytes.size() < length) refuseCells("their tree is cut short");
    const std::string_view taken = bytes.substr(0, length);
    bytes.remove_prefix(length);
    return taken;
}

/// Gives each branch of a level to `builder`, and returns how many nodes the next level has. The builder numbers a
/// level's nodes as they come, just as the field does, provided that none is empty.
Index readBranches(std::string_view bytes, int level, Quadtree::Builder& builder) {
    Index named = 0;
    while (!bytes.empty()) {
        Children children{};
        for (Index& child : children) {
            child = static_cast<Index>(takeNumber(bytes, kQuarterBytes));
            if (child == kNextNode) child = ++named;
            if (child > named) refuseCells(fmt::format("their tree has no node {} of level {}", child, level - 1));
        }
        if (builder.branch(level, children) == 0) refuseCells("their tree has an empty node");
    }
    return named;
}

void readLeaves(std::string_view bytes, int planes, Quadtree::Builder& builder) {
    std::vector<Quadtree::Plane> leaf(planes);
    while (!bytes.empty()) {
        for (Quadtree::Plane& plane : leaf) {
            for (std::uint16_t& row : plane) row = static_cast<std::uint16_t>(takeNumber(bytes, kRowBytes));
        }
        if (builder.leaf(leaf) == 0) refuseCells("their tree has an empty node");
    }
}

}  // namespace

std::string packTree(const Quadtree& tree) {
    const auto planes = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(tree.highestState())));
    std::string bytes;
    appendNumber(bytes, tree.level(), 1);
    appendNumber(bytes, planes, 1);

    const std::vector<std::vector<Index>> kinds = kindsOfNodes(tree);
    std::vector<Index> nodes{tree.root()};
    std::size_t nodeCount = 1;
    for (int level = tree.level(); level > kLeafLevel; --level) {
        std::vector<Index> named;
        std::vector<Index> numberOfKind(tree.count(level - 1));
        for (const Index node : nodes) {
            for (const Index child : tree.children(level, node)) {
                Index& number = numberOfKind[kinds[level - 1][child]];
                const bool isNew = child != 0 && number == 0;
                appendNumber(bytes, isNew ? kNextNode : number, kQuarterBytes);
                if (!isNew) continue;
                named.push_back(child);
                number = static_cast<Index>(named.size());
            }
        }
        nodes = std::move(named);
        checkNodeCount(nodeCount += nodes.size());
    }
    checkPackedSize(bytes.size() + nodes.size() * planes * kPlaneBytes);
    for (const Index node : nodes) {
        for (const Quadtree::Plane& plane : tree.leaf(node).first(planes)) {
            for (const std::uint16_t row : plane) appendNumber(bytes, row, kRowBytes);
        }
    }
    return packed(bytes);
}

Quadtree unpackTree(std::string_view text) {
    const std::string whole = unpacked(text);
    std::string_view bytes = whole;
    const std::string_view header = takeBytes(bytes, 2);
    const auto rootLevel = static_cast<int>(byteAt(header, 0));
    const auto planes = static_cast<int>(byteAt(header, 1));
    if (rootLevel <= kLeafLevel || rootLevel > Quadtree::kHighestLevel) {
        refuseCells(fmt::format("their tree has level {}, but must have from {} to {}", rootLevel, kLeafLevel + 1,
                                Quadtree::kHighestLevel));
    }
    if (planes < 1 || planes > kMostPlanes) {
        refuseCells(fmt::format("their states have {} bits, but must have from 1 to {}", planes, kMostPlanes));
    }

    Quadtree::Builder builder(planes);
    std::size_t nodes = 1;
    std::size_t nodeCount = 1;
    for (int level = rootLevel; level > kLeafLevel; --level) {
        nodes = readBranches(takeBytes(bytes, nodes * kBranchBytes), level, builder);
        checkNodeCount(nodeCount += nodes);
    }
    readLeaves(takeBytes(bytes, nodes * planes * kPlaneBytes), planes, builder);
    if (!bytes.empty()) refuseCells("something follows their tree");
    try {
        return std::move(builder).finish(rootLevel, 1);
    } catch (const BeyondWidePlane& error) {
        refuseCells(error.what());
    }
}

}  // namespace chromalife::formats
