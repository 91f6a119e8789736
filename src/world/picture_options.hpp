#pragma once

#include <optional>
#include <string>

#include "core/scene.hpp"
#include "render/renderer.hpp"

namespace chromalife {

inline constexpr double kDefaultCellSize = 4;

struct PictureOptions {
    std::optional<double> cellSize;
    std::optional<std::string> palette;
    std::optional<std::string> look;
};

/// These throw InputError, which lists the names that there are.
const render::Look& lookNamed(std::string_view name);
const render::Palette& paletteNamed(std::string_view name);

/// Takes over a scene's camera, look and palette. A name that is not built in leaves that part as it is.
void applyView(render::Picture& picture, const View& view);
View viewOf(const render::Picture& picture, double intervalMs);

/// Applies the look and the palette, and returns the cell size that the options ask for, outright or through the look.
std::optional<double> applyOptions(render::Picture& picture, const PictureOptions& options);

/// Points the camera at a finite grid or, on the plane or for a small pattern in a large grid, at the live cells.
/// `free` is the part of the picture that nothing covers.
void fitCamera(render::Camera& camera, const Grid& grid, const Rect& liveBounds, const Rect& free);

}  // namespace chromalife
