#include "world/view.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/parameters/parameters.hpp"
#include "world/time/pace.hpp"

namespace chromalife {
namespace {

constexpr double kLargestFittedCellSize = 24;
/// In a picture with more lines than this, fitted cells may be larger in proportion, or a 4K one would show a speck.
constexpr double kUsualLines = 720;

// Among a view's changes, these name a look or a palette of the user's own.
constexpr const char* kOwnLook = "look-name";
constexpr const char* kOwnPalette = "palette-name";

/// A thirtieth of a second need not fill a link.
double briefInterval(double milliseconds) {
    return milliseconds < kShortestIntervalMs ? milliseconds : std::round(milliseconds * 1e5) / 1e5;
}

/// A scene is from anyone, so it may change nothing but the look and the palette.
void applyChange(Setup& setup, const std::string& name, const std::string& text) {
    const Parameter* row = findParameter(name);
    if (name == kOwnLook || name == kOwnPalette) {
        (name == kOwnLook ? setup.picture.look.name : setup.picture.palette.name) = text;
    } else if (row != nullptr && (row->group == Parameter::Group::Look || row->group == Parameter::Group::Palette)) {
        row->set(setup, text);
    } else {
        throw InputError(fmt::format("{} is no part of a look", inQuotes(name)));
    }
}

}  // namespace

View viewOf(const render::Picture& picture, double intervalMs) {
    View view{.centreX = picture.camera.centre.x,
              .centreY = picture.camera.centre.y,
              .cellSize = picture.camera.cellSize,
              .intervalMs = briefInterval(intervalMs),
              .gridLines = picture.gridLines,
              .turn = picture.camera.turn,
              .tilt = picture.camera.tilt,
              .depth = picture.camera.depth};
    for (const auto& [name, value] :
         valuesOf(Setup::showing(picture), {Parameter::Group::Look, Parameter::Group::Palette})) {
        (name == "look" ? view.look : name == "palette" ? view.palette : view.changes[name]) = toText(value);
    }
    const Collection builtIn;
    if (builtIn.looks.find(picture.look.name) == nullptr) view.changes[kOwnLook] = picture.look.name;
    if (builtIn.palettes.find(picture.palette.name) == nullptr) view.changes[kOwnPalette] = picture.palette.name;
    return view;
}

std::vector<std::string> applyView(render::Picture& picture, const View& view) {
    Setup setup = Setup::showing(picture);
    std::vector<std::string> warnings;
    const auto follow = [&](const std::string& name, const std::string& text) {
        try {
            applyChange(setup, name, text);
        } catch (const InputError& error) {
            warnings.push_back(fmt::format("a part of the scene's look was skipped: {}", error.what()));
        }
    };
    follow("look", view.look.empty() ? render::builtInLooks().front().name : view.look);
    follow("palette", view.palette.empty() ? render::builtInPalettes().front().name : view.palette);
    for (const auto& [name, text] : view.changes) follow(name, text);

    picture = std::move(setup.picture);
    picture.camera.centre = {view.centreX, view.centreY};
    picture.camera.cellSize = view.cellSize;
    picture.camera.turn = view.turn;
    picture.camera.tilt = view.tilt;
    picture.camera.depth = view.depth;
    picture.gridLines = view.gridLines;
    return warnings;
}

void fitCamera(render::Camera& camera, const Grid& grid, const WideRect& liveBounds, const Rect& free) {
    const WideRect live = liveBounds.empty() ? WideRect{0, 0, 1, 1} : liveBounds;
    const WideRect wanted = live.grownWithin(6 + std::max(live.width, live.height) / 16, grid.wideRect());
    const bool nearlyAll =
        grid.finite() && (liveBounds.empty() || grid.size.area() <= 16 * narrowed(wanted).size().area());
    const double scale = std::max(std::min(free.width, free.height) / kUsualLines, 1.0);
    const double largest = std::floor(scale * kLargestFittedCellSize) * (nearlyAll ? 4 : 1);
    camera.fit(nearlyAll ? grid.wideRect() : wanted, free, std::min(largest, kLargestCellSize));
}

}  // namespace chromalife
