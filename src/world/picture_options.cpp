#include "world/picture_options.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

constexpr double kLargestFittedCellSize = 24;
/// In a picture with more lines than this, fitted cells may be larger in proportion, or a 4K one would show a speck.
constexpr double kUsualLines = 720;

template <typename Item>
const Item* findNamed(std::span<const Item> items, std::string_view name) {
    for (const Item& item : items) {
        if (nameKey(item.name) == nameKey(name)) return &item;
    }
    return nullptr;
}

template <typename Item>
const Item& requireNamed(std::span<const Item> items, std::string_view kind, std::string_view name) {
    if (const Item* item = findNamed(items, name)) return *item;
    std::string names;
    for (const Item& item : items) names += (names.empty() ? "" : ", ") + item.name;
    throw InputError(fmt::format("unknown {} {}; choose from {}", kind, inQuotes(name), names));
}

/// Scenes name the default by leaving the name out, and may name only what is built in.
template <typename Item>
std::string storedName(std::span<const Item> items, const Item& item) {
    const Item* builtIn = findNamed(items, item.name);
    return builtIn == nullptr || builtIn == &items.front() ? std::string() : builtIn->name;
}

template <typename Item>
void applyStoredName(std::span<const Item> items, std::string_view name, Item& item) {
    if (const Item* named = name.empty() ? &items.front() : findNamed(items, name)) item = *named;
}

}  // namespace

const render::Look& lookNamed(std::string_view name) {
    return requireNamed(render::builtInLooks(), "look", name);
}

const render::Palette& paletteNamed(std::string_view name) {
    return requireNamed(render::builtInPalettes(), "palette", name);
}

void applyView(render::Picture& picture, const View& view) {
    picture.camera.centre = {view.centreX, view.centreY};
    picture.camera.cellSize = view.cellSize;
    picture.gridLines = view.gridLines;
    applyStoredName(render::builtInLooks(), view.look, picture.look);
    applyStoredName(render::builtInPalettes(), view.palette, picture.palette);
}

View viewOf(const render::Picture& picture, double intervalMs) {
    return {.centreX = picture.camera.centre.x,
            .centreY = picture.camera.centre.y,
            .cellSize = picture.camera.cellSize,
            .intervalMs = std::round(intervalMs * 1e5) / 1e5,  // A thirtieth of a second need not fill a link.
            .palette = storedName(render::builtInPalettes(), picture.palette),
            .look = storedName(render::builtInLooks(), picture.look),
            .gridLines = picture.gridLines};
}

std::optional<double> applyOptions(render::Picture& picture, const PictureOptions& options) {
    if (options.palette) picture.palette = paletteNamed(*options.palette);
    if (!options.look) return options.cellSize;
    picture.look = lookNamed(*options.look);
    picture.gridLines = picture.look.gridLines;
    return options.cellSize ? options.cellSize : picture.look.cellSize;
}

void fitCamera(render::Camera& camera, const Grid& grid, const Rect& liveBounds, const Rect& free) {
    const Rect live = liveBounds.empty() ? Rect{0, 0, 1, 1} : liveBounds;
    const int margin = 6 + std::min(std::max(live.width, live.height), 100'000'000) / 16;
    const Rect wanted = live.grown(margin).intersected(grid.rect());
    const bool nearlyAll = grid.finite() && (liveBounds.empty() || grid.size.area() <= 16 * wanted.size().area());
    const double scale = std::max(std::min(free.width, free.height) / kUsualLines, 1.0);
    const double largest = std::floor(scale * kLargestFittedCellSize) * (nearlyAll ? 4 : 1);
    camera.fit(nearlyAll ? grid.rect() : wanted, free, std::min(largest, kLargestCellSize));
}

}  // namespace chromalife
