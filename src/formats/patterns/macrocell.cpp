// A macrocell file lists the nodes of a quadtree, each after its quarters and the root last. Equal squares are one
// node, so a few lines can describe more cells than any machine holds, and nothing here costs more than those lines.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <deque>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/expansion.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/cell_states.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {
namespace {

/// Of a file's leaves, which are 8x8.
constexpr int kLeafLevel = 3;

struct Node {
    /// The numbers of its quarters, where 0 is empty at every level. At level 1, the states of four cells.
    Quadtree::Children children{};
    std::uint64_t bits = 0;  ///< Up to kLeafLevel: bit 8y + x is set if the cell at (x, y) is not dead.
    std::optional<Quadtree::Index> built;
    int level = 0;
    bool hasStates = false;
    bool used = false;
};

/// Of the lines that are still to be read.
std::size_t countNodes(Lines lines) {
    std::size_t count = 0;
    while (const auto line = lines.nextFilled()) count += line->starts_with('#') ? 0 : 1;
    return count;
}

/// A file's nodes, numbered from 1 as they come.
class NodeList {
public:
    void addLeaf(const Lines& lines, std::string_view line) {
        Node node;
        node.level = kLeafLevel;
        Point cell;
        for (const char symbol : line) {
            if (symbol == '$') {
                cell = {0, cell.y + 1};
                continue;
            }
            if ((symbol != '.' && symbol != '*') || cell.x >= 8 || cell.y >= 8) {
                lines.refuse(line, fmt::format("{} is not a macrocell leaf of 8x8 cells", excerpt(line)));
            }
            if (symbol == '*') node.bits |= std::uint64_t{1} << (8 * cell.y + cell.x);
            ++cell.x;
        }
        add(lines, line, node);
    }

    void addBranch(const Lines& lines, std::string_view line, CellStates& states) {
        std::string_view rest = line;
        const auto takeNumber = [&] {
            const auto number = parseInteger<std::uint32_t>(takeUntil(rest, kBlanks));
            takeWhile(rest, kBlanks);
            if (!number) lines.refuse(line, fmt::format("{} is not a macrocell node of five numbers", excerpt(line)));
            return *number;
        };
        const std::uint32_t level = takeNumber();
        const Quadtree::Children children{takeNumber(), takeNumber(), takeNumber(), takeNumber()};
        if (!rest.empty()) lines.refuse(line, fmt::format("{} has more than a node's five numbers", excerpt(line)));
        if (level < 1 || level > kMaxMacrocellLevel) {
            lines.refuse(line, fmt::format("a node has level {}: the limit is 1 to {}", level, kMaxMacrocellLevel));
        }

        Node node;
        node.level = static_cast<int>(level);
        for (unsigned i = 0; i < 4; ++i) {
            if (level == 1) {
                if (!states.allows(children[i])) lines.refuse(line, states.objectionTo(children[i]));
                node.children[i] = states.take(static_cast<int>(children[i]));
                node.bits |= std::uint64_t{node.children[i] != 0} << (i / 2 * 8 + i % 2);
                if (node.children[i] > 1) node.hasStates = true;
                planes_ = std::max(planes_, static_cast<int>(std::bit_width(node.children[i])));
            } else if (children[i] != 0) {
                adopt(lines, line, node, i, children[i]);
            }
        }
        add(lines, line, node);
    }

    /// Whether a node other than the root belongs to none, as happens when a file loses its end.
    bool hasOrphans() const {
        return nodes_.size() > 2 &&
               std::any_of(nodes_.begin() + 1, nodes_.end() - 1, [](const Node& node) { return !node.used; });
    }

    Quadtree tree(const Lines& lines) {
        Node& root = nodes_.back();
        if (root.level <= Quadtree::kLeafLevel) return Quadtree(cellsOfSmallRoot(root));
        Quadtree::Builder builder(planes_);
        const Quadtree::Index index = build(root, builder);
        try {
            return std::move(builder).finish(root.level, index);
        } catch (const BeyondWidePlane& error) {
            lines.refuse(lastLine_, fmt::format("the pattern reaches too far: {}", error.what()));
        }
    }

private:
    using Leaf = std::array<Quadtree::Plane, std::bit_width(unsigned{CellStates::kCount - 1})>;

    void adopt(const Lines& lines, std::string_view line, Node& node, unsigned quarter, std::uint32_t number) {
        if (number >= nodes_.size()) lines.refuse(line, objectionToUndefined(lines, number));
        Node& child = nodes_[number];
        if (child.level + 1 != node.level) {
            lines.refuse(line, fmt::format("node {} has level {}, so it is no quarter of a node of level {}", number,
                                           child.level, node.level));
        }
        child.used = true;
        node.children[quarter] = number;
        if (child.hasStates) node.hasStates = true;
        if (node.level <= kLeafLevel) node.bits |= child.bits << ((quarter / 2 * 8 + quarter % 2) << child.level);
    }

    std::string objectionToUndefined(const Lines& lines, std::uint32_t number) const {
        const std::size_t last = nodes_.size() + countNodes(lines);
        if (number > last) return fmt::format("node {} is missing: the file ends with node {}", number, last);
        return fmt::format("node {} is used before it is defined: {}", number,
                           number == nodes_.size()
                               ? "it is its own quarter, which makes a cycle"
                               : "a node's quarters must come before it, or they could make a cycle");
    }

    void add(const Lines& lines, std::string_view line, const Node& node) {
        if (nodes_.size() > kMaxMacrocellNodes) {
            lines.refuse(line,
                         fmt::format("the file has too many nodes: the limit is {}", withCommas(kMaxMacrocellNodes)));
        }
        nodes_.push_back(node);
        lastLine_ = line;
    }

    Quadtree::Index build(Node& node, Quadtree::Builder& builder) {
        if (node.built) return *node.built;
        if (node.level == Quadtree::kLeafLevel) {
            Leaf leaf{};
            draw(node, {}, leaf);
            return node.built.emplace(builder.leaf(std::span(leaf).first(planes_)));
        }
        Quadtree::Children children{};
        for (int i = 0; i < 4; ++i) children[i] = build(nodes_[node.children[i]], builder);
        return node.built.emplace(builder.branch(node.level, children));
    }

    /// A root that is no larger than a Quadtree's leaf lies across four of them.
    CellMap cellsOfSmallRoot(const Node& root) const {
        Leaf leaf{};
        draw(root, {}, leaf);
        const int half = (1 << root.level) / 2;
        CellMap cells;
        forEachCellOf(Rect{0, 0, 2 * half, 2 * half}, [&](Point cell) {
            const int state = Quadtree::stateAt(leaf, cell);
            if (state == 0) return;
            const Point position = cell + Point{-half, 1 - half};
            cells.add(position);
            cells.setState(position, static_cast<std::uint8_t>(state));
        });
        return cells;
    }

    void draw(const Node& node, Point corner, Leaf& leaf) const {
        if (node.level <= kLeafLevel && !node.hasStates) {
            int y = corner.y;
            for (std::uint64_t rows = node.bits; rows != 0; rows >>= 8U) leaf[0][y++] |= (rows & 0xffU) << corner.x;
            return;
        }
        for (int i = 0; i < 4; ++i) {
            const Point at = corner + Point{i % 2, i / 2} * (1 << (node.level - 1));
            if (node.level > 1) {
                draw(nodes_[node.children[i]], at, leaf);
            } else {
                forEachBit(node.children[i], [&](int plane) { leaf[plane][at.y] |= 1U << at.x; });
            }
        }
    }

    std::deque<Node> nodes_{Node{.built = 0}};
    std::string_view lastLine_;
    int planes_ = 1;  ///< The bits of the highest state.
};

}  // namespace

Pattern readMacrocell(Lines lines) {
    Pattern pattern;
    NodeList nodes;
    std::string_view rule;
    std::optional<CellStates> states;
    bool hasFrames = false;
    lines.nextFilled();  // [M2]
    while (const auto line = lines.nextFilled()) {
        if (isDigit(line->front())) {
            if (!states) states.emplace(rule);
            nodes.addBranch(lines, *line, *states);
        } else if (!line->starts_with('#')) {
            nodes.addLeaf(lines, *line);
        } else if (line->starts_with("#R")) {
            if (states) lines.refuse(*line, "the rule must come before the nodes");
            rule = line->substr(2);
        } else if (line->starts_with("#G")) {
            if (!noteGeneration(pattern, line->substr(2))) lines.refuse(*line, "#G needs a whole number");
        } else if (line->starts_with("#FRAME")) {
            hasFrames = true;
        } else {
            noteHashLine(pattern, *line);
        }
    }
    states.value_or(CellStates(rule)).report(pattern);
    if (hasFrames) {
        warnOnce(pattern, "the file holds a timeline, and only one frame was read");
    } else if (nodes.hasOrphans()) {
        warnOnce(pattern, "some nodes are not part of the last one, so the file may be cut short");
    }
    pattern.tree = nodes.tree(lines);
    expandSmallTree(pattern);
    return pattern;
}

}  // namespace chromalife::formats
