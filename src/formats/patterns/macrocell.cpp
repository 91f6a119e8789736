// A macrocell file is a quadtree in which equal squares are one node, so a few lines can describe more cells than any
// machine holds. Every node therefore carries its totals, and the root's are checked before a cell is made.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <deque>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/cell_states.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {
namespace {

// A node of level k has sides of 2^k cells.
constexpr int kLeafLevel = 3;
constexpr int kTileLevel = 6;
/// A centred square of this level covers the plane.
constexpr int kPlaneLevel = 31;

/// North-west, north-east, south-west, south-east. Node 0 is empty at every level.
using Children = std::array<std::uint32_t, 4>;

struct Node {
    Children children{};                ///< At level 1, the states of four cells.
    std::uint64_t bits = 0;             ///< Up to kLeafLevel: bit 8y + x is set if the cell at (x, y) is not dead.
    std::uint32_t population : 31 = 0;  ///< Held at just above the limit.
    std::uint32_t hasDying : 1 = 0;
    std::uint32_t tiles : 21 = 0;  ///< Occupied squares of kTileLevel; held likewise.
    std::uint32_t level : 10 = 0;
    std::uint32_t used : 1 = 0;
};
static_assert(kMaxTiles + 1 < 1U << 21U && kMaxMacrocellLevel < 1 << 10);

class Tree {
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
        const Children children{takeNumber(), takeNumber(), takeNumber(), takeNumber()};
        if (!rest.empty()) lines.refuse(line, fmt::format("{} has more than a node's five numbers", excerpt(line)));
        if (level < 1 || level > kMaxMacrocellLevel) {
            lines.refuse(line, fmt::format("a node has level {}: the limit is 1 to {}", level, kMaxMacrocellLevel));
        }

        Node node;
        node.level = level;
        for (unsigned i = 0; i < 4; ++i) {
            if (level == 1) {
                if (!states.allows(children[i])) lines.refuse(line, states.objectionTo(children[i]));
                node.children[i] = states.take(static_cast<int>(children[i]));
                node.bits |= std::uint64_t{node.children[i] != 0} << (i / 2 * 8 + i % 2);
                if (node.children[i] > 1) node.hasDying = 1;
            } else if (children[i] != 0) {
                adopt(lines, line, node, i, children[i]);
            }
        }
        add(lines, line, node);
    }

    /// Whether a node other than the root belongs to none, as happens when a file loses its end.
    bool hasOrphans() const {
        return nodes_.size() > 2 &&
               std::any_of(nodes_.begin() + 1, nodes_.end() - 1, [](const Node& node) { return node.used == 0; });
    }

    void expand(CellCollector& cells) const {
        Node root = nodes_.back();
        if (root.population == 0) return;
        checkPopulation(root.population);
        checkTiles(root.tiles);
        if (root.hasDying != 0) checkSizeWithStates(root.population, root.tiles);
        // Golly pads a pattern with empty levels. Each is peeled off by keeping the middle four grandchildren.
        while (root.level > kPlaneLevel) {
            for (unsigned i = 0; i < 4; ++i) {
                const Node& child = nodes_[root.children[i]];
                root.children[i] = child.children[3 - i];
                if (nodes_[root.children[i]].population != child.population) refuseBeyondPlane();
            }
            root.level = root.level - 1;
        }
        const std::int64_t half = std::int64_t{1} << (root.level - 1);
        expand(root, {-half, -half + 1}, cells);
    }

private:
    void adopt(const Lines& lines, std::string_view line, Node& node, unsigned quarter, std::uint32_t number) {
        if (number >= nodes_.size()) lines.refuse(line, fmt::format("node {} is used before it is defined", number));
        Node& child = nodes_[number];
        if (child.level + 1U != node.level) {
            lines.refuse(line, fmt::format("node {} has level {}, so it is no quarter of a node of level {}", number,
                                           unsigned{child.level}, unsigned{node.level}));
        }
        child.used = 1;
        node.children[quarter] = number;
        if (child.hasDying != 0) node.hasDying = 1;
        if (node.level <= kLeafLevel) {
            node.bits |= child.bits << ((quarter / 2 * 8 + quarter % 2) << child.level);
        } else {
            node.population = std::min<std::uint32_t>(node.population + child.population, kMaxPopulation + 1);
            node.tiles = std::min<std::uint32_t>(node.tiles + child.tiles, kMaxTiles + 1);
        }
    }

    void add(const Lines& lines, std::string_view line, Node node) {
        if (nodes_.size() > kMaxMacrocellNodes) {
            lines.refuse(line,
                         fmt::format("the file has too many nodes: the limit is {}", withCommas(kMaxMacrocellNodes)));
        }
        if (node.level <= kLeafLevel) node.population = std::popcount(node.bits);
        if (node.level <= kTileLevel) node.tiles = node.population > 0 ? 1 : 0;
        nodes_.push_back(node);
    }

    void expand(const Node& node, Coordinates corner, CellCollector& cells) const {
        if (node.population == 0) return;
        if (node.level <= kTileLevel) {
            CellMap::Rows rows{};
            draw(node, {}, rows);
            for (int y = 0; y < CellMap::kTileSide; ++y) {
                if (rows[y] != 0) cells.addBits(corner.x, corner.y + y, rows[y]);
            }
            markDying(node, corner, cells);
            return;
        }
        const std::int64_t half = std::int64_t{1} << (node.level - 1);
        for (int i = 0; i < 4; ++i) {
            expand(nodes_[node.children[i]], {corner.x + i % 2 * half, corner.y + i / 2 * half}, cells);
        }
    }

    void markDying(const Node& node, Coordinates corner, CellCollector& cells) const {
        if (node.hasDying == 0) return;
        const std::int64_t half = std::int64_t{1} << (node.level - 1);
        for (int i = 0; i < 4; ++i) {
            const Coordinates at{corner.x + i % 2 * half, corner.y + i / 2 * half};
            if (node.level > 1) {
                markDying(nodes_[node.children[i]], at, cells);
            } else if (node.children[i] > 1) {
                cells.markDying(at.x, at.y, static_cast<int>(node.children[i]));
            }
        }
    }

    void draw(const Node& node, Point corner, CellMap::Rows& rows) const {
        if (node.level <= kLeafLevel) {
            for (int y = 0; y < 8; ++y) rows[corner.y + y] |= (node.bits >> (8 * y) & 0xffU) << corner.x;
            return;
        }
        for (int i = 0; i < 4; ++i) {
            if (node.children[i] == 0) continue;
            draw(nodes_[node.children[i]], corner + Point{i % 2, i / 2} * (1 << (node.level - 1)), rows);
        }
    }

    std::deque<Node> nodes_{Node{}};
};

}  // namespace

Pattern readMacrocell(Lines lines, CellCollector& cells) {
    Pattern pattern;
    Tree tree;
    std::string_view rule;
    std::optional<CellStates> states;
    bool hasFrames = false;
    lines.nextFilled();  // [M2]
    while (const auto line = lines.nextFilled()) {
        if (isDigit(line->front())) {
            if (!states) states.emplace(rule);
            tree.addBranch(lines, *line, *states);
        } else if (!line->starts_with('#')) {
            tree.addLeaf(lines, *line);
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
    } else if (tree.hasOrphans()) {
        warnOnce(pattern, "some nodes are not part of the last one, so the file may be cut short");
    }
    tree.expand(cells);
    return pattern;
}

}  // namespace chromalife::formats
