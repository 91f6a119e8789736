// Bringing a world, or sums of it, back from the GPU.
#pragma once

#include <optional>

#include "gpu/storage/storage.hpp"

namespace chromalife::gpu {

/// A job whose file includes shaders/world/shown_colour.glsl.
Job showingJob(Selection selection, const Laws& laws, std::string file, double weight = 1);

Checksums checksumsOf(const Storage& storage, const Laws& laws);

/// The cells within `area`, in the colours that they show under `laws` if those are given. An area of more than some
/// million cells is waited for.
Pending<CellMap> requestCells(const Storage& storage, const Rect& area, const std::optional<Laws>& laws);

}  // namespace chromalife::gpu
