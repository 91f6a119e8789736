#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/cell_map.hpp"
#include "core/grid.hpp"
#include "core/laws.hpp"
#include "core/quadtree.hpp"
#include "core/soup.hpp"

namespace chromalife {

/// A soup is stored as its recipe only while replaying it takes no more than this, in generations and in cell updates.
inline constexpr std::uint64_t kMaxReplayGenerations = 1'000'000;
inline constexpr double kMaxReplayUpdates = 1e12;

constexpr bool canReplay(const Soup& soup, std::uint64_t generations) {
    return generations <= kMaxReplayGenerations &&
           static_cast<double>(soup.size.area()) * static_cast<double>(generations) <= kMaxReplayUpdates;
}

/// The whole of the wide plane is then 128 pixels across.
inline constexpr double kSmallestCellSize = 0x1p-56;
inline constexpr double kLargestCellSize = 256;
inline constexpr double kLongestIntervalMs = 3'600'000;
inline constexpr double kMostTurn = 36'000;  ///< Degrees, either way.
inline constexpr double kSteepestTilt = 80;
inline constexpr int kGreatestDepth = 256;

/// How a world was being watched. Nothing here changes its cells or colours.
struct View {
    double centreX = 0;  ///< The point of the plane in the middle of the picture; cell (0, 0) spans 0 to 1.
    double centreY = 0;
    double cellSize = 4;     ///< Pixels.
    double intervalMs = 25;  ///< From one generation to the next; 0 is as fast as it goes.
    std::string palette;     ///< Names of built-in ones, never paths. Empty means the default.
    std::string look;
    bool gridLines = false;
    /// What differs from that palette and that look, by name and as text, such as "glow" and "0.8".
    std::map<std::string, std::string> changes;
    double turn = 0;  ///< These three are as in render::Camera.
    double tilt = 0;
    int depth = 0;

    friend bool operator==(const View&, const View&) = default;
};

/// What a pattern's file says beside its name and cells. It stays with the world, to be written out again.
struct Notes {
    std::string author;
    std::vector<std::string> comments;  ///< A line each. A viewer's script is among them.

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// A whole world, from which it goes on exactly as the original would: the content of a .chroma file or a link.
struct Scene {
    std::string name;
    Grid grid;
    Laws laws;
    std::uint64_t generation = 0;
    /// If set, the world is this soup after `generation` generations, and `cells` is empty.
    std::optional<Soup> soup;
    /// In a mode that stores colour, cells that come without colours are painted as a first generation is.
    CellMap cells;
    /// Takes the place of `cells` in a large() world on the plane, in a mode that stores no colour.
    std::optional<Quadtree> tree;
    /// Unset for a world that was never on a screen.
    std::optional<View> view;
    Notes notes;

    /// Of the cells or the tree.
    WideRect bounds() const { return tree ? tree->bounds() : WideRect(cells.bounds()); }
    friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace chromalife
