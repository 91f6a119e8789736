#include "formats/scenes/scene_checks.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/cell_collector.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

void checkRange(std::string_view name, double value, double least, double most) {
    const bool within = value >= least && value <= most;
    if (!within) throw InputError(fmt::format("{} is {}, but must be from {} to {}", name, value, least, most));
}

void checkPlainName(std::string_view kind, std::string_view name) {
    if (name.size() > kMaxNameBytes || !consistsOf(name, "abcdefghijklmnopqrstuvwxyz0123456789-")) {
        throw InputError(fmt::format("the {} {} is not a plain name of a-z, 0-9 and hyphens", kind, excerpt(name)));
    }
}

void checkSoup(const Scene& scene) {
    const Soup& soup = *scene.soup;
    checkGridSize(soup.size);
    checkRange("the soup's density", soup.density, 0, 1);
    const auto fills = [](int length, int side) { return side == 0 || length == side; };
    if (!fills(soup.size.width, scene.grid.size.width) || !fills(soup.size.height, scene.grid.size.height)) {
        throw InputError("the soup does not fill its grid from edge to edge");
    }
    if (!scene.grid.finite()) checkTiles(latticeCover(Rect::centred(soup.size), CellMap::kTileSize).size().area());
    if (!canReplay(soup, scene.generation)) {
        throw InputError(fmt::format("a {}x{} soup would take too long to replay to generation {}", soup.size.width,
                                     soup.size.height, withCommas(scene.generation)));
    }
}

void checkRoomForTree(const Scene& scene) {
    if (scene.grid.edges != Edges::Infinite) throw InputError("the scene has a tree, which needs the infinite plane");
    if (const ModeInfo mode = infoOf(scene.laws.colour.mode.portable()); mode.storesColour) {
        throw InputError(fmt::format("the scene has a tree, which cannot hold the colours of the mode {}", mode.name));
    }
}

}  // namespace

void checkChanges(const std::map<std::string, std::string>& changes) {
    for (const auto& [name, value] : changes) {
        checkPlainName("setting", name);
        if (changes.size() > kMaxViewChanges || value.size() > kMaxViewChangeBytes) {
            throw InputError(fmt::format("the changes to the look are too long: the limit is {} settings of {} bytes",
                                         kMaxViewChanges, withCommas(kMaxViewChangeBytes)));
        }
    }
}

void checkSettings(const Scene& scene) {
    if (scene.grid.finite()) checkGridSize(scene.grid.size);
    checkRuleOnGrid(scene.laws.rule, scene.grid);
    checkColourSettings(scene.laws.colour);
    if (scene.soup) checkSoup(scene);
    if (!scene.view) return;
    checkRange("the view's x", scene.view->centreX, -kViewReach, kViewReach);
    checkRange("the view's y", scene.view->centreY, -kViewReach, kViewReach);
    checkRange("the cell size", scene.view->cellSize, kSmallestCellSize, kLargestCellSize);
    checkRange("the interval", scene.view->intervalMs, 0, kLongestIntervalMs);
    checkRange("the turn", scene.view->turn, -kMostTurn, kMostTurn);
    checkRange("the tilt", scene.view->tilt, 0, kSteepestTilt);
    checkRange("the depth", scene.view->depth, 0, kGreatestDepth);
    checkPlainName("palette", scene.view->palette);
    checkPlainName("look", scene.view->look);
    checkChanges(scene.view->changes);
}

void checkCellsFit(const Scene& scene) {
    if (scene.soup && !scene.cells.empty()) throw InputError("the scene has both a soup and cells");
    if (!scene.grid.rect().contains(scene.cells.bounds())) throw InputError("the scene has cells outside its grid");
    checkTreeIsAlone(scene);
    if (scene.tree) checkRoomForTree(scene);
    checkStates(scene);
}

void checkTreeIsAlone(const Scene& scene) {
    if (scene.tree && scene.soup) throw InputError("the scene has both a soup and a tree");
    if (scene.tree && !scene.cells.empty()) throw InputError("the scene has both cells and a tree");
}

void checkStates(const Scene& scene) {
    const auto check = [&](int state) {
        if (state >= scene.laws.rule.states) {
            throw InputError(
                fmt::format("a cell has state {}, which the rule {} lacks", state, excerpt(toString(scene.laws.rule))));
        }
    };
    if (scene.tree) check(scene.tree->highestState());
    for (const auto& [position, tile] : scene.cells.tiles()) {
        if (!tile.states.empty()) check(std::ranges::max(tile.states));
    }
}

}  // namespace chromalife::formats
