// How a picture is stored in a scene, and where the camera starts if there is none.
#pragma once

#include <string>
#include <vector>

#include "core/scene.hpp"
#include "render/renderer.hpp"

namespace chromalife {

/// A look or palette that is not exactly a built-in one is carried by value.
View viewOf(const render::Picture& picture, double intervalMs);
/// Takes over a scene's camera, look and palette. Returns a warning for each part that this release cannot follow.
std::vector<std::string> applyView(render::Picture& picture, const View& view);

/// Points the camera at a finite grid or, on the plane or for a small pattern in a large grid, at the live cells.
/// `free` is the part of the picture that nothing covers.
void fitCamera(render::Camera& camera, const Grid& grid, const WideRect& liveBounds, const Rect& free);

}  // namespace chromalife
