// Bringing a world, or sums of it, back from the GPU.
#pragma once

#include <optional>

#include "gpu/storage/storage.hpp"

namespace chromalife::gpu {

/// A job whose file includes shaders/world/shown_colour.glsl.
Job showingJob(Selection selection, const ColourSettings& colour, std::string file, double weight = 1);

Checksums checksumsOf(const Storage& storage, const ColourSettings& colour);

/// The cells within `area`, in the colours that they show under `colour` if that is given. An area of more than some
/// million cells is waited for.
Pending<CellMap> requestCells(const Storage& storage, const Rect& area, const std::optional<ColourSettings>& colour);

}  // namespace chromalife::gpu
