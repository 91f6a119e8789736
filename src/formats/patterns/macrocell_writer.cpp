#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {
namespace {

constexpr int kLeafLevel = 3;
constexpr int kTileLevel = 6;

using Children = std::array<std::uint32_t, 4>;

std::uint32_t stateIn(const CellMap::Tile& tile, Point cell) {
    if ((tile.rows[cell.y] >> cell.x & 1U) == 0) return 0;
    return tile.dying.empty() ? 1 : std::max<std::uint32_t>(tile.dying[cell.y * CellMap::kTileSide + cell.x], 1);
}

/// Appends each distinct node once, and numbers it. Node 0 is empty.
class NodeWriter {
public:
    /// Under a rule with more than two states the tree goes down to single cells, in place of leaves of 8x8.
    NodeWriter(std::string& text, bool twoStates) : text_(text), twoStates_(twoStates) {}

    std::uint32_t branch(int level, const Children& children) {
        if (children == Children{}) return 0;
        return numberOf(fmt::format("{} {} {} {} {}", level, children[0], children[1], children[2], children[3]));
    }

    /// The node for a square within a tile.
    std::uint32_t square(const CellMap::Tile& tile, Point corner, int level) {
        if (level == kLeafLevel && twoStates_) return leaf(tile.rows, corner);
        if (level == 0) return stateIn(tile, corner);
        Children children{};
        for (int i = 0; i < 4; ++i)
            children[i] = square(tile, corner + Point{i % 2, i / 2} * (1 << (level - 1)), level - 1);
        return branch(level, children);
    }

private:
    std::uint32_t leaf(const CellMap::Rows& rows, Point corner) {
        std::string line;
        std::size_t filled = 0;
        for (int y = 0; y < 8; ++y) {
            const std::uint64_t row = rows[corner.y + y] >> corner.x & 0xffU;
            for (std::uint64_t bits = row; bits != 0; bits >>= 1U) line += (bits & 1U) != 0 ? '*' : '.';
            line += '$';
            if (row != 0) filled = line.size();
        }
        line.resize(filled);
        return filled == 0 ? 0 : numberOf(line);
    }

    std::uint32_t numberOf(const std::string& line) {
        const auto [entry, isNew] = numbers_.try_emplace(line, static_cast<std::uint32_t>(numbers_.size() + 1));
        if (isNew) {
            text_.append(line) += '\n';
            checkOutputSize(text_.size());
            if (numbers_.size() > kMaxMacrocellNodes) {
                throw InputError(fmt::format("the world is too large for a macrocell file: the limit is {} nodes",
                                             withCommas(kMaxMacrocellNodes)));
            }
        }
        return entry->second;
    }

    std::string& text_;
    bool twoStates_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
};

/// The nodes of one level by position, ordered so that the same cells always give the same file.
using Level = std::map<Point, std::uint32_t>;

Level parentsOf(const Level& nodes, int parentLevel, NodeWriter& writer) {
    std::map<Point, Children> families;
    for (const auto& [position, number] : nodes) {
        families[{position.x >> 1, position.y >> 1}][(position.y & 1) * 2 + (position.x & 1)] = number;
    }
    Level parents;
    for (const auto& [position, children] : families) parents[position] = writer.branch(parentLevel, children);
    return parents;
}

}  // namespace

std::string writeMacrocell(const Scene& scene) {
    std::string text = fmt::format("[M2] (Chromalife)\n#R {}{}\n", toString(scene.laws.rule), gridSuffix(scene.grid));
    if (scene.generation != 0) text += fmt::format("#G {}\n", scene.generation);
    text += noteLines(scene, kHashMarks);

    // The tree's middle lies between rows 0 and 1.
    const CellMap cells = scene.cells.moved({0, -1});
    checkTiles(cells.tiles().size());
    if (cells.hasDying()) checkSizeWithStates(cells.population(), cells.tiles().size());
    NodeWriter writer(text, scene.laws.rule.states == 2);
    Level nodes;
    for (const auto& [position, tile] : cells.tiles()) nodes[position] = 0;
    for (auto& [position, number] : nodes) number = writer.square(cells.tiles().at(position), {}, kTileLevel);

    const auto touchesMiddle = [](const auto& node) { return Rect{-1, -1, 2, 2}.contains(node.first); };
    int level = kTileLevel;
    while (!std::ranges::all_of(nodes, touchesMiddle)) nodes = parentsOf(nodes, ++level, writer);
    writer.branch(level + 1, {nodes[{-1, -1}], nodes[{0, -1}], nodes[{-1, 0}], nodes[{0, 0}]});
    return text;
}

}  // namespace chromalife::formats
