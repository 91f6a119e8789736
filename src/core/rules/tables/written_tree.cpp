#include "core/rules/tables/written_tree.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace chromalife::tables {
namespace {

class TreeReader {
public:
    void read(const RuleLine& line) {
        const std::string_view content = line.content();
        if (content.empty()) return;
        if (const std::size_t equals = content.find('='); equals != std::string_view::npos) {
            readParameter(trimmed(content.substr(0, equals)), trimmed(content.substr(equals + 1)), line);
        } else {
            readNode(line);
        }
        lastLine_ = line.number;
    }

    WrittenTree finish(const RuleLine& heading) && {
        if (depths_.empty()) heading.fail("the tree has no nodes");
        if (std::ssize(depths_) < nodes_) {
            failAt(lastLine_, fmt::format("the tree ends after {} of its {} nodes", depths_.size(), nodes_));
        }
        if (depths_.back() != tree_.cells.size()) {
            failAt(lastLine_, fmt::format("the last node is the root, so its depth must be {}", tree_.cells.size()));
        }
        return std::move(tree_);
    }

private:
    void readParameter(std::string_view name, std::string_view value, const RuleLine& line) {
        if (!depths_.empty()) line.fail(fmt::format("{} must come before the nodes", inQuotes(name)));
        const std::string key = nameKey(name);
        if (key == "numstates") {
            tree_.states = line.numberIn(value, "num_states", 2, 256);
        } else if (key == "numnodes") {
            nodes_ = line.numberIn(value, "num_nodes", 1, RuleTree::kMostBranches);
        } else if (key != "numneighbors" && key != "numneighbours") {
            line.fail(fmt::format("{} is not one of num_states, num_neighbors and num_nodes", inQuotes(name)));
        } else if (value == "4") {
            tree_.neighbourhood = Neighbourhood::VonNeumann;
            tree_.cells = {1, 3, 5, 7, 4};
        } else if (value == "8") {
            tree_.neighbourhood = Neighbourhood::Moore;
            tree_.cells = {0, 2, 6, 8, 1, 3, 5, 7, 4};
        } else {
            line.fail(fmt::format("num_neighbors must be 4 or 8, not {}", inQuotes(value)));
        }
    }

    void readNode(const RuleLine& line) {
        if (tree_.states == 0 || tree_.cells.empty() || nodes_ == 0) {
            line.fail("the tree needs num_states, num_neighbors and num_nodes before its nodes");
        }
        if (std::ssize(depths_) == nodes_) line.fail(fmt::format("num_nodes is {}, but there are more", nodes_));
        std::string_view text = line.content();
        const int depth = line.numberIn(takeWord(text), "a node's depth", 1, static_cast<int>(tree_.cells.size()));
        int count = 0;
        for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text), ++count) {
            tree_.children.push_back(depth == 1 ? line.numberIn(word, "a state", 0, tree_.states - 1)
                                                : nodeNamed(word, depth - 1, line));
        }
        if (count != tree_.states) {
            line.fail(fmt::format("a node has {} numbers after its depth, but this has {}", tree_.states, count));
        }
        depths_.push_back(static_cast<std::uint8_t>(depth));
    }

    std::uint32_t nodeNamed(std::string_view word, int depth, const RuleLine& line) const {
        const std::size_t node = parseInteger<std::size_t>(word).value_or(depths_.size());
        if (node >= depths_.size() || depths_[node] != depth) {
            line.fail(fmt::format("{} is not the number of an earlier node of depth {}", inQuotes(word), depth));
        }
        return static_cast<std::uint32_t>(node);
    }

    WrittenTree tree_;
    int nodes_ = 0;
    /// Of the nodes so far. Those that ask for the middle have depth 1.
    std::vector<std::uint8_t> depths_;
    int lastLine_ = 0;
};

}  // namespace

WrittenTree readWrittenTree(const Section& section) {
    TreeReader reader;
    RuleLines lines = section.lines();
    while (const std::optional<RuleLine> line = lines.next()) reader.read(*line);
    return std::move(reader).finish(section.heading);
}

}  // namespace chromalife::tables
