#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/cell_map.hpp"
#include "core/quadtree.hpp"

namespace chromalife {

/// What a pattern file says, before it is placed in a world.
struct Pattern {
    /// Where the cells lie on the infinite plane.
    CellMap cells;
    /// Takes the place of `cells` in a macrocell file that is large(). Its coordinates are absolute.
    std::optional<Quadtree> tree;
    /// Set if the file gives no position: the size that it claims for a box whose corner is (0, 0). A finite grid
    /// centres that box. Unset if the coordinates are absolute.
    std::optional<Size> box;
    /// As the file spells it, with any grid suffix; empty if it names none. It is left unparsed so that another rule
    /// can stand in for one that we do not run.
    std::string rule;
    /// The texts of the .rule files that came with it, in its own @RULE section or in its zip.
    std::vector<std::string> ruleFiles;
    std::uint64_t generation = 0;

    std::string name;
    std::string author;
    std::vector<std::string> comments;
    /// What the user should know about how the file was read.
    std::vector<std::string> warnings;
};

}  // namespace chromalife
