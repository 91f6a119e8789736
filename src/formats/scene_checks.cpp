#include "formats/scene_checks.hpp"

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
    if (scene.grid.finite() && soup.size != scene.grid.size) throw InputError("the soup does not fill its finite grid");
    if (!scene.grid.finite()) checkTiles(latticeCover(Rect::centred(soup.size), CellMap::kTileSize).size().area());
    if (!canReplay(soup, scene.generation)) {
        throw InputError(fmt::format("a {}x{} soup would take too long to replay to generation {}", soup.size.width,
                                     soup.size.height, withCommas(scene.generation)));
    }
}

}  // namespace

void checkSettings(const Scene& scene) {
    if (scene.grid.finite()) checkGridSize(scene.grid.size);
    checkColourSettings(scene.laws.colour);
    if (scene.soup) checkSoup(scene);
    if (!scene.view) return;
    checkRange("the view's x", scene.view->centreX, -kViewReach, kViewReach);
    checkRange("the view's y", scene.view->centreY, -kViewReach, kViewReach);
    checkRange("the cell size", scene.view->cellSize, kSmallestCellSize, kLargestCellSize);
    checkRange("the interval", scene.view->intervalMs, 0, kLongestIntervalMs);
    checkPlainName("palette", scene.view->palette);
    checkPlainName("look", scene.view->look);
}

void checkCellsFit(const Scene& scene) {
    if (scene.soup && !scene.cells.empty()) throw InputError("the scene has both a soup and cells");
    if (!scene.grid.rect().contains(scene.cells.bounds())) throw InputError("the scene has cells outside its grid");
}

}  // namespace chromalife::formats
